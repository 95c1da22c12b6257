#!/bin/bash
# Every challenge is lost by doing nothing and won by its solution, whatever the luck.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail
scenarios=$BURGH_SOURCE/data/scenarios
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$1" >&2
    exit 1
}

# Usage: expect won|missed SCENARIO [OPTION]...
expect() {
    local summary
    summary=$("$BURGH" run "${@:2}" 2>errors) || fail "${*:2}: $(cat errors)"
    grep -Eq "^goal +$1" <<<"$summary" || fail "${*:2} should be $1: $summary"
}

"$BURGH" replay demo millbrook "$scenarios"/solutions/*.scn || fail "if outcomes were meant to change, run: make pin-scenarios"

for solution in "$scenarios"/solutions/*.scn; do
    name=$(basename "$solution" .scn)
    # A solution is its challenge with moves and checkpoints added, and none of those is a cheat.
    diff "$scenarios/$name.scn" "$solution" >changes || true
    if grep '^[<>]' changes | grep -Ev '^> ($|;|model =|[0-9-]+ = (build|bulldoze|terrain|tax|funding|check) )'; then
        fail "$solution departs from its challenge"
    fi
    for seed in 1 2 3 4 5; do
        # The town's own past is luck too.
        sed "s/^\[city\]/&\nseed = $seed/" "$scenarios/millbrook.scn" >millbrook.scn
        sed "s/^built-in = millbrook/file = millbrook.scn/" "$scenarios/$name.scn" >challenge.scn
        sed "s/^built-in = millbrook/file = millbrook.scn/" "$solution" >solution.scn
        sed -i 's/ = check .*/ = end/' millbrook.scn solution.scn
        expect missed challenge.scn
        expect won solution.scn
    done
done

"$BURGH" run demo --stats demo.csv >/dev/null
(($(tail -n 1 demo.csv | cut -d, -f3) > 100000)) || fail "the demo promises a metropolis"

if [[ -d /usr/share/games/micropolis/res ]]; then
    for classic in dullsville san-francisco hamburg bern tokyo detroit boston rio-de-janeiro; do
        expect '(won|missed)' "$classic"
    done
fi
