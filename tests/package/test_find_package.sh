#!/usr/bin/env bash
# A project finds the installed Faro with find_package, and is told why when it cannot.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

cp -r "$checkout/tests/package/host" .
try 0 cmake -S host -B build
try 0 cmake --build build
plays build/host
plays build/host_shared
plays build/host_cpp
needs_shared build/host no
needs_shared build/host_shared yes
try 0 ctest --test-dir build --no-tests=error
if has_window; then
    for program in window window_shared; do
        try 0 "build/$program" --seed 1 --screenshot "$program.png"
        has "$program.png" IEND
    done
    needs_shared build/window no
fi

# finds STATUS ARGUMENTS: what find_package makes of them.
mkdir asker nothing
finds() {
    printf 'cmake_minimum_required(VERSION 3.25)\nproject(asker %s)\nfind_package(faro %s)\n' \
        "${language:-C}" "$2" >asker/CMakeLists.txt
    try "$1" cmake -S asker -B "${into:-asked}"
    tr -s ' \n' ' ' <err >reason
}

finds 0 "$version EXACT REQUIRED COMPONENTS faro faro_shared command OPTIONAL_COMPONENTS sound"
finds 1 "$((${version%%.*} + 1)).0 REQUIRED"
has reason "version: $version"
finds 1 "REQUIRED COMPONENTS sound"
has reason "faro::sound: there is no such component"
if ! has_window; then
    finds 1 "REQUIRED COMPONENTS play"
    has reason "built without the window"
fi

# A game that is all data compiles nothing, and needs only the command.
language=NONE into=data finds 0 "REQUIRED"

# The shared library needs no other library's development files.
export PKG_CONFIG_LIBDIR=$PWD/nothing into=bare
finds 0 "REQUIRED COMPONENTS faro_shared"
finds 1 "REQUIRED"
has reason "pkg-config to find all of jansson"
