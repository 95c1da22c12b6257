# SPDX-License-Identifier: GPL-3.0-or-later
AC_INIT([Burgh], m4_esyscmd_s([sed -n 's/^#define BURGH_VERSION "\(.*\)"/\1/p' engine/include/burgh.h]), [], [burgh])
AC_CONFIG_SRCDIR([engine/include/burgh.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O3 -g}"
: "${AR_FLAGS=cr}"
AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
LT_INIT([pic-only])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR
AC_OPENMP

# A checkout draws its art with Python; a release tarball has the art ready.
AM_PATH_PYTHON([3.9], [], [:])

AC_CHECK_HEADER([xxhash.h], [], [AC_MSG_ERROR([xxHash's header is missing])])

AC_ARG_ENABLE([frontends], AS_HELP_STRING([--disable-frontends], [build only libburgh, which needs only libc]))
AM_CONDITIONAL([FRONTENDS], [test "$enable_frontends" != no])
AS_IF([test "$enable_frontends" != no], [PKG_CHECK_MODULES([KIT], [libpng zlib inih jansson])])

dnl BURGH_OPTIONAL(name, CONDITIONAL, help, probe that sets found): used if found, unless --without-name.
AC_DEFUN([BURGH_OPTIONAL], [
    AC_ARG_WITH([$1], AS_HELP_STRING([--without-$1], [$3]))
    found=no
    AS_IF([test "$with_$1" != no], [$4])
    AS_IF([test "$with_$1" = yes && test $found = no], [AC_MSG_ERROR([--with-$1 was given, but it is missing])])
    AM_CONDITIONAL([$2], [test $found = yes])
])
BURGH_OPTIONAL([giflib], [HAVE_GIFLIB], [leave out GIF time-lapses],
    [AC_CHECK_HEADER([gif_lib.h], [AC_CHECK_LIB([gif], [EGifOpen], [found=yes
        AC_DEFINE([HAVE_GIFLIB])
        AC_SUBST([GIF_LIBS], [-lgif])])])])
BURGH_OPTIONAL([sdl], [HAVE_SDL], [leave out burgh-play],
    [PKG_CHECK_MODULES([SDL], [sdl2 >= 2.0.18 SDL2_ttf >= 2.0.18 fontconfig], [found=yes], [:])])
BURGH_OPTIONAL([check], [HAVE_CHECK], [leave out the unit tests],
    [PKG_CHECK_MODULES([CHECK], [check], [found=yes], [:])])

# The kernels are compiled once for each instruction set, and a city picks among them at run time.
AC_ARG_ENABLE([avx], AS_HELP_STRING([--disable-avx], [leave out the AVX2 and AVX-512 kernels]))
AS_IF([test "$enable_avx" != no], [
    AC_MSG_CHECKING([whether AVX kernels can be chosen at run time])
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <immintrin.h>
        #ifndef __x86_64__
        #error
        #endif]], [[return __builtin_cpu_supports("avx512vbmi2");]])], [enable_avx=yes], [enable_avx=no])
    AC_MSG_RESULT([$enable_avx])])
AS_IF([test "$enable_avx" = yes], [AC_DEFINE([BURGH_AVX])])

AC_ARG_ENABLE([validation], AS_HELP_STRING([--enable-validation],
    [after each phase, compare all derived data with its plain recomputation (slow)]))
AS_IF([test "$enable_validation" = yes], [AC_DEFINE([BURGH_VALIDATE])])

AC_ARG_ENABLE([werror], AS_HELP_STRING([--enable-werror], [treat warnings as errors]))
WARNINGS="-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile burgh.pc:engine/burgh.pc.in burgh-kit.pc:frontends/kit/burgh-kit.pc.in])
AC_OUTPUT
