#!/bin/bash
# The built-in scenarios give their pinned hashes under every compiler, instruction set and byte order.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

# The engine alone cannot read a scenario, so each becomes a save of its start and a list of commands and
# checkpoints. A recording supplies the list, with what the mayor did.
games=()
for scenario in "$source"/data/scenarios/{,solutions/}*.scn; do
    grep -oP '= check \K[0-9a-f]+' "$scenario" >>pinned || continue
    name=$(basename "$scenario" .scn)
    quietly "$build/burgh" run "$scenario" --record "$name.scn"
    sed '/^\[timeline\]/,$d' "$name.scn" >start.scn
    quietly "$build/burgh" run start.scn --cycles 0 --save start.burgh
    gzip --decompress <start.burgh >"$name.state"
    games+=("$name.state" "$name.scn")
done
((${#games[@]})) || fail "no scenario has a pinned hash"

# The cross compiler gets this one header of the host's.
mkdir include
cp "$(pkg-config --variable=includedir libxxhash)/xxhash.h" include

# build_engine NAME COMPILER CFLAGS OPTION...
build_engine() {
    configure_in "$1" --disable-frontends --disable-shared --without-check CC="$2" CFLAGS="$3" \
        CPPFLAGS="-I$work/include" "${@:4}"
    quietly make -C "$1" libburgh.la
    quietly "$2" -static -I"$source/engine/include" "$source/tests/package/replay.c" "$1/.libs/libburgh.a" \
        -o "$1/replay"
}

# compare DESCRIPTION COMMAND...
compare() {
    "${@:2}" "${games[@]}" >hashes || fail "$1: a replay failed"
    cut -d: -f2 hashes | tr -d ' ' >reached
    if grep -Fxv -f reached pinned; then
        fail "$1: those pinned hashes were not reached"
    fi
    [[ -f expected ]] || cp hashes expected
    diff expected hashes || fail "$1: other hashes"
    passed "$1: $(wc -l <hashes) hashes, $(wc -l <pinned) of them pinned"
}

build_engine gcc-O3 gcc -O3
compare "gcc -O3" gcc-O3/replay
if [[ $(uname -m) == x86_64 ]]; then
    compare "gcc -O3, AVX2 but no AVX-512" qemu-x86_64 -cpu max,-avx512f gcc-O3/replay
    compare "gcc -O3, no AVX" qemu-x86_64 -cpu qemu64 gcc-O3/replay
fi
build_engine gcc-O0 gcc -O0 --disable-avx
compare "gcc -O0 --disable-avx" gcc-O0/replay
build_engine clang-O3 clang -O3
compare "clang -O3" clang-O3/replay
build_engine clang-O0 clang -O0
compare "clang -O0" clang-O0/replay
build_engine s390x s390x-linux-gnu-gcc -O2 --host=s390x-linux-gnu
compare "big-endian s390x" qemu-s390x s390x/replay
