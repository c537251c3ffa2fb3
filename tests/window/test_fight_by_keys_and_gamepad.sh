#!/usr/bin/env bash
# One fight from start to end by the keyboard alone, and the same by a gamepad alone.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/tests/games/tour
printf '%s\n' 'begin stoker' 'choose purse' 'travel' >"$scratch/opening"

declare -A keyboard=([left]=Left [right]=Right [choose]=Return [back]=Escape [end_turn]=e [pause]=Escape)
declare -A gamepad=([left]=dpleft [right]=dpright [choose]=a [back]=b [end_turn]=y [pause]=start)

press() {
    if [[ $device == keyboard ]]; then
        press_key "${keyboard[$1]}"
    else
        echo "tap ${gamepad[$1]}" >&5
        await_inputs 1
    fi
}

# focus_on PATTERN
focus_on() {
    local direction
    for direction in left left left left left right right right right right; do
        [[ $focus =~ $1 ]] && return
        press "$direction"
    done
    expect "the focus gets there" "$1" "$focus"
}

fight() {
    device=$1
    open_window "$game" --seed 1 --moves "$scratch/opening" --size 320x180 \
        --record "$scratch/$device.jsonl" "${@:2}"
    watch_events
    press pause
    expect "$device pauses" '^pause$' "$state"
    press back
    focus_on '^card on Poke'
    press choose
    expect "$device aims" '^aiming$' "$state"
    press back
    expect "$device puts the card back" '^combat 3$' "$state $moves"
    press end_turn
    watch_events
    while [[ $state == combat ]]; do
        if find_region card on Poke; then
            focus_on '^card on Poke'
            press choose
            press choose
        else
            press end_turn
        fi
        watch_events
    done
    expect "$device wins the fight" '^rewards$' "$state"
    close_window
    verify "$game" "$scratch/$device.jsonl"
}

hurry tour
start_display 320x180
fight keyboard

mkfifo "$scratch/pad"
exec 5<>"$scratch/pad"
echo attach >&5
fight gamepad --gamepad "$scratch/pad"
cmp -s "$scratch/keyboard.jsonl" "$scratch/gamepad.jsonl" || fail "the two fights differ"
