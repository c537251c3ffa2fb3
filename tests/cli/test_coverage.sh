#!/usr/bin/env bash
# What faro coverage counts as reached, and how it reports the rest.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

reach=$(test_game reach)

missed() {
    sed -n '/^Never reached/,/^$/s/.*: [a-z]* //p' out | LC_ALL=C sort | xargs
}

near_misses="no_action no_aura no_buried no_dear no_ghost no_ghost.no_wail no_guard no_listener"
near_misses+=" no_preview no_shown no_sleeper no_trinket rat.no_rage"

run 0 coverage "$reach" --games 20
same "$(missed)" "$near_misses"
has out "20 games of alley" "1 rule test" "reach.json:9:12: card no_dear" "card jab: on card_exhausted"
matches out '^card +5 +3 +8$'
lacks out "no_dear: play"
cp out alone
run 0 coverage "$reach" --games 20 --threads 3
cmp alone out || complain "threads change the report"

run 0 coverage "$reach" --games 20 --no-tests
same "$(missed)" "$near_misses tested"
run 0 coverage "$reach" --no-games --kind card
same "$(missed)" "blank buried jab no_buried no_dear no_shown"
run 0 coverage "$reach" --games 20 --scenario alley --scenario crypt --bot random --kind enemy --strict
has out "20 games of alley" "20 games of crypt"
run 1 coverage "$reach" --games 20 --kind enemy --kind move --strict --json
is_one_json_object
has out '"error": "3 definitions were never reached"' '"id": "reach:rat.no_rage"' '"line": 29'
lacks out no_dear

run 0 coverage market --games 5 --bot coins
run 2 coverage market --bot coins --bot coins --bot coins
has err "has 2 seats"
run 2 coverage "$reach" --kind crad
has err 'did you mean "card"'
run 2 coverage "$reach" --scenario alley --scenario cript
has err 'did you mean "crypt"'
run 2 coverage "$reach" --bot eagre
run 2 coverage "$reach" --no-games --no-tests

mkdir -p mod/tests/content
echo '{"options": [{"id": "prop"}]}' >mod/tests/content/prop.json
echo '{"id": "mod", "version": "1.0.0", "requires": {"reach": "*", "battler": "*", "runs": "*"}}' >mod/pack.json
echo '{"kinds": {"note": {"coverage": false}}, "notes": [{"id": "margin"}], "events": [{"id": "door", "pages": [
    {"id": "hall", "choices": {"knock": {"next": "door.porch", "catches": ["splinter"]}, "leave": {}}}, {"id": "porch"}, {"id": "attic"}]}],
    "options": [{"id": "splinter", "host": "option", "do": {"add": "gold"}}],
    "scenarios": [{"id": "visit", "players": ["hero"], "scene": "idle"}],
    "scenes": [{"id": "idle", "moves": {"id": "visit", "do": {"start_event": "door"}}}]}' >mod/door.json
echo '{"name": "knocking", "scenario": "visit", "steps": ["visit", "choose door.hall.knock"], "over": false}' >mod/tests/door.json
run 0 coverage "$reach" --mod ./mod/ --no-games --kind event --kind page --kind option --kind note
same "$(missed)" "door.attic door.hall.leave"
sed -i 's/false/true/' mod/tests/door.json
run 1 coverage "$reach" --mod mod --no-games
has err "1 rule test failed"

echo '{"signals": {"rung": {"fields": ["times"], "reaches": "times"}}}' >mod/bell.json
run 1 check "$reach" --mod mod
has err '"reaches" must name a field'
