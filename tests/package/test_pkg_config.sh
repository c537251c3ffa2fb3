#!/usr/bin/env bash
# Programs are built with the flags that pkg-config gives, against shared and static libraries.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

# compile COMPILER SOURCE PROGRAM PKG_CONFIG_ARGUMENT...
compile() {
    local flags
    # shellcheck disable=SC2162 # pkg-config escapes spaces with backslashes
    read -a flags <<<"$(pkg-config --cflags --libs "${@:4}")"
    try 0 "$1" "$2" -o "$3" "${flags[@]}"
}

cp "$checkout"/tests/package/host/*.c .
cp host.c host.cpp
external=$(pkg-config --variable=externaldir faro)
ln -s "$prefix" "my prefix"
PKG_CONFIG_PATH="$PWD/my prefix${PKG_CONFIG_PATH#"$prefix"}"

compile cc host.c shared faro
compile c++ host.cpp shared_cpp faro
compile cc host.c static faro-static
LD_LIBRARY_PATH=$libraries plays ./shared "$external"
LD_LIBRARY_PATH=$libraries plays ./shared_cpp "$external"
plays ./static "$external"
needs_shared shared yes
needs_shared static no
try 0 pkg-config --static --libs faro
has out -lfaro -ljansson -lzip

if has_window; then
    compile cc window.c window faro-play
    compile cc window.c window_static faro-play-static
    LD_LIBRARY_PATH=$libraries try 0 ./window --external "$external" --screenshot shared.png
    try 0 ./window_static --external "$external" --screenshot static.png
    has shared.png IEND
    has static.png IEND
fi
