#!/usr/bin/env bash
# With --watch, the terminal reloads before a prompt.
set -euo pipefail

faro=$1/faro
skirmish=$2/tests/games/skirmish
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export FARO_DATA=$scratch/data
cd "$scratch"
cp -r "$skirmish" game

# Reads the game's output up to a line that matches.
await() {
    local line
    while read -r -t 120 -u 4 line; do
        if [[ $line == *'has changed since'* ]]; then
            echo "FAILED: a reload warns of the change that it is for" >&2
            exit 1
        fi
        [[ ! $line =~ $1 ]] || return 0
    done
    echo "FAILED: the game never said /$1/" >&2
    exit 1
}

# The answer to a line shows that the move before it has been made.
end_turn() {
    printf 'end\nhelp\n' >&3
    await 'Make a move by name'
}

mkfifo typed shown
"$faro" play ./game --text --seed 1 --watch --record fight.jsonl <typed >shown 2>&1 &
player=$!
exec 3>typed 4<shown
end_turn

printf '{\n"cards": [}\n' >draft
mv draft game/extra.json
echo >&3
await 'extra.json:2:[0-9]+: error'
await 'Not reloaded'
sed -i 's/Drowned Sailor/Dry Sailor/' game/enemies.json
rm game/extra.json
echo >&3
await 'Dry Sailor'
end_turn
exec 3>&-
cat <&4 >/dev/null
wait "$player"

"$faro" verify "$skirmish" fight.jsonl
"$faro" verify ./game fight-2.jsonl
[[ $(cd data/skirmish/saves && echo autosave*) == 'autosave.json autosave.previous.json' ]]

# Every sort of file that a theme can name is watched.
"$faro" play ./game --text --seed 1 --watch --no-save <typed >shown 2>&1 &
player=$!
exec 3>typed 4<shown
end_turn
for ending in svg png jpg jpeg ogg wav ttf otf ttc; do
    touch "game/new.$ending"
    echo >&3
    await 'Reloaded'
done
exec 3>&-
cat <&4 >/dev/null
wait "$player"
