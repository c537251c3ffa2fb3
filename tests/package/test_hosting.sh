#!/usr/bin/env bash
# The page on hosting is followed as written, and a window with its game compiled in draws as the folder does.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

follow hosting
has ../out "Some bytes are in use." '[content] error: cannot find the game "mine"' "Over after 3 moves." "Vented 9." \
    "take boots: 110" "take boots is refused: 120" "enchant haste: 180" "disenchant haste: 120"
same "$(grep -c '^0 bytes are left' ../out)" 2

# A file that is changed, added or removed is noticed, whatever its name.
mv gone mine
sed -i 's/depth == 3/depth == goal/' mine/rules.json
echo '{"stats": {"goal": 5}}' >'mine/é "odd" [1].json'
try 0 cmake --build build
try 0 build/embedded
has ../out "Over after 5 moves."
rm mine/é*
try 0 cmake --build build
try 0 build/embedded
has ../out "Over after 0 moves."
ln -s ../steam.c mine/outside.json
try 1 cmake -S . -B build
has ../err outside.json

if has_window; then
    mkdir "$scratch/window"
    cd "$scratch/window" || exit
    cp -r "$checkout/external/games/beacon" "$checkout/tests/package/embedded/." .
    try 0 cmake -S . -B build
    try 0 cmake --build build
    shot=(--seed 1 --bot climber --until combat --no-save --screenshot)
    try 0 faro-play beacon "${shot[@]}" folder.png
    rm -r beacon
    try 0 build/embedded "${shot[@]}" embedded.png
    same "$(cat ../err)" ""
    try 0 cmp folder.png embedded.png
fi
