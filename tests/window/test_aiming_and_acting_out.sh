#!/usr/bin/env bash
# Every kind of target and move of a fight, and what is shown while its events are acted out.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

arena=$source_dir/tests/window/arena

# The labels of the regions of one name, with commas.
labels() {
    printf '%s\n' "${regions[@]}" | grep "^$1 " | cut -d' ' -f5- | paste -sd, || true
}

last_move() {
    grep -o '"move": *"[^"]*"' "$scratch/fight.jsonl" | tail -1 | sed 's/#[0-9]*//g'
}

tap() {
    echo "tap $1" >&5
    inputs_sent=$((inputs_sent + 1))
    while ((inputs_taken < inputs_sent)); do
        read_block
    done
}

mkdir -p "$FARO_DATA/arena"
echo '{"format": "faro-settings", "version": 1, "settings": {"speed": 2}}' >"$FARO_DATA/arena/settings.json"
mkfifo "$scratch/pad"
exec 5<>"$scratch/pad"
echo attach >&5
start_display 640x360
open_window "$arena" --seed 1 --size 640x360 --record "$scratch/fight.jsonl" --gamepad "$scratch/pad"
expect "a hidden status is not shown" '^Frail$' "$(labels status)"
expect "only a stat that is in use has a gauge" '^Sparks$' "$(labels gauge)"

need_region card off Zap
need_region card off Spare
xdotool mousemove "$x" "$y"
right_click
expect "a right click invokes" '"invoke spare"' "$(last_move)"
skip_events
need_region card on Zap

click card on Fetch
expect "a card in a pile is laid out to be aimed at" '^aiming Spare$' "$state $(labels target)"
click target
expect "and a click takes it" '"play fetch spare"' "$(last_move)"
skip_events

click card on Sharpen
click card on Jab
expect "a card is aimed at a card" '"play sharpen jab"' "$(last_move)"
skip_events

click card on Rage
skip_events
expect "a word that has left its default gets a gauge" '^Sparks,Mood$' "$(labels gauge)"

pick_up card on Cover
need_region ally
drop_at "$x" "$y"
expect "a card is dropped on an ally" '"play cover hound"' "$(last_move)"
click card on Jab
expect "the next is picked up at once" '^(events|aiming)$' "$state"
watch_events
expect "and is still held when the animation ends" '^aiming$' "$state"
right_click

need_region end_turn on
press_key e
health=
while [[ $state == events ]]; do
    [[ $health == *"$(labels health)" ]] || health+=" $(labels health)"
    read_block
done
expect "the top bar shows the hits as they land, not their sum at once" \
    '^ 40/40( 3[0-9]/40)+( 28/40)?$' "$health"
expect "and ends as the game does" '^28/40$' "$(labels health)"

click consumable
click use
until [[ $state == aiming ]]; do
    read_block
done
click enemy
expect "a consumable is aimed from the top bar" '"use bomb wasp"' "$(last_move)"
skip_events

tap leftshoulder
expect "a shoulder opens a pile" '^pile$' "$state"
tap b
steps=0
tap dpdown
until find_region invoke; do
    ((++steps < 20)) || fail "the gamepad does not reach the card"
    tap "$( ((steps < 9)) && echo dpright || echo dpleft)"
done
tap x
expect "X invokes the card in focus" '"invoke spare"' "$(last_move)"
close_window
verify "$arena" "$scratch/fight.jsonl"

look "$arena" --scenario circus --seed 1 --click card:5 --click enemy:1
expect "the parts of a split stand where it stood" '^Grub,Grub,Queen,Thief$' "$(labels enemy)"
look "$arena" --scenario circus --seed 1 --click card:5 --click enemy:2 --key e
expect "the revived and the summoned stand, and the fled do not" '^Ooze,Queen,Grub$' "$(labels enemy)"
look "$arena" --seed 1 --key 7
expect "a card with nothing to aim at says so" '^There is no target to choose.$' "$message"
look "$arena" --seed 1 --point card:4 --click invoke
expect "the button on a raised card invokes" '^1$' "$moves"
look "$arena" --seed 1 --key 6 --key right --key enter --record "$scratch/fight.jsonl"
expect "the arrows aim at the hero too" '"play cover knight"' "$(last_move)"
look "$arena" --seed 1 --key 6 --key escape --key right --key right --key right --key enter \
    --record "$scratch/keys.jsonl"
expect "Right goes from the last card to End Turn" '"end_turn"' "$(<"$scratch/keys.jsonl")"
