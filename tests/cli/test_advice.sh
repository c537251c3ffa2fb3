#!/usr/bin/env bash
# Hints in the terminal and in the protocol.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
oracle=$checkout/tests/window/oracle

# type_in SCENARIO LINES: the lines are separated by commas.
type_in() {
    run 0 play "$oracle" --text --no-save --seed 1 --scenario "$1" --record "$1.jsonl" <<<"${2//,/$'\n'}"
}

type_in open 2
mv open.jsonl unaided.jsonl
type_in open "hint,hint please,2"
has out "Hint: Grab Crown (type 2)." "Type hint alone."
cmp -s open.jsonl unaided.jsonl || complain "a hint altered the replay"
type_in several fill,h
matches out 'Hint: Pick .*, then Pick .*, then Confirm\.'
type_in mute hint
has out "This game gives no hints."
type_in blind hint
has out "Hint: Turn up a hidden card (type"
lacks out Crown

# A face-down card cannot be named or looked at, and a refusal does not list it.
type_in blind "crown,turn up crown,turn_up crown,turn_up #4,turn_up dragon,look 1,look 2"
same "$(grep -c "no legal move with what this seat can see" out)" 4
lacks out Crown lead Lead "The end"

# serve SCENARIO REQUEST FLAG...
serve() {
    run 0 serve "$oracle" --scenario "$1" --seed 1 "${@:3}" <<<"{\"op\": \"start\"}"$'\n'"{\"op\": \"advise\", \"game\": 1$2}"
}

serve open ', "playouts": 8' --seat 0
matches out '"advice": ?\[\{"move": ?"grab crown#'
serve blind '' --seat 0
matches out '"advice": ?\[\{"move": ?"turn_up \?veiled'
serve endless ', "playouts": 1000000, "milliseconds": 1'
has out '"advice"'
serve endless ', "seat": 1'
has out not_your_turn
serve mute ''
has out forbidden
serve open ', "playouts": 1'
has out bad_field
