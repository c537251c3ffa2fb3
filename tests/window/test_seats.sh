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
