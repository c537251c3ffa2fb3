#!/usr/bin/env bash
# faro balance, as a designer uses it. tests/unit/test_balance.c has the statistics.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
fights=$(test_game fights)
fight=("$fights" --scenario brute --bot eager)

# rows TABLE COLUMN...: checks the files of the last report, and leaves those cells in the file rows.
rows() {
    python3 "$checkout/tests/cli/balance_files.py" balance "$@" >rows || complain "its files are wrong"
}

# mod NAME CONTENT
mod() {
    mkdir -p "$1"
    echo "{\"id\": \"$1\", \"version\": \"1.0.0\", \"requires\": {\"fights\": \"*\"}}" >"$1/pack.json"
    echo "$2" >"$1/content.json"
}

# A card that is far too strong, and one that does nothing, are at the two ends, and only they stand out.
lopsided=(--mod "$checkout/tests/mods/lopsided")
run 0 balance "${fight[@]}" "${lopsided[@]}" --games 1000 --pairs 600
rows worth id verdict outlier
same "$(head -n 1 rows)" "lopsided:landslide helps strong"
same "$(tail -n 1 rows)" "lopsided:daydream harms weak"
same "$(grep -vc None rows)" 2
has out "strong lopsided:landslide" "balance/replays/1.jsonl" "the report is balance/index.html"
same "$(moves_of balance/replays/1.jsonl | head -n 1)" "battler:/add lopsided:landslide"
run 0 verify "$fights" "${lopsided[@]}" balance/replays/{1,2}{,-without}.jsonl

# An endless turn is found although it would kill the enemy first. A long one is not, and a loop of
# listeners is a fault. Hostile names stay text.
mod broken '{
  "cards": [
    {"id": "yo_yo", "title": "=HYPERLINK(\"x\"),@A1;+1\n-2\r=3", "cost": 0, "aim": "enemies",
     "play": [{"attack": 9}, {"defer": {"move": "self", "to": "hand"}}]},
    {"id": "long", "title": "</title></svg><script>alert(1)</script>", "cost": 0, "values": {"left": 150},
     "description": "\" onmouseover=\"alert(2)", "type": "'\''<img src=x>'\''",
     "play": [{"add": "left", "amount": -1}, {"if": "left > 0", "do": {"defer": {"move": "self", "to": "hand"}}}]},
    {"id": "spiral", "title": "<!-- &amp; %s%n", "play": "spin"}],
  "actions": {"spin": [{"block": 1}, "spin"]},
  "patches": {"enemy": "brute", "set": {"title": "<style>*{display:none}</style>"}}}'
