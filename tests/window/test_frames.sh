#!/usr/bin/env bash
# What the frames of a fight render, by the log of --frames.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

start_display 640x360
open_window "$skirmish" --seed 1 --size 640x360 --frames "$scratch/frames"
expect "the first frame renders texts and images" '^[0-9]+ [1-9][0-9]* [1-9]' \
    "$(head -n 1 "$scratch/frames")"

# A right click on nothing changes nothing, but each press and release is given a frame.
skip_events
send 2 mousemove 2 180 click --delay 0 3
for ((try = 0; try < 200; try++)); do
    right_click
    [[ $(tail -n 2 "$scratch/frames" | cut -d ' ' -f 2-) != $'0 0 0 0 combat\n0 0 0 0 combat' ]] || break
done
((try < 200)) || fail "the same frame is rendered afresh: $(tail -n 1 "$scratch/frames")"

kill "$window_process"
await_exit
