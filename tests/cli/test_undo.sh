#!/usr/bin/env bash
# Undo in the terminal, and what the replay, the autosave and the profile make of it.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
game=$(test_game takeback)

type_in() {
    run 0 play "$game" --text --bot human --bot echo "${@:2}" <<<"${1//,/$'\n'}"
}

# The bot answers two taps with two of its own and a pass.
type_in "undo,tap,tap,pass,undo,redo,u,undo,roll,undo,redo" --seed 1 --record game.jsonl
has out "There is no move to undo." "4 moves were taken back." "4 moves were made again." \
    "1 move was taken back." "That cannot be undone: a die was rolled" "There is no move to redo."
same "$(moves_of game.jsonl | tr '\n' ,)" "tap,tap,pass,tap,tap,pass,undo 4,redo 4,undo 4,undo 1,roll,"
run 0 verify "$game" game.jsonl
run 0 saves "$game"
has out "2 moves" "1 save in"
run 0 profile "$game" --json
matches out 'taps": 1[,}]'

# An undo that is the last move is saved too, and none goes back past a save but for open picks.
type_in "undo,tap,lay_two,sun,moon,undo" --continue
has out "There is no move to undo."
type_in "undo,undo,undo" --continue --record rest.jsonl
same "$(moves_of <(tail -n +2 rest.jsonl) | tr '\n' ,)" "undo 1,undo 1,"
run 0 verify "$game" rest.jsonl
run 0 saves "$game"
has out "3 moves" "1 save in"