run 1 balance "${fight[@]}" --mod broken --only broken --games 20 --pairs 20
matches err 'error: games faulted, one with the seed [0-9]+: .*"broken:spiral"'
rows findings finding id replay
same "$(sort rows | cut -d ' ' -f 1,2)" $'endless broken:yo_yo\nfault broken:spiral'
has out "A turn need never end: after 200 moves" 'involved: card "broken:spiral"' "count in no worth"
endless=balance/$(sed -n 's/^endless [^ ]* //p' rows)
(($(moves_of "$endless" | grep -c 'play .*yo_yo') > 190)) || complain "the replay shows no loop"
same "$(echo balance/replays/*)" "balance/replays/1.jsonl balance/replays/2.jsonl"
run 0 verify "$fights" --mod broken balance/replays/*

# With and without a mod, and a sweep whose mods can be played.
mod sharper '{"patches": {"card": "jab", "set": {"values.damage": 30}}}'
run 0 balance "${fight[@]}" --games 60 --against-mod sharper --sweep card/jab/values.damage=30,0..6:6 --json
is_one_json_object
rows changes measure swept verdict change variant
matches rows '^score None higher .* with sharper$'
has rows "score 0 lower" "score 6 same 0 "
same "$(awk '/^score 30/ { print $4 }' rows)" "$(awk '/^score None/ { print $4 }' rows)"
has balance/index.html "No endless turn or fault was found" 'id="sweep"' 'id="comparison"' "<polyline"
run 0 show "$fights" jab --mod balance/sweep/30
has out 30

# The plain games are those of faro sim. With no kit, each seat has its rate.
run 0 sim market --bot coins --bot scribes --games 20 --seed 7 --json
wins=$(grep -oE '"wins": [^]]*' out | tr -dc '0-9,')
run 0 balance market --bot coins --bot scribes --games 20 --seed 7 --only manor --only hex --pairs 4
rows wins wins
same "$(paste -sd , rows)" "$wins"
has out "As a gift" "As a ware" "Encounters and damage are left out"
run 0 balance wager --games 2 --only locket --pairs 3
has out "more pairs than the 2 plain games" "wager:locket" "Damage is left out"

# A run takes its characters in turn, and a card is measured only with one who can be offered it.
run 0 balance beacon --bot eager --games 6 --pairs 6 --only flashpoint --only seawater
has out "character=keeper" "character=ferrywoman" "1 is not measured" seawater
rows worth id pairs
same "$(cat rows)" "beacon:flashpoint 3"

# A game that says nothing still gets a report, which does not become its content.
run 0 new game lanes --template lanes
cd lanes
run 0 balance . --games 30 --pairs 20
run 2 balance . --into report
cd ..
has err 'this lies in the pack "lanes"'
has lanes/.balance/notes.csv "what a player loses by never picking it" "The game has no stages"
matches lanes/.balance/worth.csv '^faro:picks,card,lanes:beetle,Beetle,,[^,]*,[1-9][0-9]+,0,[1-9]'
run 0 check lanes

# Ctrl-C leaves a partial report.
status=0
python3 "$checkout/tests/cli/stop_on_terminal.py" "$build/faro" balance "$fights" --scenario brute \
    --bot search:20 --games 100000 --threads 1 >out || status=$?
same "$status" 1
has out "This report is partial" "the same command carries it on"
has balance/index.html 'class="partial"'
has balance/balance.json '"partial": true'
[[ -s balance/unfinished.txt ]] || complain "nothing was kept"

# refused MESSAGE ARGUMENT...
refused() {
    run 2 balance "${fight[@]}" --into refused "${@:2}"
    has err "$1"
}

refused 'did you mean "jab"?' --only jabb
refused 'it has wins, evaluation, stage, moves, hp, turns' --score health
refused 'give one bot for all' --bot eager
refused 'games and pairs go from 1 to 1000000' --games 1000001
refused '--by needs NAME=VALUES' --by character
refused 'KIND/ID/PATH=VALUES' --sweep jab=1..2
refused 'a rising range' --sweep card/jab/cost=3..1
refused 'at most 40 values' --sweep card/jab/cost=0..9000000000000:0.000001
[[ ! -e refused ]] || complain "a refusal made a folder"
refused 'there is no scenario "brute" in "' --against market
refused "has no \"values.damge\"" --sweep card/jab/values.damge=1
refused 'did you mean "jab"?' --sweep card/jabb/cost=1
run 1 balance "${fight[@]}" --into out/report
has err "cannot make this folder"

mod slips '{"studies": [{"id": "a", "things": "hp", "give": "play", "options": {"hp": 1}}, {"id": "b", "withhold": "/add"}]}'
run 1 check "$fights" --mod slips
has err '"things" must give definitions or entities' "a console move whose one pick is a definition" \
    '"hp" is not an option' 'such a study needs "things"'

# The manual's example.
mkdir manual
echo '{"id": "manual", "version": "1.0.0", "requires": {"lanes": "*"}}' >manual/pack.json
extract balance manual
run 0 balance lanes --mod manual --games 10 --pairs 2
has out "Extra bugs: worth in Lead in life"
lacks out "never picking it" "no stages"
