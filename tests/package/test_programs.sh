#!/usr/bin/env bash
# The installed command finds and plays the shipped games, from a prefix that has been moved.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

run 0 --version
has out "faro $version"
try 0 cmp "$checkout/LICENSE" "$prefix/share/doc/faro/LICENSE"
try 0 diff -r "$checkout/external" "$prefix/share/faro/external"
for library in "$libraries"/libfaro*.so; do
    try 0 readelf --dynamic "$library.$version"
    has out "soname: [${library##*/}.${version%.*}]"
    lacks out "$checkout"
done
same "$(grep -rlF -e "$checkout" -e "$(dirname "$prefix")" "$libraries"/{cmake,pkgconfig})" ""

for folder in "$checkout"/external/games/*/; do
    game=$(basename "$folder")
    run 0 check "$game"
    if has_window; then
        run 0 play "$game" --seed 1 --screenshot "$game.png"
        has "$game.png" IEND
    fi
done
run 0 play beacon --text --seed 1 --no-save --mod first_card --bot eager
has out Beacon
run 0 record market --bot eager --bot eager --seed 1 --out market.jsonl
run 0 verify market market.jsonl

# The games are the prefix's, not the checkout's.
run 0 show beacon gaff
has out "$prefix/share/faro/external/games/beacon"
