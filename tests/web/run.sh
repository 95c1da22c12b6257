#!/bin/bash
# Builds, lints and tests the WebAssembly module and its page: tests/web/run.sh BUILD_DIR, once that is configured.
# SPDX-License-Identifier: GPL-3.0-or-later
set -euo pipefail
BURGH_BUILD=$(realpath -e "${1:?usage: tests/web/run.sh BUILD_DIR}")
export BURGH_BUILD
cd "$(dirname "$0")/../.."
PATH=$PWD/tests/web/node_modules/.bin:$PATH

npm ci --prefix tests/web --ignore-scripts --no-audit --no-fund --loglevel=error
make -s -C "$BURGH_BUILD" -j"$(nproc)" burgh web
eslint --config tests/web/eslint.config.js --max-warnings 0 frontends/web tests/web
tsc --project tests/web
node --test --test-reporter=spec tests/web/*.test.js
