#!/usr/bin/env bash
# Undo by mouse, keys and gamepad, and then watching the replay that the game has left.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/tests/games/takeback

# at STEP/LENGTH
at() {
    need_region timeline on "$1"
}

start_display 320x180
hurry takeback
mkfifo "$scratch/pad"
exec 5<>"$scratch/pad"
echo attach >&5
printf '%s\n' tap tap pass tap tap pass lay_two 'pick sun' 'pick moon' confirm >"$scratch/opening"
open_window "$game" --seed 1 --size 320x180 --bot human --bot echo --moves "$scratch/opening" \
    --gamepad "$scratch/pad"
click undo on
expect "a selection is undone as a whole" '^choice 7$' "$state $moves"
press_key z
expect "undo leaves a choice" '^turn 6$' "$state $moves"
echo 'tap leftstick' >&5
await_inputs 1
expect "undo goes back over the bot's reply" '^2$' "$moves"
echo 'tap rightstick' >&5
await_inputs 1
skip_events
expect "and so does redo" '^6$' "$moves"
press_key ctrl+z
click move on Roll
skip_events
click undo off
expect "a refusal gives its reason" 'a die was rolled' "$message"
close_window
replay=$(echo "$FARO_DATA"/takeback/replays/*)
verify "$game" "$replay"
before=$(find "$FARO_DATA" -type f -exec cksum {} + | sort)

open_window "$game" --size 320x180
click replays
click replay on Unfinished
need_region replay_play on Pause
press_key space
press_key End
at 18/18
press_key Left
press_key Left
at 16/18
expect "an undo is a step like any other" '^6$' "$moves"
need_region log on '*Pass'
press_key Home
press_key Right
skip_events
at 1/18
click move on Tap
expect "the game cannot be played" 'This is a replay' "$message"
pick_up timeline
drop_at "$x" "$y"
at 9/18
press_key j
click mark
at 0/18
for _ in 1 2 3 4; do
    press_key Up
done
need_region replay_speed on '16×'
click replay_play
until find_region timeline on 18/18; do
    read_block
done
need_region replay_play on Play
expect "watching writes nothing" "^$" "$(diff <(echo "$before") <(find "$FARO_DATA" -type f -exec cksum {} + | sort))"

press_key Left
click replay_take_over
expect "taking over asks who plays" '^seats 2$' "$state $moves"
press_key Return
click move on Tap
expect "and the game goes on" '^3$' "$moves"
close_window
verify "$game" "$FARO_DATA"/takeback/replays/*
[[ ! -e $FARO_DATA/takeback/saves ]] || fail "a game that was taken over has an autosave"

# The table's log follows. Its label is its newest line.
taking=("$game" --scenario lenient --seed 1 --click move --click move:5 --click undo)
look "${taking[@]}"
need_region log on 'You: Tap'
look "${taking[@]}" --click redo
need_region log on 'You: Take'
look "${taking[@]}" --click move:11 --click undo
need_region log on 'You: Tap'

# The same controls serve a fight.
look "$skirmish" --seed 1 --key 1 --key enter
expect "a card is played" '^1$' "$moves"
look "$skirmish" --seed 1 --key 1 --key enter --click undo
expect "and taken back" '^combat 0$' "$state $moves"

# A replay or a save needs no default scenario.
fights=$source_dir/tests/games/fights
"$build_dir/faro" play "$fights" --text --scenario brute --seed 1 --record "$scratch/brute" <<<end_turn >/dev/null
"$build_dir/faro" play "$fights" --replay "$scratch/brute" --size 320x180 --screenshot "$scratch/brute.png"
look "$fights" --replay "$scratch/brute" --step 1
at 1/1
look "$fights" --continue
expect "the saved fight goes on" '^combat 1$' "$state $moves"

# broken FILE MESSAGE STEPS: the part before the trouble can be watched.
broken() {
    look "$game" --replay "$scratch/$1" --step 99
    expect "$1 is explained" "$2" "$message"
    look "$game" --replay "$scratch/$1" --step 99 --key enter --key left
    at "$(($3 - 1))/$3"
}
head -n 6 "$replay" | head -c -9 >"$scratch/cut"
broken cut 'cut:6: .*cut off' 4
sed '4s/"seat"/seat/' "$replay" >"$scratch/corrupt"
broken corrupt 'corrupt:4:' 2
sed '6s/"tap"/"roll"/' "$replay" >"$scratch/diverging"
broken diverging 'diverging:6: .*step 5' 4
! "$program" "$game" --replay "$scratch/opening" --screenshot "$scratch/none.png" 2>"$scratch/errors" ||
    fail "a file that is no replay was watched"
expect "that is explained too" 'opening:1' "$(cat "$scratch/errors")"
