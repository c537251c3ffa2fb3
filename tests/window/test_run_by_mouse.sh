#!/usr/bin/env bash
# The choices of a new run, a purchase and an option's effects, with real input.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=("$source_dir/tests/games/runs" --mod "$source_dir/tests/window/detours")

start_display 640x360
open_window "${game[@]}" --seed 1 --size 640x360 --option unlock_all=true --record "$scratch/run.jsonl"
click character on Mage
click difficulty on Tough
press_key Tab
click modifier on Frail
click seed
press_key 7
press_key Return
click begin
expect "the run begins as it was set up" '^bonus$' "$state"
need_region health on 30/30
click option on Lesson
click item
until find_region room on; do read_block; done
press_key 1
expect "a digit takes a way" '^(combat|events)$' "$state"
close_window
expect "a typed seed keeps the other choices" '"seed": "7".*difficulty 1.*toggle small_run:frail.*begin small_run:mage' \
    "$(cat "$scratch"/run*.jsonl | tr -d '\n')"

printf '%s\n' '/set player gold 999' '/visit shop' >"$scratch/moves"
open_window "${game[@]}" --seed 1 --size 640x360 --scenario started --moves "$scratch/moves"
need_region ware on
send 4 mousemove "$x" "$y" click --repeat 2 --delay 0 1
expect "a double click buys one thing" '^shop 3$' "$state $moves"
press_key l
expect "L leaves" '^map$' "$state"
close_window

printf '%s\n' '/act tower' '/visit shrine' >"$scratch/moves"
open_window "${game[@]}" --seed 1 --size 640x360 --scenario started --moves "$scratch/moves"
expect "a game's own scene has the options' view" '^shrine 3$' "$state $(count_regions option)"
click option on Reforge
until find_region change; do read_block; done
need_region change on Removed
need_region change on Upgraded
need_region change on Gained
find_region room off Boss && fail "a tall map opens at its top"
press_key Home
until find_region room off Boss; do read_block; done
close_window

# labels NAME
labels() {
    printf '%s\n' "${regions[@]}" | grep "^$1 " | cut -d' ' -f5- | paste -sd,
}

tap() {
    echo "tap $1" >&5
    await_inputs 1
}

hurry small_run
mkfifo "$scratch/pad"
exec 5<>"$scratch/pad"
echo attach >&5
open_window "${game[@]}" --seed 1 --size 640x360 --scenario recorded --gamepad "$scratch/pad"
tap back
expect "Back opens the deck" '^pile$' "$state"
tap b
click room on
skip_events
click relic on Pact
click use
until [[ $state == aiming ]]; do read_block; done
click enemy
skip_events
expect "a relic is aimed from the top bar" '^combat 2$' "$state $moves"
gold=$(labels gold)
tap y
until [[ $state != events || $(labels gold) != "$gold" ]]; do read_block; done
expect "gold comes in while the turn is acted out" '^events$' "$state"
skip_events
tap y
until [[ $state == defeat ]]; do read_block; done
expect "the summary has the history's figures, and no metric" ',Gold gained,Deck size$' "$(labels figure)"
close_window

echo '/visit altar' >"$scratch/moves"
open_window "${game[@]}" --seed 1 --size 640x360 --scenario started --moves "$scratch/moves"
click option on Recast
until find_region change; do read_block; done
expect "a transformed card is one change" '^Transformed$' "$(labels change)"
close_window
