#!/usr/bin/env bash
# Cancelling, the piles and the keys, in the first turn of the game skirmish.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

start_display 640x360
open_window "$skirmish" --seed 1 --size 640x360

click card on Flare
expect "a click on an attack starts aiming" '^aiming$' "$state"
right_click
expect "a right click puts it back" '^combat 0$' "$state $moves"
click card on Flare
click hero
expect "a wrong target is refused, with the reason" '^aiming 0 .+' "$state $moves $message"
press_key Escape
expect "Escape puts it back" '^combat 0$' "$state $moves"
pick_up card on Flare
drop_at "$x" "$y"
expect "so does dropping it on the hand" '^combat 0$' "$state $moves"

click pile on 'Draw*'
expect "the draw pile opens" '^pile [1-9]' "$state $(count_regions item)"
press_key Escape
press_key s
expect "the discard pile starts empty" '^pile 0$' "$state $(count_regions item)"
click close

position=$(printf '%s\n' "${regions[@]}" | grep '^card ' | grep -n -m1 'Flare$' | cut -d: -f1)
press_key "$position"
press_key Right
press_key Return
expect "a digit, an arrow and Enter play an attack" '^1$' "$moves"
press_key s
watch_events
expect "a key works during an animation" '^pile 1$' "$state $(count_regions item)"
need_region item on Flare
right_click

need_region end_turn on
send 4 mousemove "$x" "$y" click --repeat 2 --delay 0 1
watch_events
expect "a double click ends one turn" '^combat 2$' "$state $moves"
press_key e
expect "E ends the next" '^3$' "$moves"

kill "$window_process"
await_exit
