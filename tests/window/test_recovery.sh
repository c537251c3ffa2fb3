#!/usr/bin/env bash
# When every move faults, the window offers Recover, to people and to bots.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/tests/window/crowd
stuck=("$game" --scenario stuck --seed 1)

look "${stuck[@]}" --click end_turn
expect "the fault names the content" '^fault 0 .*echo' "$state $moves $message"
need_region recover

look "${stuck[@]}" --click end_turn --key enter --record "$scratch/person.jsonl"
expect "Recover goes on" '^combat 1$' "$state $moves"

look "${stuck[@]}" --bot eager --headless --record "$scratch/bot.jsonl"
expect "a bot recovers too, and plays to the end" '^defeat$' "$state"
verify "$game" "$scratch/person.jsonl" "$scratch/bot.jsonl"
