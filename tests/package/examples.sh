#!/bin/bash
# The examples do what docs/embedding.md says, and its listings are theirs.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

"$build/example-shortest" >shortest
grep -Eq '^[1-9][0-9]{2,} people in 1910$' shortest || fail "the village did not grow: $(cat shortest)"

"$build/example-postcard" millbrook postcard.png
quietly "$build/burgh" run millbrook --years 10 --caption on --png run.png
cmp postcard.png run.png || fail "the postcard is not the program's picture"

"$build/example-lockstep" >lockstep
[[ $(wc -l <lockstep) == 2 && $(cut -d: -f2 lockstep | uniq | wc -l) == 1 ]] || fail "the players disagree"

assert_threads_agree "$build/burgh" "$build/example-threads"
if "$build/example-threads" no-such-city 2>message; then
    fail "a missing city was accepted"
fi
grep -q no-such-city message || fail "the message does not name the missing city"

sed 's/^ *//' "$source"/frontends/examples/*.c >lines
# shellcheck disable=SC2016 # the backquotes are Markdown's
if sed -n '/^```c$/,/^```$/{/^```/d;s/^ *//;p}' "$source/docs/embedding.md" | grep -Fxv -f lines; then
    fail "those lines of docs/embedding.md are in no example"
fi
