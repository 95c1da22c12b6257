#!/bin/bash
# The threaded example, and the tests of the exchange, under ThreadSanitizer.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

configure_in sanitized --disable-shared CFLAGS='-O1 -g -fsanitize=thread'
quietly make -C sanitized example-threads test-view

export TSAN_OPTIONS=halt_on_error=1
assert_threads_agree "$build/burgh" sanitized/example-threads
quietly env CK_RUN_CASE=exchange sanitized/test-view
passed "no data race"
