#!/bin/bash
# Builds the wheel, installs it in a new virtual environment, and tests it there. It needs micromamba.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail

if [ $# -lt 1 ] || [ ! -f "$1/Makefile" ] || [[ ${2-test} != @(test|bench) ]]; then
    echo "usage: $0 BUILD_DIR [test | bench]" >&2
    exit 2
fi
tests=$(cd "$(dirname "$0")" && pwd)
package=$tests/../../frontends/python
build=$(cd "$1" && pwd)
export BURGH=$build/burgh BURGH_BUILD=$build PYTHONDONTWRITEBYTECODE=1 PIP_DISABLE_PIP_VERSION_CHECK=1
unset PYTHONPATH

# Kept between runs, under a name that changes with the list.
wanted=(python=3.12 'numpy=2' 'gymnasium=1.2' setuptools wheel pip pytest mypy)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/burgh/python-$(echo "${wanted[*]}" | cksum | cut -d' ' -f1)
if [ ! -f "$tools/ready" ]; then
    rm -rf "$tools"
    micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "${wanted[@]}"
    touch "$tools/ready"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

make -s -C "$build" -j"$(getconf _NPROCESSORS_ONLN)" burgh
# From a copy, since setuptools writes beside its input.
mkdir package
cp -RL "$package"/{burgh,COPYING,pyproject.toml,setup.py} package
"$tools/bin/python" -m pip wheel --quiet --no-index --no-deps --no-build-isolation --wheel-dir wheels ./package
"$tools/bin/python" -m venv --system-site-packages --without-pip venv
venv/bin/python -m pip install --quiet --no-index wheels/burgh-*.whl

if [ "${2-test}" = bench ]; then
    venv/bin/python "$tests/bench.py" "$BURGH"
else
    venv/bin/python -m pytest --quiet -p no:cacheprovider -W error --basetemp "$work/tests" "$tests"
    venv/bin/python -m mypy --strict --cache-dir "$tools/mypy-cache" package/burgh
fi
