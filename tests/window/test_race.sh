#!/usr/bin/env bash
# A race on a long track: buttons with picks, bars with a goal, and areas that widgets share.
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"
race=("$source_dir/tests/window/race" --seed 1)

labels() {
    grep "^region $1 " "$scratch/last" | cut -d' ' -f5- | tr '\n' ';'
}

look "${race[@]}"
expect "a button with picks is on while those are legal" \
    '^on Shift 1;on Shift 2;on Shift 3;off Shift 4;$' "$(labels move)"
expect "what is shown for each seat says whose it is" 'You: Played;on Bot: Played;' "$(labels zone)"
expect "as does a bar" 'You: Distance;on Bot: Distance;' "$(labels stat)"
look "${race[@]}" --click move:4
expect "one that is off gives its reason" '^0 You cannot shift from 1 to 4\.$' "$moves $message"
look "${race[@]}" --click move:2
expect "a click makes the whole move" '^choice 1$' "$state $moves"
need_region item
expect "a choice from the hand leaves the upper half in sight" '^1$' "$((y > 120))"
look "${race[@]}" --key 3 --key 1 --key 2 --key 3 --key enter
expect "and so does a key" '^5$' "$moves"

look "${race[@]}" --bot steady --until drive
expect "buttons of one area share it" '^on Boost;on Go;$' "$(labels move)"
look "${race[@]}" --bot steady --until shift:2
expect "a scene that is entered from itself is reached anew" '^[345]$' "$moves"
"$program" "${race[@]}" --bot steady --until drive:99 --headless 2>"$scratch/errors" || true
expect "too high a count gets the highest" 'try a count up to [0-9]+, or another seed' "$(cat "$scratch/errors")"

cp -r "${race[0]}" "$scratch/bare"
rm "$scratch/bare/table.json"
look "$scratch/bare" --seed 1
expect "with no table, a track leaves room for what else is shared" '^3$' \
    "$(grep -cE '^region card .* (Hairpin|Sweeper|Chicane)$' "$scratch/last")"
look "$scratch/bare" --seed 1 --key 1 --key 2
expect "and the move is made from a list" '^choice 1$' "$state $moves"
