# shellcheck shell=bash
# Sourced by each test of the installed Faro, which is run as: bash SCRIPT PREFIX/bin SOURCE_DIR.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

prefix=$(dirname "$build")
pc_file=$(find "$prefix" -name faro.pc)
unset FARO_EXTERNAL LD_LIBRARY_PATH
export PATH=$build:$PATH CMAKE_PREFIX_PATH=$prefix PKG_CONFIG_PATH=${pc_file%/*}
# shellcheck disable=SC2034 # the tests read them
libraries=$(dirname "$PKG_CONFIG_PATH") version=$(pkg-config --modversion faro)

# try STATUS PROGRAM ARGUMENT...: as `run`, for any program.
try() {
    faro=$2 run "$1" "${@:3}"
}

has_window() {
    [[ -e $build/faro-play ]]
}

# plays PROGRAM [ARGUMENT]...: a build of host/host.c or host/host.cpp does its work.
plays() {
    try 0 "$@"
    has out "Faro $version" "Beacon has 1 seat" "over after"
}

# needs_shared PROGRAM YES_OR_NO
needs_shared() {
    local found=no
    if [[ $(readelf --dynamic "$1") == *"[libfaro.so.${version%.*}]"* ]]; then
        found=yes
    fi
    same "$1: $found" "$1: $2"
}

# follow PAGE: does so in a folder of that name, and stays there.
follow() {
    mkdir "$scratch/$1"
    cd "$scratch/$1" || exit
    script_of "$1" '[a-zA-Z_/]+[.](c|json|svg|txt)' >"$scratch/guide.sh"
    try 0 bash -e "$scratch/guide.sh"
    same "$(cat "$scratch/err")" ""
}
