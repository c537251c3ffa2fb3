#!/usr/bin/env bash
# The modding guide is followed as written, and a new mod works for every sort of game.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

script_of modding 'my_mod/[^ ]+' >guide.sh
PATH=$build:$PATH faro=bash run 0 -e guide.sh
same "$(cat err)" ""
has out "a squall hits every enemy twice" "3 passed" "tacking takes two gusts" "my_mod/patches.json:2" "my_mod/art/cards/squall.svg"

# The guide's counter shows in a fight, and with --watch so does an edit to its card.
echo '{"scenarios": {"id": "duel", "players": ["keeper"], "scene": "combat", "setup": {"summon": "brine_crab"}}}' \
    >my_mod/duel.json
mkfifo keys screen
"$build/faro" play beacon --mod my_mod --watch --text --no-save --seed 1 --scenario duel <keys >screen 2>&1 &
player=$!
exec 3>keys 4<screen
echo '/give squall' >&3
while read -r -t 120 -u 4 line && [[ $line != *"Deal 4 damage to all"* ]]; do
    echo "$line" >>before
done
sed -i 's/"damage": 4/"damage": 5/' my_mod/squall.json
printf '\n\n' >&3
exec 3>&-
cat <&4 >after
wait "$player"
has before "Gusts 1"
has after "Deal 5 damage to all enemies twice."
rm my_mod/duel.json

mkdir -p "$FARO_DATA/beacon/mods"
mv my_mod.zip "$FARO_DATA/beacon/mods"
echo "{\"name\": \"the console gives a second squall\", \"options\": {\"character\": \"keeper\"},
       \"steps\": [\"$(cat typed.txt)\"], \"expect\": {\"count(deck, definition == squall)\": 2}}" \
    >my_mod/tests/console.json
run 0 test beacon --mod my_mod --filter "second squall"
run 0 show beacon squall --my-mods

run 0 test beacon --mod "$checkout/tests/mods/undercroft"
has out "a run goes through a mod's act and scene" "1 passed"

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
run 2 new gem lost
has err "game or mod"
run 2 new mod lost and found
has err "in quotes"
same "$(find . -name lost)" ""
