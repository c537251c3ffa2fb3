#!/usr/bin/env bash
# Angler by keyboard, mouse and gamepad. Its clock waits for nobody, so each input is repeated until
# the replay, which is written as the game goes, shows that it was taken.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

program=$build_dir/faro-play-angler
cd "$scratch"
# However late the input comes, this line does not snap.
mkdir tough
echo '{"id": "tough", "version": "1.0.0", "requires": {"angler": "*"}}' >tough/pack.json
echo '{"game": {"id": "tough", "modify": {"health": {"of": "players", "add": 100000}}}}' >tough/line.json

# begin REPLAY ARGUMENT...
begin() {
    replay=$1
    known=0
    "$program" angler --mod tough --size 320x180 --record "$@" 2>"$scratch/errors" &
    window_process=$!
    timeout "$patience" xdotool search --sync --onlyvisible --name Angler >/dev/null ||
        fail "the window did not open"
}

finish() {
    kill "$window_process"
    wait "$window_process" || fail "Angler ended with the status $?"
    window_process=
    verify angler --mod tough "$replay"
}

# repeat_until PATTERN COMMAND...: until a line that has come since the last call has the pattern.
repeat_until() {
    local deadline=$((SECONDS + patience))
    until [[ -f $replay && $(tail -n "+$((known + 1))" "$replay") =~ $1 ]]; do
        ((SECONDS < deadline)) || fail "the replay never had /$1/ after: ${*:2}"
        "${@:2}"
    done
    known=$(wc -l <"$replay")
}

hold_key() {
    xdotool keydown "$1" sleep 0.2 keyup "$1" sleep 0.07
}

hold_mouse() {
    xdotool mousemove "$1" "$2" mousedown 1 sleep 0.2 mouseup 1 sleep 0.07
}

# hold_pad DOWN UP
hold_pad() {
    echo "$1" >&5
    sleep 0.2
    echo "$2" >&5
    sleep 0.07
}

start_display 320x180
held='([2-9]|[0-9]{2,})"' # for more than the one tick of a tap

# The keyboard takes over from the bot after its first bite, and lands the fish.
"$program" --mod tough --seed 1 --bot fisher --step 45 --record bot.jsonl --size 320x180 --screenshot played.png
hooked_at=$(sed -nE '/"hooked /{s/.* tick=([0-9]+).*/\1/p;q}' bot.jsonl)
begin keys.jsonl --seed 1 --bot fisher --step $((hooked_at / 6)) --no-save
repeat_until '"hooked ' sleep 0.05
repeat_until "hold -1 false $held" hold_key Left
xdotool keydown space
repeat_until 'purse=[1-9]' xdotool keydown d sleep 0.2 keyup d sleep 0.2
xdotool keyup space
repeat_until 'rod=(flying|sunk)' hold_key space
finish

# The mouse takes a card, rows and casts.
begin mouse.jsonl --seed 1 --bot fisher --step 350
repeat_until '"draft angler:twin_hooks"' hold_mouse 238 100
repeat_until "hold 1 true $held" hold_mouse 316 100
repeat_until 'rod=(flying|sunk)' hold_mouse 4 100
finish
left_at=$(grep -o '"hash": "[0-9a-f]*"' mouse.jsonl | tail -n 1)

# The gamepad continues that game from the title, at the very tick, and then pauses and leaves it.
mkfifo pad
exec 5<>pad
begin pad.jsonl --gamepad pad
echo attach >&5
repeat_until "hold 0 true $held" hold_pad 'press a' 'release a'
expect "the game goes on from where it was left" "$left_at, \"" "$(head -n 1 pad.jsonl)"
repeat_until "hold 1 false $held" hold_pad 'axis leftx 30000' 'axis leftx 0'
repeat_until "hold -1 false $held" hold_pad 'press dpleft' 'release dpleft'
printf '%s\n' 'tap start' 'tap dpup' 'tap a' >&5
repeat_until '"end": "stopped"' sleep 0.05
finish

# `faro play` starts this program, which shows a replay as the game that was recorded.
shoot() {
    "$build_dir/faro" play angler --mod tough --size 320x180 --replay bot.jsonl --screenshot "$@" \
        2>"$scratch/errors" || fail "there is no screenshot of: $*"
}
shoot watched.png --step 45
shoot earlier.png --step 3
cmp -s played.png watched.png || fail "a replay looks different from its game"
! cmp -s played.png earlier.png || fail "a replay stands still"
"$program" --replay bot.jsonl --step 400 --size 320x180 --screenshot parted.png 2>"$scratch/errors"
expect "a replay of other rules stops" "parted from the replay" "$(<"$scratch/errors")"
"$build_dir/faro" play angler --watch --screenshot refused.png 2>"$scratch/errors" && fail "--watch was taken"
expect "the option is named" 'Angler does not take --watch' "$(<"$scratch/errors")"
