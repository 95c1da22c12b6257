#!/bin/bash
# Usage: run.sh SECONDS [TARGET...]. Runs each libFuzzer target for that long under ASan and UBSan, in
# build-sanitized/, where corpora grow and findings are left. With 0 it only builds.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
seconds=$1
targets=("${@:2}")
[ $# -gt 1 ] || targets=(agent classic commands native scenario)

mkdir -p "$source/build-sanitized"
cd "$source/build-sanitized"
[ -f ../configure ] || autoreconf --install ..
[ -f Makefile ] || ../configure --quiet --enable-werror --without-sdl --disable-shared CC="${CC:-clang}" \
    CFLAGS="-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all \
            -fsanitize-coverage-ignorelist=$source/tests/fuzz/uncounted.txt"
make -s -j"$(nproc)" burgh "${targets[@]/#/fuzz-}"
[ "$seconds" != 0 ] || exit 0

# Our own seeds: the text files beside this script, and cities made from them.
mkdir -p corpus/{classic,native}
cp -r "$source"/tests/fuzz/seeds/* corpus/
for seed in "$source"/tests/fuzz/seeds/commands/*; do
    printf '[city]\nsize = 33x24\n[timeline]\n' >seed.scn
    sed 's/^/1900 = /' "$seed" >>seed.scn
    ./burgh run seed.scn --keep-going --cycles 20 --save seed.burgh >/dev/null 2>&1
    gzip -dc <seed.burgh >"corpus/native/${seed##*/}"
    ./burgh convert seed.burgh "corpus/classic/${seed##*/}.cty" 2>/dev/null
done

fuzz() {
    "./fuzz-$1" -max_total_time="$2" -timeout=25 -max_len=30000 -artifact_prefix="$1-" "corpus/$1" >"fuzz-$1.log" 2>&1 ||
        { tail -n 60 "fuzz-$1.log" && return 1; }
    echo "$1: $(tail -n 1 "fuzz-$1.log")"
}
export -f fuzz
printf '%s\n' "${targets[@]}" | xargs -P"${JOBS:-$(nproc)}" -I{} bash -c "fuzz {} $seconds"
