#!/usr/bin/env bash
# Choices of other things than cards, a fault, a defeat and a second game, in a pack with no art.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/tests/window/crowd

# choose CARD CANDIDATE_COUNT
choose() {
    click card on "$1"
    skip_events
    expect "$1 offers its candidates" "^choice $2\$" "$state $(count_regions item)"
    need_region confirm off
    press_key 1
    press_key 2
    click confirm on
    skip_events
}

start_display 640x360
open_window "$game" --seed 1 --size 640x360 --record "$scratch/fight.jsonl"
skip_events
expect "every card and enemy can be reached" '^10 5$' "$(count_regions card) $(count_regions enemy)"
choose Count 3
choose Point 5
click end_turn on
skip_events
expect "the hero falls" '^defeat$' "$state"

click play_again
skip_events
expect "play again starts afresh" '^combat 0$' "$state $moves"
click card on Echo
skip_events
click end_turn on
expect "a fault names the content" '^fault .*echo' "$state $message"
click close
expect "the move was taken back" '^combat 1$' "$state $moves"
kill "$window_process"
await_exit

expect "the last selection is the one that is sent" 'pick 2' "$(<"$scratch/fight.jsonl")"
"$build_dir/faro" verify "$game" "$scratch/fight.jsonl" "$scratch/fight-2.jsonl" >/dev/null ||
    fail "the replays of the two games do not verify"
