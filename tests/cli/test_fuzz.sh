#!/usr/bin/env bash
# faro fuzz finds a planted bug and shrinks it, and the replay fails faro test until it is mended.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# copy_game ID: makes a copy with no tests, in the folder ID.
copy_game() {
    cp -r "$checkout/external/games/$1" .
    rm -r "$1/tests"
    mkdir "$1/tests"
}

# plant FILE OLD NEW
plant() {
    has "$1" "$2"
    local text
    text=$(<"$1")
    printf '%s\n' "${text/"$2"/"$3"}" >"$1"
}

# Beacon's last boss puts its junk into the deck, and not the discard pile.
copy_game beacon
sound='{"create": "soot", "to": "discard"}'
broken='{"create": "soot", "to": "deck"}'
plant beacon/enemies/gallery.json "$sound" "$broken"
run 1 fuzz beacon --scenario strong_climb --seed 3 --games 2 --check invariants --into beacon/tests --json
is_one_json_object
has out '"invariant": "beacon:junk_stays_in_the_fight"' '"from_save": true' '"repeats": true' \
    '"replay": "beacon/tests/junk_stays_in_the_fight.jsonl"'
found=$(grep -oE '"moves": [0-9]+' out | sed -n '1s/.* //p')
shrunk=$(moves_of beacon/tests/junk_stays_in_the_fight.jsonl | wc -l)
((found >= 200 && shrunk <= 12)) || complain "$found moves were shrunk to $shrunk"
run 1 test beacon
has err "junk_stays_in_the_fight.jsonl:$((shrunk + 1)): error: step $shrunk" "is broken for soot#"
plant beacon/enemies/gallery.json "$broken" "$sound"
run 0 test beacon --update
has out "kept $shrunk of its $shrunk moves"

# A fault, which a replay would otherwise record as a move like any other.
copy_game market
sound='{"gain": "blight", "player": "victims"}'
broken='{"create": {"blight": 60001}, "to": "discard"}'
plant market/cards.json "$sound" "$broken"
run 1 fuzz market --scenario duel --games 6
has out 'FAIL  faults: "play hex#' "market/cards.json:" "fuzz/faults-hex.jsonl: " "6 games"
mv out alone
mv fuzz/faults-hex.jsonl market/tests
run 1 fuzz market --scenario duel --games 6 --threads 3
cmp alone out || complain "threads change the report"
cmp fuzz/faults-hex.jsonl market/tests/faults-hex.jsonl || complain "threads change the replay"
run 1 fuzz market --scenario duel --games 1 --seed 2 --no-shrink
has out "after 14 moves" "fuzz/faults-hex-2.jsonl: 14 moves from the seed 2"
run 1 fuzz market --scenario duel --games 1 --seed 2 --from-seed
matches out "fuzz/faults-hex-3.jsonl: [1-9] moves from the seed"
run 1 test market
has err 'fails the check "faults"'
run 1 test market --update
plant market/cards.json "$broken" "$sound"
run 1 test market
run 0 test market --update
run 0 test market
plant market/cards.json "$sound" "$broken"
run 1 test market --update
has market/tests/faults-hex.jsonl '"check": "faults"'
sed -i '1s/"check": "faults"/"check": "omens"/' market/tests/faults-hex.jsonl
run 1 test market
has err 'no check "omens"'

# A rule test fails at the move that breaks an invariant, but not for its own position.
rm -r market/tests/*
plant market/cards.json "$broken" '{"create": "blight", "to": "discard"}'
cat >market/tests/hex.json <<'END'
{"scenario": "duel", "tests": [
  {"name": "honest", "steps": [{"do": [{"gain": "hex"}, {"move": "discard", "to": "hand"}, {"goto": "action_phase"}]},
    "play hex"], "over": false},
  {"name": "stacked", "steps": [{"do": [{"create": "hex", "to": "hand"}, {"goto": "action_phase"}]}, "play hex"],
   "over": false}
]}
END
run 1 test market
has err 'hex.json:3:5: error: after "play hex", the invariant' "is broken for blight#"
has out "1 passed, 1 failed"

# A mod can do away with an invariant.
mkdir lax
echo '{"id": "lax", "version": "1.0.0", "requires": {"market": "*"}}' >lax/pack.json
echo '{"patches": [{"invariant": "cards_are_conserved", "delete": true}]}' >lax/patches.json
run 1 fuzz market --scenario duel --games 2 --bot hexes --check invariants
run 0 fuzz market --scenario duel --games 2 --bot hexes --check invariants --mod lax

# Rescues take a fight that is always lost to a win.
fights=$(test_game fights)
run 0 fuzz "$fights" --scenario brute --games 8 --bot random --check zones --json
(($(value_of rescues) > 0)) || complain "there was no rescue"
run 0 fuzz "$fights" --scenario brute --games 8 --bot random --check zones --json --no-rescue
same "$(value_of rescues) $(value_of finished_games) $(value_of saves)" "0 8 0"
run 0 fuzz "$(test_game upgrades)" --games 1 --max-moves 5 --json
same "$(value_of moves)" 5

run 2 fuzz market --check savse
has err 'did you mean "saves"?'
run 2 fuzz market --check saves --skip saves
run 2 fuzz market --bot=coins{,,,,}
has err "no scenario has 5 seats"
run 2 fuzz market --bot cions
run 2 fuzz market --scenario dual
touch file
run 1 fuzz market --scenario duel --games 2 --bot hexes --check invariants --into file
has out "not written"
has err "file/cards_are_conserved.jsonl"
