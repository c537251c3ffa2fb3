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
