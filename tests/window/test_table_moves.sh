#!/usr/bin/env bash
# Every sort of move can be made on a table, with a layout and without one.
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"
parlour=$source_dir/tests/window/parlour

begin() {
    scenario=$1
    open_window "$parlour" --scenario "$scenario" --seed 1 --size 640x360 --no-save \
        --record "$scratch/$scenario.jsonl"
}

# finish BEHAVIOUR PATTERN: the moves that were recorded, with ';' after each and no serial numbers.
finish() {
    close_window
    verify "$parlour" "$scratch/$scenario.jsonl"
    expect "$1" "$2" "$(grep -o '"move": *"[^"]*"' "$scratch/$scenario.jsonl" | cut -d'"' -f4 |
        sed 's/#[0-9]*//g' | tr '\n' ';')"
}

# drag LABEL NAME [on|off [LABEL]]
drag() {
    pick_up card on "$1"
    while [[ $state != holding ]]; do
        read_block
    done
    need_region "${@:2}"
    drop_at "$x" "$y"
    skip_events
}

press() {
    click "$@"
    skip_events
}

start_display 640x360

begin scoring
click move off Score
expect "a button that is off gives its reason" '^Choose a card first' "$message"
press card on Bell
drag Doubler card '*' Adder
drag Candle zone on Discard
click card on Adder
expect "a card with two moves offers both" '^list 2$' "$state $(count_regions option)"
press_key Escape
expect "escape closes the list, and does not pause" '^scoring$' "$state"
click list on Moves
click option on Toss
press card on Acorn
press_key s
skip_events
finish "clicks, drags, the list of moves and keys make moves" \
    '^choose bell;arrange doubler adder;toss candle;toss acorn;score;$'

begin lanes
click card off Candle
expect "a card that cannot be picked gives its reason" '^That cannot fight' "$message"
drag Acorn slot on
click card on Bell
expect "only the empty slots are targets" '^aiming 2$' "$state $(count_regions 'slot .* on')"
click card off Acorn
expect "a target that is refused gives its reason" '^That cannot be chosen' "$message"
press_key Right
press_key Return
skip_events
finish "a unit goes to a slot by a drag and by keys" '^place acorn slot;place bell slot;$'

begin party
expect "eight seats and the game have a plate each" '^9$' "$(count_regions seat)"
expect "hidden cards are not listed" '^0$' "$(count_regions 'card .*Secret')"
click move on Take
right_click
expect "a right click cancels" '^party$' "$state"
click move on Give
click card on Bell
click seat on 'Bot 8'
press option on 3
press card on Candle
click move on Steal
expect "hidden candidates are face down" '^4$' "$(count_regions 'option .* a hidden')"
need_region option
list_y=$y
y=$(printf '%s\n' "${regions[@]}" | awk '$1 == "zone" && $5 == "Hand" { y = $3 } END { print y + 0 }')
expect "a list of cards lies above the hand, which can still be pointed at" '^1$' "$((list_y < y - 150))"
press option
click move on Order
press option on Bell
click move on Feel
press option on '[Gg]lad'
click move on Bet
click option on Yes
for key in 1 2 5 Return; do
    press_key "$key"
done
expect "a refused number can be put right" '^number Not that much' "$state $message"
for key in BackSpace BackSpace period 5 Return; do
    press_key "$key"
done
skip_events
finish "picks of every type are made with no layout" \
    'give bell player 3;take candle;steal secret;order parlour:bell;feel glad;bet true 1.5;$'

# A word is drawn in its corner: two cards that differ in nothing else look different.
tricks=$source_dir/tests/games/tricks
mkdir "$scratch/index"
echo '{"id": "index", "version": "1.0.0", "requires": {"tricks": "*"}}' >"$scratch/index/pack.json"
look_at_indices() {
    for index in A Z; do
        echo "{\"patches\": {\"card\": \"ace_spades\", \"set\": {\"index\": \"$index\"}}}" >"$scratch/index/patch.json"
        look "$tricks" --mod "$scratch/index" --seed 1 --no-save
        mv "$scratch/look.png" "$scratch/$index.png"
    done
}
look_at_indices
! cmp -s "$scratch/A.png" "$scratch/Z.png" || fail "a corner does not show its word"

# With the same picture for both words, they look alike.
mkdir -p "$scratch/index/art/stats"
echo '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4" fill="red"/></svg>' |
    tee "$scratch/index/art/stats/index."{A,Z}.svg >"$scratch/index/icon.svg"
look_at_indices
cmp -s "$scratch/A.png" "$scratch/Z.png" || fail "a word shows though it has a picture of its own"

# A word of no-break spaces cannot be seen, so only the icon beside it tells these apart.
for length in 2 4 12; do
    word=$(printf '\\u00a0%.0s' $(seq "$length"))
    echo "{\"tables\": {\"id\": \"narrow\", \"extends\": \"baize\", \"widgets\":
        [{\"text\": \"$word\", \"icon\": \"icon.svg\", \"at\": [20, 300, 100, 48]}]}}" >"$scratch/index/patch.json"
    look "$tricks" --mod "$scratch/index" --seed 1 --no-save
    mv "$scratch/look.png" "$scratch/$length.png"
done
cmp -s "$scratch/2.png" "$scratch/4.png" || fail "an icon shrinks for a word that fits"
! cmp -s "$scratch/2.png" "$scratch/12.png" || fail "an icon does not give way to a long word"
