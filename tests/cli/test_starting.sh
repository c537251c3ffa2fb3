#!/usr/bin/env bash
# A new game of each template works at once, and so does what its README suggests.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# starts TEMPLATE: makes it, and runs the commands that faro suggests.
starts() {
    local folder="Mön Café $1"
    run 0 new game "$folder" --template "$1"
    same "$(cat err)" ""
    has "$folder/pack.json" "\"id\": \"mon_cafe_$1\"" "\"title\": \"$folder\""
    has "$folder/README.md" "# $folder"
    same "$(grep -rlE '@[A-Z]+@' "$folder")" ""
    grep -E '^  (cd|faro check|faro test) ' out >suggested.sh
    PATH=$build:$PATH faro=bash run 0 -e suggested.sh
    has out "no errors, 0 warnings" "first_game.jsonl" " passed, 0 failed"
    run 0 play "$folder" --text --seed 1 --no-save < <(moves_of "$folder/tests/golden/first_game.jsonl" | head -n 1)
    same "$(cat err)" ""
    cp out "$1.txt"
    if [[ -e $build/faro-play ]]; then
        run 0 play "$folder" --seed 1 --size 320x180 --screenshot "$1.png"
        same "$(cat err)" ""
    fi

    # The README's card goes at the head of the list.
    # shellcheck disable=SC2016
    sed -n '/```json/,/```$/ { /```/!p }' "$folder/README.md" >card
    sed -i '/"cards": \[/r card' "$folder/cards.json"
    run 0 check "$folder"
    warns_only_of_reach
}

starts battler
starts table
starts lanes
has table.txt "suit "
matches lanes.txt '^ +4 \.$'
matches lanes.txt 'Wasp.* cost 2, health 1, power 3'
has "Mön Café lanes/.vscode/settings.json" content.schema.json
has "Mön Café lanes/schemas/content.schema.json" '"hurt"'

run 0 new game tiles --template c
has tiles/CMakeLists.txt "project(tiles "
has tiles/.gitignore build/
has tiles/content/schemas/content.schema.json '"gather"'
has tiles/content/tests/golden/first_game.jsonl '"move": "lay '

# names FOLDER ID
names() {
    run 0 new game "$1" --template table
    has "$1/pack.json" "\"id\": \"$2\""
}

names $'Cafe\xcc\x81 \xc3\x98l Stra\xc3\x9fe' cafe_ol_strasse
names "2 \"Kings\" <b>@ID@" game_2_kings_b_id
has "2 \"Kings\" <b>@ID@/README.md" '# 2 "Kings" \<b\>@ID@'
names Runs runs_game
names deep/Market market_game
names $'\xff灯台' my_game

# A folder in the working directory is no shipped game, and hides none.
names summit summit
names deep/summit summit
mkdir wager
names wager wager_game

# Nothing is overwritten, and a failure leaves nothing behind.
mkdir used
echo mine >used/README.md
run 1 new game used
has err "used/README.md exists already"
run 1 new game used/new/..
same "$(ls -A used) $(cat used/README.md)" "README.md mine"
mv used/README.md used/package.json
run 1 new game used --template table
has err package.json "no game was made"
same "$(ls -A used) $(cat used/package.json)" "package.json mine"
run 2 new game lost --template lane
has err "battler, table, lanes, c"
run 2 new game lost --game beacon
run 2 new mod lost --template c
same "$(find . -name lost)" ""
