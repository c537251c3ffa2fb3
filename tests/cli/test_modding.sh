#!/usr/bin/env bash
# The modding guide is followed as written, and a new mod works for every sort of game.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# The page becomes a script: commands run, and any other block goes to the file last named.
awk '
    /^```sh$/ { commands = 1; next }
    /^```text$/ { file = "typed.txt" }
    /^```[a-z]/ { print "mkdir -p \"$(dirname " file ")\"; cat >" file " <<\\END"; quoting = 1; next }
    /^```$/ { if (quoting) print "END"; commands = quoting = 0; next }
    commands || quoting { print; next }
    match($0, /`my_mod\/[^`]+`/) { file = substr($0, RSTART + 1, RLENGTH - 2) }
' "$checkout/docs/modding.md" >guide.sh
PATH=$build:$PATH faro=bash run 0 -e guide.sh
same "$(cat err)" ""
has out "a squall hits every enemy twice" "3 passed" "my_mod/patches.json:2" "my_mod/art/cards/squall.svg"

mkdir -p "$FARO_DATA/beacon/mods"
mv my_mod.zip "$FARO_DATA/beacon/mods"
echo "{\"name\": \"the console gives a second squall\", \"options\": {\"character\": \"keeper\"},
       \"steps\": [\"$(cat typed.txt)\"], \"expect\": {\"count(deck, definition == squall)\": 2}}" \
    >my_mod/tests/console.json
run 0 test beacon --mod my_mod --filter "second squall"
run 0 show beacon squall --my-mods

# makes FOLDER ID GAME: the commands that it suggests pass.
makes() {
    run 0 new mod "$1" --game "$3"
    has "$1/pack.json" "\"id\": \"$2\""
    grep -E '^  faro (check|test) ' out >suggested.sh
    PATH=$build:$PATH faro=bash run 0 -e suggested.sh
    has out "no errors" " passed, 0 failed"
    lacks err "$1/"
}

makes "My First Mod!" my_first_mod beacon
makes "deep/down/2nd \"Keeper's\" pack/" mod_2nd_keeper_s_pack "$skirmish"
makes 灯台 my_mod market
makes Market market_mod market
mkdir Here
cd Here
run 0 new mod .
has pack.json '"id": "here"'
cd ..

mkdir used
echo mine >used/cards.json
run 1 new mod used
has err "used/cards.json exists already"
same "$(ls -A used) $(cat used/cards.json)" "cards.json mine"
run 1 new mod used/cards.json
has err "Not a directory"
run 1 new mod lost --game beacn
has err beacon
run 2 new game lost
has err "cannot make a game"
run 2 new mod lost and found
has err "in quotes"
same "$(find . -name lost)" ""
