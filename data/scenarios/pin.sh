#!/bin/sh
# Usage: pin.sh BURGH SCENARIO... Rewrites the checkpoints of each scenario to what BURGH now gives.
# SPDX-License-Identifier: GPL-3.0-or-later
set -eu
burgh=$1
shift
model=$("$burgh" --version | sed 's/.*(model \([0-9]*\)).*/\1/')
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A checkpoint must stand at a new year, after that date's other lines, as it does in a recording.
for scenario; do
    grep -q '^[0-9]* = check ' "$scenario" || continue
    grep -v -e '^[0-9]* = check ' -e '^model = ' "$scenario" >"$scratch/bare.scn"
    printf '[timeline]\n%s = end\n' "$(sed -n 's/ = check .*//p' "$scenario" | sort -n | tail -n 1)" >>"$scratch/bare.scn"
    "$burgh" run "$scratch/bare.scn" --record "$scratch/recording.scn" >/dev/null
    awk -v model="$model" '
        NR == FNR { if ($3 == "check") hashes[$1] = $4; next }
        $1 == "model" { $3 = model }
        $3 == "check" { $4 = hashes[$1 "-01"] }
        { print }' "$scratch/recording.scn" "$scenario" >"$scratch/pinned.scn"
    cmp -s "$scratch/pinned.scn" "$scenario" || { cp "$scratch/pinned.scn" "$scenario" && echo "pinned $scenario"; }
done
