#!/usr/bin/env bash
# A whole fight of the game skirmish, by click and by drag, whose replay must then verify.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

declare -A seen=()

play_by_click() {
    click card on
    if [[ $state == aiming ]]; then
        click enemy
        seen[aimed click]=1
    else
        seen[plain click]=1
    fi
}

play_by_drag() {
    pick_up card on
    need_region enemy
    drop_at "$x" "$y"
    seen[drag]=1
}

try_refused_card() {
    click card off
    expect "a refused card gives the reason" '[a-z]+ [a-z]+' "$message"
    expect "a refused card makes no move" "^combat $before\$" "$state $moves"
    seen[refusal]=1
}

answer_choice() {
    local item
    for item in "${regions[@]}"; do
        if [[ $item == item* ]]; then
            read -r _ x y _ <<<"$item"
            send 2 mousemove "$x" "$y" click --delay 0 1
            if find_region confirm on; then
                break
            fi
        fi
    done
    click confirm on
    seen[choice]=1
}

make_move() {
    if [[ $state == choice ]]; then
        answer_choice
    elif ! find_region card on; then
        if [[ -z ${seen[refusal]-} ]] && find_region card off; then
            try_refused_card
        fi
        click end_turn on
    elif ((moves % 3 == 2)); then
        play_by_drag
    else
        play_by_click
    fi
}

# Not the logical size, and not its shape, so that every click goes through the scaling.
start_display 800x500
open_window "$skirmish" --seed 1 --size 800x500 --record "$scratch/fight.jsonl"
while [[ $state == combat || $state == choice ]]; do
    before=$moves
    make_move
    ((moves > before)) || fail "the input made no move"
    if ((before == 0)); then
        watch_events
    fi
    skip_events
done
expect "the fight comes to an end" '^(victory|defeat)$' "$state"
for step in 'plain click' 'aimed click' drag refusal choice; do
    [[ -n ${seen[$step]-} ]] || fail "this fight had no $step"
done

ending=$state
need_region quit
xdotool mousemove "$x" "$y" click --delay 0 1
await_exit
[[ ! -s $scratch/errors ]] || fail "the window complained"

verdict=$("$build_dir/faro" verify "$skirmish" "$scratch/fight.jsonl" --json | tr -d ' \n')
expect "the replay verifies, move for move" "\"verdict\":\"matches\",\"step\":$moves," "$verdict"
expect "the replay is of a finished game" '"over":true' "$verdict"
[[ $ending == victory ]] && winners=0 || winners=
expect "the replay ends as the window did" "\"winners\":\\[$winners\\]" "$verdict"
