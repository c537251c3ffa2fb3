#!/usr/bin/env bash
# Hints, and bots that think while the window goes on.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

oracle=$source_dir/tests/window/oracle

# The names and labels of what the hint marks.
marks() {
    printf '%s\n' "${advised[@]}" | cut -d' ' -f1,5- | sort | paste -sd,
}

look "$oracle" --scenario several --click move --click advice
expect "a choice's picks are all marked" '^item Crown,item Silver,item Tin$' "$(marks)"
look "$oracle" --scenario blind --key h
expect "a face-down card goes by its place" '^Turn up: hidden card [1-4] move Turn up,zone Veiled$' "$message $(marks)"
look "$oracle" --scenario paged --key h --click move
expect "a list opens at the advised page" '^option 30$' "$(marks)"
look "$oracle" --scenario paged --click move --key h
expect "or turns to it" '^option 30$' "$(marks)"
look "$oracle" --scenario paged --key h --click move --click page
expect "and can be turned away from it" '^$' "$(marks)"
look "$oracle" --scenario mute --key h
expect "a game can do without" '^0 $' "$(count_regions advice) $message"

printf '%s\n' end_turn '/set player hp 1' '/set player energy 1' '/set brute hp 1' >"$scratch/moves"
look "$source_dir/tests/games/fights" --scenario brute --seed 1 --moves "$scratch/moves" --key escape --click ask_advice
expect "the pause menu asks, and a card is marked with its target" '^combat 4 Play: .* → .* card .*,enemy ' \
    "$state $moves $message $(marks)"

hurry oracle
start_display 320x180
mkfifo "$scratch/pad"
exec 5<>"$scratch/pad"
echo attach >&5
open_window "$oracle" --scenario open --seed 1 --size 320x180 --gamepad "$scratch/pad"
echo 'tap rightstick' >&5
await_inputs 1
await_message Grab
expect "the gamepad asks" '^0 Grab: Crown card Crown,move Grab$' "$moves $message $(marks)"
press_key F1
expect "asking again takes it away" '^0 0$' "${#message} ${#advised[@]}"
close_window

# This bot would think for hours.
cp -r "$oracle" "$scratch/game"
open_window "$scratch/game" --watch --scenario endless --size 320x180 --bot human --bot search:1000000
press_key h
expect "it says that it is thinking" '^Thinking' "$message"
click move on Left
await_message 'Bot is thinking'
press_key z
expect "undo stops the bot, and the hint is gone" '^0 0 $' "$moves ${#advised[@]} $message"
click move on Right
press_key Escape
click seats
need_region seat on search:1000000
click confirm
await_message 'Bot is thinking'
sed -i 's/"id": "left"/"id": "left", "title": "Port"/' "$scratch/game/rules.json"
until find_region move off Port; do
    read_block
done
await_message 'Bot is thinking'
close_window

# Two bots that think on threads play the game that they play without a window.
luck=("$oracle" --scenario luck --seed 3 --bot search:12 --bot greedy)
open_window "${luck[@]}" --size 320x180 --record "$scratch/window.jsonl"
until [[ $state == ending || $moves == 6 ]]; do
    read_block
done
close_window
"$build_dir/faro" record "${luck[@]}" --out "$scratch/plain.jsonl" >/dev/null
cmp -s "$scratch/window.jsonl" "$scratch/plain.jsonl" || fail "thinking in the window altered the game"
