#!/usr/bin/env bash
# People and bots at one table, and a bot that plays a whole run through the window.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

tug=$source_dir/tests/window/tug
tour=$source_dir/tests/games/tour

# plays_as_recorded GAME ARGUMENT...
plays_as_recorded() {
    "$program" "$@" --headless --size 160x160 --record "$scratch/window.jsonl" \
        --regions "$scratch/screens" 2>"$scratch/errors" || fail "faro-play $* --headless"
    "$build_dir/faro" record "$@" --out "$scratch/plain.jsonl" >/dev/null
    cmp -s "$scratch/window.jsonl" "$scratch/plain.jsonl" || fail "the window altered the game: $*"
}

plays_as_recorded "$tour" --bot eager --seed 1
for name in begin option room enemy ware play_again; do
    grep -q "^region $name " "$scratch/screens" || fail "the bot's run never showed a region $name"
done
[[ ! -e $FARO_DATA ]] || fail "a game of bots was kept"

pass_turn() {
    click move on Pull
    watch_events
}

hurry tug
start_display 320x180
open_window "$tug" --size 320x180
click new_game
expect "a game of several seats asks who plays" '^seats 2$' "$state $(count_regions seat)"
click confirm
pass_turn
expect "the bot has the next turn" '^bot$' "$state"
before=$moves
while [[ $state == bot || $state == events ]]; do
    read_block
done
((moves > before)) || fail "the bot made no move"

press_key Escape
click seats
click seat on eager
press_key Up
press_key Down
press_key Left
press_key Left
need_region seat on human
click confirm
pass_turn
expect "a curtain hides the table between two people" '^hand_over 1$' "$state ${#regions[@]}"
click ready
need_region move on Pull
close_window

tricks=("$source_dir/tests/games/tricks" --seed 1)
label_of() {
    need_region "$1"
    echo "$label"
}

look "${tricks[@]}" --click move
expect "the hand and the others' bids stay in sight of a list" '^list 4 3 5$' \
    "$state $(count_regions option) $(count_regions 'card .* of') $(count_regions seat)"
look "${tricks[@]}" --bot human --bot human --bot human --bot human --click move --click card --key 2 --click ready
expect "a click on a card is no bid, and a digit is its own" '^1 Player 1: Bid 2$' "$moves $(label_of log)"

printf '%s\n' 'bid 1' 'bid 2' >"$scratch/moves"
look "${tricks[@]}" --bot human --bot human --bot human --bot eager --moves "$scratch/moves" --click ready
expect "the log has the moves of a file" '^Player 2: Bid 2$' "$(label_of log)"
look "${tricks[@]}" --bot eager --bot eager --bot eager --bot eager --until playing
expect "and those of --until" '^Bot 4: Bid [0-3]$' "$(label_of log)"
# The next seat gets an action and, with no card to play, drops it within the same move.
echo 'buy penny' >"$scratch/moves"
look market --seed 1 --bot human --bot human --moves "$scratch/moves" --click ready
expect "what one move gives and takes is no loss" '^Player 1 bought Penny$' "$(label_of log)"

gossip=("${tricks[@]}" --scenario gossip)
look "${gossip[@]}" --mod "$source_dir/tests/mods/gossip" --click move:2
expect "a refusal names a seat as the table does" '^Ask Bot 4 first.$' "$message"
look "${gossip[@]}" --mod "$source_dir/tests/mods/gossip" --point card
mv "$scratch/look.png" "$scratch/named.png"
cp -r "$source_dir/tests/mods/gossip" "$scratch"
sed -i 's/{dealer}/Bot 4/' "$scratch/gossip/gossip.json"
look "${gossip[@]}" --mod "$scratch/gossip" --point card
cmp -s "$scratch/look.png" "$scratch/named.png" || fail "a card or its tooltip has another name for a seat"
