#!/usr/bin/env bash
# A race on a long track, with no kit: the terminal, and the mistakes that its author might make.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
race=$checkout/tests/window/race

play() {
    run 0 play "$race" --text --no-save --seed 1 < <(printf '%s\n' "$@")
}

run 0 test "$race"

# A line may give several picks. If one cannot be made, none is.
play "shift 2" "1 2 3" "2 2" "1 9" "1 2" "1 1" confirm "look boost" "1 2" go
has out "That is a number too many." "The number 2 is there twice." "There is no number 9 here; pick 1 to 6."
has out "Dash, Flat out went from your hand to your plan."
lacks out "There is no number 2" "so far Dash)"

# So it may by name. A name that is said twice means two cards.
play "shift 2" "dash flat" "dash flat out cruise" "flat out, flat out" "pick Dash flat out" confirm
has out 'There is no "flat" left to pick.' "That is a name too many." 'There is no "flat out" left'
has out "Dash, Flat out went from your hand to your plan."
lacks out "so far Dash)"
play "shift 2" "crawl crawl"
has out "so far Crawl, Crawl)"

# A move's description stands beside it, and can be looked up.
play "shift 2" "1 2" "1 1" confirm "look boost" "1 2" go
matches out '^ +1 +Boost +Take a heat'
matches out '^ +Boost +Take a heat'

# A grid that is too wide to draw names rows and columns, and has what marks its empty slots.
matches out '^ +38 Blue +row 2, column 1$'
matches out '^ +48 \. \[Hairpin\] +row 2, column 11$'
has out "Red went to row 1, column 8 of the track."

# A front end is told the title of a pick.
run 0 serve "$race" <<<$'{"op": "hello", "protocol": 1}\n{"op": "names", "category": "move"}'
matches out '"name": ?"to", ?"type": ?"number", ?"title": ?"gear"'

# mistake FILE OLD NEW MESSAGE
mistake() {
    rm -rf race
    cp -r "$race" race
    sed -i "s/$2/$3/" "race/$1"
    run 1 check race
    has err "$4"
    has out "1 error,"
}

mistake race.json '"it.driven"' '"players.driven"' 'or change each item in a "for_each"'
mistake tests/rules.json '"name": "three' '"scene": "drive", &' 'make {"do": {"goto": "drive"}} the first of its "steps"'
mistake tests/rules.json '"distance": 35' '"scene": "drive"' 'make {"do": {"goto": "drive"}} the first of its "steps"'
mistake table.json '"shift 1"' '"shift 1 2"' '"2" is one pick more than the move "shift" has'
mistake table.json '"shift 1"' '"shift gear"' 'pick is fixed, and "gear" can change'
mistake table.json ', "max": "finish"' '' '"distance" is no bar: give this widget a "max"'
mistake table.json '"max": "finish"' '"max": 0' 'expected a number above 0, or the name of a stat'
mistake table.json '"as": "bar", "max"' '"max"' '"max" is for a bar; add "as": "bar"'

run 0 fuzz "$race" --games 1 --max-moves 5 --check stats
matches out '^stats +0  \(no bar, and no stat that is modified'
