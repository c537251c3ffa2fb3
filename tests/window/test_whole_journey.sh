#!/usr/bin/env bash
# From the title through a fight, its rewards, the map and a shop; then quit, and continue to the end.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/tests/games/tour
replay=$scratch/run.jsonl

# go_by EXPECTED_STATE REGION...
go_by() {
    click "${@:2}"
    watch_events
    expect "${*:2} leads on" "^$1\$" "$state"
}

fight() {
    while [[ $state == combat ]]; do
        if find_region card on Poke; then
            click card on Poke
            click enemy
        else
            click end_turn on
        fi
        watch_events
    done
}

hurry tour
start_display 320x180
open_window "$game" --size 320x180 --record "$replay"
expect "it begins at the title" '^title$' "$state"
go_by new_run new_game
click seed
send 2 type --delay 0 42
press_key Return
go_by bonus begin on
go_by map option on Purse
go_by combat room on
fight
expect "a won fight has rewards" '^rewards$' "$state"
go_by rewards item on Brace
go_by map move on Leave
go_by event room on
go_by dice option on 'Throw the dice'
go_by event move on
go_by map option on
go_by shop room on
go_by shop ware on Brace
! find_region ware '*' Brace || fail "what was bought is still for sale"
played=$moves
press_key Escape
need_region quit
xdotool mousemove "$x" "$y" click --delay 0 1
await_exit

open_window "$game" --size 320x180 --record "$replay"
go_by shop continue
expect "the run goes on where it was left" "^$played\$" "$moves"
click deck
expect "with the reward and the purchase in the deck" '^7$' "$(count_regions item)"
press_key Escape
go_by map move on Leave
go_by rest room on
press_key Escape
click quit_to_title
go_by rest continue
go_by map option on Sleep
go_by combat room on
fight
expect "the run is won" '^victory$' "$state"
await_message 'Achieved: Landfall'
close_window

expect "the typed seed is the run's" '"seed": "42"' "$(head -n 1 "$replay")"
verify "$game" "$replay" "$scratch/run-2.jsonl" "$scratch/run-3.jsonl"
expect "the profile has the run, once" '"games": 1,.*"outcome": "won"' \
    "$("$build_dir/faro" profile "$game" --json)"
look "$game"
! find_region continue || fail "a finished run is offered to be continued"
