#!/bin/sh
# Prints the C table of the scenario files that are named after the source folder.
# SPDX-License-Identifier: GPL-3.0-or-later
set -eu
cd "$1"
shift
echo '#include "game/scenario.h"'
echo 'const built_in_scenario burgh_built_ins[] = {'
for file; do
    bytes=$(od -A n -v -t u1 "$file")
    echo "{\"$(basename "$file" .scn)\", (const unsigned char[]){"
    echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '{0, 0}};'
