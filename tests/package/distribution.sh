#!/bin/bash
# make distcheck; then the tarball, and a clone of the last commit, are installed and used from elsewhere.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

# use_installation PREFIX: as a stranger would, with nothing but what was installed.
use_installation() (
    examples=$1/share/doc/burgh/examples
    export PKG_CONFIG_PATH=$1/lib/pkgconfig
    cd "$(mktemp -d "$work/elsewhere.XXXX")"
    quietly "$1/bin/burgh" run demo --png city.png
    [[ -s city.png ]] || fail "the installed program drew nothing"
    [[ -s $1/share/man/man1/burgh.1 ]] || fail "there is no manual page"

    # shellcheck disable=SC2046 # pkg-config's words are meant to be split
    {
        quietly cc "$examples/shortest.c" $(pkg-config --cflags --libs burgh) -o shortest
        quietly cc "$examples/threads.c" $(pkg-config --cflags --libs burgh-kit) -pthread -o threads
        quietly cc -static "$examples/shortest.c" $(pkg-config --static --cflags --libs burgh) -o static-shortest
        quietly cc -static "$examples/threads.c" $(pkg-config --static --cflags --libs burgh-kit) -o static-threads
    }
    assert_threads_agree "$1/bin/burgh" ./static-threads
    export LD_LIBRARY_PATH=$1/lib
    assert_threads_agree "$1/bin/burgh" ./threads
    [[ $(./shortest) == "$("$build/example-shortest")" && $(./static-shortest) == "$(./shortest)" ]] ||
        fail "the shortest example says something else once installed"
)

# install_and_use FOLDER OPTION...: the source is gone by the time that the installation is used.
install_and_use() {
    quietly env -C "$1" ./configure --prefix="$work/$1-prefix" --disable-dependency-tracking CFLAGS=-O0 "${@:2}"
    quietly make -C "$1" install
    rm -rf "$1"
    use_installation "$work/$1-prefix"
}

quietly make -C "$build" example-shortest
configure_in checked
# -O1 is the quickest way both to compile and to run all the tests.
quietly make -C checked distcheck VERBOSE=1 DISTCHECK_CONFIGURE_FLAGS='CFLAGS=-O1 --disable-dependency-tracking'
passed "make distcheck"

mkdir tarball
tar -xf checked/burgh-*.tar.gz -C tarball --strip-components=1
install_and_use tarball PYTHON=:
passed "the tarball installs and works, without Python"

quietly git clone "$source" clone
quietly autoreconf --install clone
install_and_use clone
passed "a clone installs and works"
