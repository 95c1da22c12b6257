#!/bin/bash
# The render subcommand and the pictures of a run, as a user types them.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$work"

# A PNG's width and height.
size_of() {
    od -An -tu1 -j16 -N8 "$1" | awk '{ print $2 * 65536 + $3 * 256 + $4 "x" $6 * 65536 + $7 * 256 + $8 }'
}

# refused WORDS ARGUMENT...: burgh exits with 2 and says those words.
refused() {
    local words=$1 status=0
    shift
    "$BURGH" "$@" >said 2>&1 || status=$?
    if [ $status != 2 ] || ! grep -qF -- "$words" said; then
        echo "burgh $*: exit $status: $(cat said)" >&2
        return 1
    fi
}

mkdir a b
"$BURGH" new a/town.burgh --size 40x30 --terrain flat
"$BURGH" new b/Town.burgh --size 20x20 --terrain lakes
"$BURGH" new large.burgh --size 1024x1024 --terrain flat

# One picture.
"$BURGH" render a/town.burgh -o town.PNG
test "$(size_of town.PNG)" = 640x480
"$BURGH" render a/town.burgh -o - | cmp - town.PNG
"$BURGH" render a/town.burgh -o part.png --scale 3 --crop '2, 4, 10, 5'
test "$(size_of part.png)" = 30x15
"$BURGH" render a/town.burgh -o layer.png --layer Land_Value
test "$(size_of layer.png)" = 640x514
"$BURGH" render a/town.burgh -o layer.png --layer crime --caption off
test "$(size_of layer.png)" = 640x480
refused 'scale 15 fits' render large.burgh -o no.png --scale 16
refused 'X,Y,W,H' render a/town.burgh -o no.png --crop 1,2,3
refused '40x30 map' render a/town.burgh -o no.png --crop 40,0,1,1
refused 'pollution' render a/town.burgh -o no.png --layer polution
refused 'no sheet' render a/town.burgh -o no.png --tileset part.png
refused 'folder' render a/town.burgh b/Town.burgh -o no.png
refused 'folder is needed' render a/town.burgh -o large.burgh
refused '-o' render a/town.burgh
test ! -e no.png

# A gallery goes on past a bad file, keeps equal names apart, and keeps names as text.
echo rubbish >'<i>.cty'
cp a/town.burgh '<b> #1?.burgh'
refused '<i>.cty' render a/town.burgh '<i>.cty' b/Town.burgh '<b> #1?.burgh' -o gallery
cmp gallery/town.png town.PNG
test "$(size_of gallery/Town-2.png)" = 320x320
grep -qF 'src="%3Cb%3E%20%231%3F.png"' gallery/index.html
grep -qF '&#60;i&#62;.cty' gallery/index.html
cp b/Town.burgh gallery/town.png
"$BURGH" render a/town.burgh gallery/town.png -o gallery
cmp b/Town.burgh gallery/town.png

# The pictures of a run change nothing, and its last frame is its end.
run=(run a/town.burgh --months 30 --do 'build coal 2,2' --do 'build residential 6,2 14,4' --do 'build road 2,6 14,6')
"$BURGH" "${run[@]}" --stats plain.csv
"$BURGH" "${run[@]}" --stats watched.csv --frames frames --report report.html --png end.png --save end.burgh
cmp plain.csv watched.csv
test "$(cd frames && echo *)" = 'frame-00000.png frame-00001.png frame-00002.png frame-00003.png'
"$BURGH" render end.burgh -o - | cmp - end.png
grep -qF 'January 1900 to July 1902' report.html
"$BURGH" run a/town.burgh --frames frames 2>&1 | grep -F 'earlier run'
refused 'at most 10000 frames' run a/town.burgh --years 300 --every cycle --frames many
test ! -e many
refused 'frame-00001.png' run a/town.burgh --frames frames --png frames/frame-00001.png
refused 'same.png' run a/town.burgh --png same.png --report same.png
if "$BURGH" "${run[@]}" --gif town.gif 2>said; then
    test "$(head -c 6 town.gif)" = GIF89a
else
    grep -qF 'without giflib' said
fi
