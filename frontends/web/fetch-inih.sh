#!/bin/bash
# Puts in a folder the source of the very inih that the program links, since Debian has no WebAssembly build of it.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail
shopt -s nullglob
into=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

give_up() {
    echo "Cannot fetch inih's source. Name a folder that holds ini.c and ini.h: make web INIH_SOURCE=FOLDER" >&2
    exit 1
}

# The machine's own archives, as sources and in a state of our own: this needs no root and changes nothing.
# apt verifies their signatures.
mkdir -p "$work/parts" "$work/lists/partial"
for list in /etc/apt/sources.lis[t] /etc/apt/sources.list.d/*.{list,sources}; do
    sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$work/parts/${list##*/}"
done
apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
# apt downloads as a user of its own, who must reach the folder.
chmod 755 "$work"

package=$(dpkg-query --show --showformat='${source:Package}=${source:Version}' libinih-dev) || give_up
echo "  FETCH    $package"
# An unrelated archive with no sources is no reason to stop.
"${apt[@]}" update || true
(cd "$work/lists/partial" && "${apt[@]}" source --download-only "$package" >/dev/null) || give_up
mkdir -p "$into"
tar -x -m -f "$work"/lists/partial/*.orig.tar.* -C "$into" --no-same-owner --strip-components=1 --wildcards \
    --no-wildcards-match-slash '*/ini.[ch]' '*/LICENSE.txt'
