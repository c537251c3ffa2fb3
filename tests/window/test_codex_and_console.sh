#!/usr/bin/env bash
# Looking things up, the console and the history, in the small game of tests/games/runs.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/tests/games/runs

labels_of() {
    printf '%s\n' "${regions[@]}" | sed -n "s/^$1 [^ ]* [^ ]* [^ ]* //p" | paste -sd ,
}

# type_text REGION TEXT: a field's label is what it holds.
type_text() {
    xdotool type --delay 0 -- "$2"
    until find_region "$1" on "$2"; do
        read_block
    done
    inputs_sent=$inputs_taken
}

command() {
    type_text command "$1"
    press_key Return
}

start_display 960x540
open_window "$game" --scenario started --size 960x540 --record "$scratch/run.jsonl" --open codex

expect "the codex starts with the cards, by title" '^Fling,Guard,Heirloom,' "$(labels_of entry)"
click entry on Guard
expect "a click opens the article" '^Guard$' "$(labels_of article)"
type_text search "RARE damage"
expect "every word must be in the title, facts or text, in any case" '^Smite$' "$(labels_of entry)"
xdotool key --delay 0 ctrl+u
type_text search gird
expect "a search turns to the section that has it" '^Girdle Girdle$' "$(labels_of entry) $(labels_of article)"
click close

press_key grave
expect "the console opens" '^console$' "$state"
command "gain smtie"
expect "a slip is answered, and is no move" "^0 .*smite" "$moves $(labels_of log)"
type_text command "gain gird"
press_key Tab
expect "Tab completes a name" '^gain girdle ?$' "$(labels_of command)"
press_key Return
expect "the move's signals are listed" '^1 [a-z_]+  [a-z]+=' "$moves $(labels_of log)"
command "set player gold 321"
expect "with the values before and after" 'stat=gold  before=100  after=321' "$(labels_of log)"
command "kill player"
until [[ $state == defeat ]]; do
    read_block
done
close_window

verify "$game" "$scratch/run.jsonl"
expect "the replay has the console's moves" '/gain small_run:girdle.*/set knight#' "$(tr -d '\n' <"$scratch/run.jsonl")"

look "$game" --open history
expect "a run with console moves is not in the history" '^history 0$' "$state $(count_regions game)"

{ echo 1 && printf 'end\n%.0s' {1..60}; } >"$scratch/idling"
"$build_dir/faro" play "$game" --text --scenario started --seed 1 <"$scratch/idling" >"$scratch/errors"
open_window "$game" --size 960x540 --open history
expect "one without them is, with what it held" '^Defeat .*Badge' "$(labels_of game) $(labels_of item)"
click section on Statistics
expect "and in the statistics" '^All games$' "$(labels_of group)"

echo '/set player dug 1' >"$scratch/moves"
open_window "$source_dir/tests/games/career" --seed 1 --size 960x540 --moves "$scratch/moves"
click move on Sift
skip_events
press_key Up
expect "a game with console moves announces no achievement" '^2 $' "$moves $message"
close_window
