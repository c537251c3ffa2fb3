#!/usr/bin/env bash
# A round of Wager and its shop with real input. Charms are moved by the mouse, keys and a gamepad.
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"
wager=$source_dir/external/games/wager

choose() {
    local title
    for title in "$@"; do
        click card on "$title"
        skip_events
    done
}

press() {
    click move on "$1"
    skip_events
}

# drag CARD REGION LABEL
drag() {
    pick_up card on "$1"
    while [[ $state != holding ]]; do
        read_block
    done
    need_region "$2" '*' "$3"
    drop_at "$x" "$y"
    skip_events
}

# The titles of the first few cards on the table, where the charms come first.
first_cards() {
    printf '%s\n' "${regions[@]}" | grep '^card ' | head -n "$1" | cut -d' ' -f5- | paste -sd,
}

tap() {
    echo "tap $1" >&5
    await_inputs 1
}

# move_first_charm PRESS UP LEFT RIGHT CHOOSE: from wherever the focus is.
move_first_charm() {
    local first direction
    first=$(first_cards 1)
    for direction in "$3" "$2" "$2" "$3" "$3" "$4"; do
        [[ $focus == "card on $first" ]] || "$1" "$direction"
    done
    expect "the focus reaches the charms" "^card on $first\$" "$focus"
    "$1" "$5"
    expect "a charm asks for its place" '^aiming$' "$state"
    "$1" "$5"
    watch_events
}

hurry wager
mkfifo "$scratch/pad"
exec 5<>"$scratch/pad"
echo attach >&5
start_display 320x180
open_window "$wager" --seed 1 --size 320x180 --gamepad "$scratch/pad" --record "$scratch/night.jsonl"

expect "the hand is sorted by rank" '^King of Spades,Queen of Spades,Queen of Hearts,9 of Clubs$' "$(first_cards 4)"
click move off 'Play hand'
expect "nothing is played without a card" '^Select a card first' "$message"
choose 'King of Spades' 'Queen of Spades' 'Queen of Hearts' '7 of Diamonds' '2 of Clubs'
click card off '3 of Clubs'
expect "a sixth card is refused" '^Five cards at most' "$message"
choose '2 of Clubs'
press Discard
press 'By suit'
choose 'Queen of Clubs' '9 of Clubs' '6 of Clubs' '3 of Clubs' '2 of Clubs'
press_key p
expect "scoring is acted out" '^events$' "$state"
watch_events
expect "a flush wins the first round" '^payout$' "$state"
press Collect

choose Locket 'Bone Dice'
expect "charms lie in the order bought" '^Locket,Bone Dice$' "$(first_cards 2)"
drag Locket card 'Bone Dice'
expect "a drag moves a charm" '^Bone Dice,Locket$' "$(first_cards 2)"
move_first_charm press_key Up Left Right Return
expect "so do keys" '^Locket,Bone Dice$' "$(first_cards 2)"
move_first_charm tap dpup dpleft dpright a
expect "and a gamepad" '^Bone Dice,Locket$' "$(first_cards 2)"
drag Locket zone 'Sell here'
press Reroll
press 'Next round'

click zone on Deck
expect "the deck opens sorted by suit, and then by rank" 'on [2-9] of Clubs$' "$(printf '%s\n' "${regions[@]}" | grep -m1 '^item ')"
close_window
verify "$wager" "$scratch/night.jsonl"
expect "every move was recorded" \
    '^(select ){5}deselect discard sort (select ){5}play collect buy buy (arrange ){3}sell reroll leave $' \
    "$(grep -o '"move": *"[a-z]*' "$scratch/night.jsonl" | cut -d'"' -f4 | tr '\n' ' ')"
