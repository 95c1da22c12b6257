# One non-recursive build. Each part lists its own files in a local.am.
# SPDX-License-Identifier: GPL-3.0-or-later
ACLOCAL_AMFLAGS = -I m4

AM_CPPFLAGS = -I$(srcdir)/engine/include -I$(srcdir)/frontends/kit/include -D_XOPEN_SOURCE=700
# No fused multiply-add, so that a frontend's arithmetic is the same on every processor too.
AM_CFLAGS = -std=c11 -ffp-contract=off $(WARNINGS)
# Libtool's interface version of both libraries: current:revision:age.
library_flags = -version-info 0:0:0 -no-undefined

lib_LTLIBRARIES =
noinst_LTLIBRARIES =
check_LTLIBRARIES =
include_HEADERS =
bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
MAINTAINERCLEANFILES =
EXTRA_DIST = bootstrap docs
dist_doc_DATA = README.md NEWS.md
benchmarks =

include engine/local.am
include tests/local.am
if FRONTENDS
include frontends/local.am
endif
