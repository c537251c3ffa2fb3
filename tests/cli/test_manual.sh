#!/usr/bin/env bash
# The JSON examples of the manual make up one pack, which must load cleanly and do what the pages
# say. Then the slips of someone who is learning from them must each get a message that helps.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

mkdir -p manual/tests mod
echo '{"id": "manual", "version": "1.0.0", "requires": {"counters": "*"}}' >manual/pack.json
for page in content abilities scenes expressions battler cards statuses relics creatures counters stats text; do
    extract "$page" manual
done
extract rule-tests manual/tests
cp "$checkout"/tests/cli/manual_{,fight_}claims.json manual/tests

run 0 check manual
warns_only_of_reach
run 0 record manual --scenario alley --bot eager --seed 1 --out manual/tests/report.jsonl
run 0 test manual
has out "a jab is stronger against the vulnerable" "a bar keeps its ratio"

echo '{"id": "mod", "version": "1.0.0", "scenario": "nowhere"}' >mod/pack.json
run 1 check manual --mod mod
has err 'there is no scenario "nowhere"'

# slip STATUS CONTENT MESSAGE
slip() {
    echo "$2" >manual/slip.json
    run "$1" check manual
    has err "$3"
}

slip 1 '{"relics": {"a": {"on": {"died": {"of": "any", "block": 1}}}}}' 'has its actions under "do"'
slip 1 '{"relics": {"a": {"on": {"attack_dealt": {"add": 1}}}}}' 'but a point for "intercept"'
slip 1 '{"relics": {"a": {"intercept": {"attacked": {"add": 1}}}}}' 'but a signal for "on"'
slip 1 '{"relics": {"a": {"intercept": {"attack": {"add": 1}}}}}' "is intercepted at attack_taken, "
slip 1 '{"relics": {"a": {"intercept": {"set": {"add": 1}}}}}' '"set" cannot be intercepted'
slip 1 '{"cards": {"a": {"play": {"summon": "jab"}}}}' 'expected an ally or enemy, but "jab" is a card'
slip 1 '{"cards": {"a": {"effects": {"cost": 1}}}}' 'does not have the stat "cost"'
slip 1 '{"cards": {"a": {"playable": "hp not in [1]"}}}' 'as in "not x in list"'
slip 1 '{"streams": {"a": {"seed": 1}}}' 'a stream has no field "seed"'
slip 0 '{"cards": {"a": {"play": {"create": "rat", "to": "hand"}}}}' "never holds an enemy"
slip 0 '{"cards": {"a": {"play": {"move": "self", "to": "enemies"}}}}' "never holds a card"

slip 0 '{"cards": {"a": {"play": {"block": "position"}}}}' 'has left the hand when its "play" runs'
slip 0 '{"cards": {"a": {"play": {"discard": "left + right"}}}}' '"intercept": {"play_card"'
slip 0 '{"relics": {"a": {"on": {"card_playing": {"block": "card.position"}}}}}' '"to": "card.position"'
slip 0 '{"cards": {"a": {"on": {"attacked": {"of": "any", "if": "cause == self", "do": {"draw": 1}}}}}}' 'add "in": "playing"'
slip 0 '{"enchantments": {"a": {"host": "card", "intercept": {"block": {"if": "owner == cause", "add": 1}}}}}' 'add "in": "playing"'
slip 0 '{"cards": {"a": {"description": "{cost.description}"}}}' 'a number has no "description"'
slip 1 '{"cards": {"a": {"play": {"run": "jab.play"}}}}' "expected an entity"

# The cookbook passes the tests of the game that it is taken from.
mkdir cookbook
cp -r "$(test_game hard_cards)"/{pack.json,yard.json,tests} cookbook
extract cookbook cookbook
run 0 test cookbook
same "$(cat err)" ""

# The pages on runs make up a second game, which a bot can play.
mkdir -p journey/tests
echo '{"id": "journey", "version": "1.0.0", "requires": {"runs": "*"}}' >journey/pack.json
for page in runs map rewards events; do
    extract "$page" journey
done
cp "$checkout/tests/cli/manual_run_claims.json" journey/tests
run 0 check journey
warns_only_of_reach
run 0 test journey
run 0 sim journey --bot random --games 200 --seed 1 --json
same "$(value_of faults)" 0

# An act is not lost behind a gap in the numbers.
mkdir -p gap/tests
cp journey/*.json gap
echo '{"acts": {"sky": {"number": 5}}}' >gap/sky.json
echo '{"name": "a gap", "options": {"character": "smith"}, "steps": [{"do": ["next_act", "next_act"]}],
       "expect": {"act.number": 5}, "over": false}' >gap/tests/gap.json
run 0 test gap

# Content for tests is there only for them.
mkdir journey/tests/content
echo '{"enemies": {"dummy": {"max_hp": 1}}}' >journey/tests/content/dummy.json
echo '{"name": "a dummy", "steps": [{"do": {"summon": "dummy"}}], "expect": {"dummy.hp": 1}}' >journey/tests/dummy.json
run 0 test journey
echo '{"encounters": {"drill": {"summons": ["dummy"]}}}' >journey/drill.json
run 1 check journey
has err "only with the content of its tests" "drill.json:1"

# A room that is cut off from the map is reported, at load if that can be known.
echo '{"cards": {"a": {"play": {"transform": "ways", "into": "treasure"}}}}' >journey/drill.json
run 0 check journey
has err 'drill.json:1: warning: "transform" makes a room' 'use "transform_room"'
mkdir -p dead_end/tests
echo '{"id": "dead_end", "version": "1.0.0", "requires": {"small_run": "*"}}' >dead_end/pack.json
echo '{"cards": {"quake": {"play": {"destroy": "ways"}}}}' >dead_end/cards.json
echo '{"name": "a dead end", "scenario": "started", "over": false,
       "steps": ["travel fight", "/give quake", "play quake"]}' >dead_end/tests/map.json
run 1 test "$(test_game runs)" --mod dead_end
has err ways_lead_on

# Where a card and a relic share an id, the zone says which is created.
echo '{"cards": {"twin": {"play": {"create": "twin", "to": "hand"}}}, "relics": {"twin": {}}}' >journey/drill.json
run 0 check journey
warns_only_of_reach
