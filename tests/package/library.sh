#!/bin/bash
# What the shared libraries export and import, and that each header stands alone in C and in C++.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

symbols() {
    nm --dynamic --format=just-symbols --without-symbol-versions "$1" "$build/.libs/$2.so" | sort
}

# check_exports LIBRARY HEADER...: it exports the functions that its headers declare, and nothing else.
check_exports() {
    sed -En 's/^[A-Za-z][^(]*\b(burgh_[a-z0-9_]+)\([^*].*/\1/p' "${@:2}" | sort -u >declared
    symbols --defined-only "$1" | diff declared - || fail "$1 exports (>) other names than it declares (<)"
    passed "$1 exports only its $(wc -l <declared) burgh_ functions"
}

kit=$source/frontends/kit/include
check_exports libburgh "$source/engine/include/burgh.h"
check_exports libburgh-kit "$kit"/burgh-kit/*.h

needed=$(objdump -p "$build/.libs/libburgh.so" | awk '$1 == "NEEDED" { print $2 }')
[[ $needed == libc.so.6 ]] || fail "libburgh needs $needed"
# Memory and strings; then what the toolchain adds to every library.
pure='malloc|calloc|free|mem(chr|cmp|cpy|move|set)|str(chr|n?cmp|c?spn|n?len)'
toolchain='__(mem[a-z]+_chk|stack_chk_fail|cxa_finalize|gmon_start__)|_ITM_.*'
if symbols --undefined-only libburgh | grep -Exv "$pure|$toolchain"; then
    fail "libburgh imports those"
fi
passed "libburgh needs only libc, and of that only memory and strings"

for compiler in 'gcc -xc -std=c11' 'clang -xc -std=c11' 'g++ -xc++ -std=c++11' 'clang++ -xc++ -std=c++20'; do
    # shellcheck disable=SC2086 # a compiler and its options
    quietly $compiler -pedantic-errors -Wall -Wextra -Wconversion -Werror -fsyntax-only \
        -I"$source/engine/include" -I"$kit" "$source/engine/include/burgh.h" "$kit"/*.h "$kit"/burgh-kit/*.h
done
for header in "$kit"/burgh-kit/*.h; do
    grep -q "burgh-kit/${header##*/}" "$kit/burgh-kit.h" || fail "burgh-kit.h leaves out ${header##*/}"
    grep -q 'extern "C"' "$header" || fail "${header##*/} has no C linkage in C++"
done
passed "the headers are strict C11 and C++"
