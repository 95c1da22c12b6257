#!/bin/bash
# Plays burgh-play with real mouse and key events, from an empty map to a growing town, and checks what it keeps.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail
play=$BURGH_BUILD/burgh-play

if [ "${1-}" != --on-own-display ]; then
    for program in xvfb-run xauth xdotool; do
        command -v $program >/dev/null || { echo "skipped: $program is not installed" && exit 77; }
    done
    exec xvfb-run --auto-servernum --server-args="-screen 0 1024x640x24 -noreset" bash "$0" --on-own-display
fi

folder=$(mktemp -d)
game=
trap '[ -z "$game" ] || kill -KILL $game || true; rm -rf "$folder"' EXIT
cd "$folder"
# Xvfb has no graphics card, and imitating one is slow.
export XDG_DATA_HOME=$folder SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
unset XMODIFIERS
# Keep off the desktop's bus. SDL never frees its library, which a sanitized build would report.
echo "leak:libdbus-1" >leaks
export DBUS_SESSION_BUS_ADDRESS=disabled: LSAN_OPTIONS=suppressions=$folder/leaks:print_suppressions=0

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# Waits for a window whose title matches.
await() {
    local deadline=$((SECONDS + 90))
    until window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null); do
        kill -0 "$game" || fail "the game ended before its title was '$1'"
        ((SECONDS < deadline)) || fail "the title never became '$1'"
        sleep 0.1
    done
}

start() {
    "$play" --size 1024x640 "$@" &
    game=$!
    await 'Burgh$'
    xdotool windowfocus --sync "$window"
}

await_exit() {
    wait "$game" || fail "the game exited with status $?"
    game=
}

click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
drag() { xdotool mousemove --window "$window" "$1" "$2" mousedown 1 mousemove --window "$window" "$3" "$4" mouseup 1; }
figure() { "$BURGH" info --json "$1" | sed -nE "s/.*\"$2\": *\"?([0-9a-f]+).*/\1/p"; }

# The one autosave and the one recording must end in the same state.
check_archive() {
    local recordings=(burgh/recordings/*.scn) autosaves=(burgh/autosaves/*.burgh)
    [ "${#recordings[@]} ${#autosaves[@]}" = "1 1" ] || fail "expected one recording and one autosave"
    mv "${autosaves[0]}" kept.burgh
    "$BURGH" replay "${recordings[0]}" | grep "ok, .*hash $(figure kept.burgh hash) " || fail "the replay differs"
    rm -r burgh/recordings
}

status=0
env -u DISPLAY "$play" 2>said || status=$?
if [ $status != 2 ] || ! grep -q "no display" said; then fail "with no display, it must say so and exit 2"; fi

start
xdotool type Riverton
xdotool key Tab 7
click 577 389 # Flat
click 846 539 # Start building
await '^Riverton, .*, 0 people'
xdotool key space F6
click 880 129 # no random disasters
xdotool key Escape

click 32 330 # the coal plant, from the palette
click 300 190
xdotool key i && drag 356 196 452 196
xdotool key t && drag 276 228 724 228
xdotool key r && drag 500 260 692 260
xdotool key c && drag 356 260 404 260
xdotool key y && drag 300 420 600 420 && xdotool key ctrl+z
xdotool key e && drag 452 196 500 260 && drag 356 196 356 260
xdotool key 3
await '^Riverton, .*, [0-9]+,[0-9]{3} people'
xdotool key space
await '\(paused\)'
xdotool key ctrl+s Return Escape Escape
click 500 432 # Quit, in the menu
await_exit

saved=burgh/saves/Riverton.burgh
grep -q 'disasters off' burgh/recordings/*.scn || fail "the switch did not turn disasters off"
check_archive
[ "$(figure $saved hash)" = "$(figure kept.burgh hash)" ] || fail "the save and the autosave differ"
[ "$(figure $saved powered_zones) $(figure $saved unpowered_zones)" = "11 0" ] || fail "the town is not powered"
[ "$(figure $saved rails)" = 0 ] || fail "undo left the rail"
(($(figure $saved residential) > 0 && $(figure $saved industrial) > 0)) || fail "the town has not grown"

cp $saved before.burgh
for signal in INT TERM; do
    start $saved
    await '\(paused\)'
    xdotool key t && drag 300 500 444 500
    xdotool key 1
    await 'people - Burgh'
    kill -$signal "$game"
    await_exit
    check_archive
    (($(figure kept.burgh roads) == $(figure $saved roads) + 10)) || fail "SIG$signal lost the new road"
done
cmp $saved before.burgh || fail "an autosave changed the player's own save"
