#!/bin/bash
# What the package tests share. Each takes a configured and built tree, and works in a temporary folder.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail

source=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "${1:-${BURGH_BUILD:-$source/build}}" && pwd)
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"
export MAKEFLAGS
MAKEFLAGS=-j$(nproc)

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || {
        tail -n 200 "$work/log" >&2
        fail "failed: $*"
    }
}

passed() {
    echo "ok: $* (${SECONDS} s)"
}

# configure_in FOLDER OPTION...: another build of the source tree.
configure_in() {
    mkdir "$1"
    quietly env -C "$1" "$source/configure" --disable-dependency-tracking "${@:2}"
}

# assert_threads_agree BURGH EXAMPLE: the threaded example ends where the program does, whatever its frames took.
assert_threads_agree() {
    local hash
    printf '%s\n' '[city]' 'terrain = river' '[timeline]' '1900-01 = mayor on' '1904-03+37 = disaster earthquake' >town.scn
    hash=$("$2" town.scn | sed -n 's/.* hash //p')
    [[ $("$1" run town.scn --years 10 --stats - 2>summary | tail -n 1) == *,"${hash:?}"* ]] ||
        fail "the threaded example ended with another hash than the program"
}

export build
