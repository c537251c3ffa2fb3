#!/usr/bin/env bash
# faro test: golden replays, --update, mods, JUnit XML, coverage and faro_add_tests.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# write FILE TEXT
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "$2" >"$1"
}

# rules DAMAGE [CARD_KEYS] [SETUP_ACTION]: the rat dies of four jabs that deal 3.
rules() {
    write duel/duel.json '{
      "players": [{"id": "hero", "max_hp": 30, "starting_deck": {"jab": 2}}],
      "cards": [{"id": "jab", "cost": 1, "aim": "enemies", "play": [{"attack": '"$1"'}]'"${2:-}"'},
                {"id": "spare", "cost": 0, "play": {"block": 1}}],
      "enemies": [{"id": "rat", "max_hp": 12, "moves": {"bite": {"do": {"attack": 2}}}}],
      "scenarios": [{"id": "alley", "players": ["hero"], "scene": "combat",
                     "setup": ['"${3:-}"'{"summon": "rat"}]}]}'
}

# xml EXPRESSION: prints it, of the parsed results.xml as `root`.
xml() {
    /usr/bin/python3 -c "import xml.etree.ElementTree as tree
root = tree.parse('results.xml').getroot()
print(ascii($1))"
}

fight=duel/tests/fight.jsonl
write duel/pack.json '{"id": "duel", "version": "1.0.0", "requires": {"battler": "*"}, "limits": {"steps": 1000}}'
rules 3
write duel/tests/rules.json '{"name": "the hero starts whole", "expect": {"hp": 30}}'
run 1 test duel --require-both
has err '"duel" has no golden replays'

# A declared replay fails until it is recorded, and is then the one that faro record writes.
write duel/tests/replays.json '{"replays": [{"name": "fight", "seed": 5, "bots": ["eager"]}]}'
run 1 test duel
has err "replays.json:1:14: error: $fight has not been recorded"
run 0 test duel --update
has out "NEW   $fight: 5 steps, and seat 0 won" "1 golden replay written"
run 0 record duel --bot eager --seed 5 --out recorded.jsonl
same "$(cat $fight)" "$(cat recorded.jsonl)"
run 0 test duel --require-both
has out "ok    $fight" "2 passed, 0 failed"
run 0 test duel --update
has out "0 golden replays written"

# A checkout with CRLF line ends has nothing to update.
sed -i 's/$/\r/' $fight duel/duel.json
cp $fight crlf.jsonl
run 0 test duel --update
has out "0 golden replays written"
same "$(cat $fight)" "$(cat crlf.jsonl)"
for damage in 2 3; do
    rules $damage
    run 0 test duel --update
    same "$(grep -vc $'\r$' $fight)" 0
done

# A rule test starts from a step of a replay, though the rules and the serial numbers have changed.
# starts STATUS KEYS
starts() {
    write duel/tests/report.json "{\"name\": \"reported\", $2}"
    run "$1" test duel --filter reported
    rm duel/tests/report.json
}
write duel/tests/report.json '{"name": "reported", "replay": "fight.jsonl", "winners": [0]}'
/usr/bin/python3 -m zipfile -c duel.zip duel
run 0 test duel.zip --filter reported
rules 4 '' '{"create": "spare", "to": "exhaust"}, '
starts 0 '"replay": "fight.jsonl", "step": 1, "steps": ["play jab rat"], "expect": {"rat.hp": 4}'
starts 1 '"replay": "fight.jsonl", "over": true'
has err "step 5 of $fight (play jab" "is refused"
starts 1 '"replay": "fight.jsonl", "step": 6, "over": true'
has err "ends at step 5"
starts 1 '"replay": "lost.jsonl", "over": false'
has err "duel/tests/lost.jsonl" "cannot be read"
starts 1 '"replay": "../../recorded.jsonl", "over": true'
has err "in the folder of this file"
starts 1 '"replay": "fight.jsonl", "seed": 2, "over": true'
has err '"seed" does not go with "replay"'
starts 1 '"step": 1, "over": false'
has err 'did you mean "steps"'
rules 3

# What the replay reaches counts as reached.
run 1 test duel --strict
has out "duel/duel.json:4:24: card spare"
lacks out "card jab"
run 0 test duel --coverage --filter whole
has out "card jab"

# A description changes no game. A rule does, and the moves are kept as long as they are legal.
rules 3 ', "description": "A jab."'
run 0 test duel
lacks err changed
run 0 test duel --update
has out "the same game, written again"
rules 2
run 1 test duel --junit results.xml
has err "$fight:2: error: step 1 (play jab"
has out "record the replays again with --update"
same "$(xml "root.find('.//failure').get('message')[:6]")" "'step 1'"
same "$(xml "[root.get('failures'), root.find('.//failure/..').get('file')]")" "['1', '$fight']"
run 0 test duel --update
has out "kept 5 of its 5 moves" "bots made 3 more" "now:    8 steps, and seat 0 won"
same "$(moves_of $fight | head -n 5)" "$(moves_of recorded.jsonl)"
rules 6
run 0 test duel --update --json
is_one_json_object
has out '"change": "changed", "old_steps": 8, "kept_steps": 2, "steps": 2, "refusal": "step 3 (end_turn)'

# One more entity shifts the serial numbers, and the moves are still kept.
rules 6 '' '{"create": "spare", "to": "exhaust"}, '
run 0 test duel --update
has out "kept 2 of its 2 moves"

# --update records nothing while a rule test fails, even one that the filter leaves out; nor a fault.
cp $fight before.jsonl
rules 3
sed -i s/30/31/ duel/tests/rules.json
run 1 test duel --update --filter fight
has err "expected hp to be 31, but it is 30" "no golden replay was updated"
sed -i s/31/30/ duel/tests/rules.json
rules '3}, {"repeat": 2000, "do": {"block": 1}'
run 1 test duel --update
has err "faults, so nothing is recorded"
same "$(cat $fight)" "$(cat before.jsonl)"

# A replay follows its declaration.
rules 3
run 0 test duel --update
sed -i 's/"seed": 5/"seed": 6, "moves": 3/' duel/tests/replays.json
run 1 test duel
has err "another scenario, seed or options"
run 0 test duel --update
has out "kept 0 of" "3 steps, and play stopped"
sed -i 's/"moves": 3/"moves": 4/' duel/tests/replays.json
run 1 test duel
has err "has 3 steps, which is fewer"
run 0 test duel --update
has out "kept 3 of its 3 moves"

# refuses REPLAY TEXT
refuses() {
    write duel/tests/wrong.json "{\"replays\": [$1]}"
    run 1 test duel --update
    has err "wrong.json:1:" "$2"
    rm duel/tests/wrong.json
}
refuses '{"name": "../fight"}' "names the replay's file"
refuses '{"name": "Fight"}' "is declared at duel/tests/replays.json:1 already"
refuses '{"name": "new", "bot": "eager"}' 'did you mean "bots"'
refuses '{"name": "new", "bots": ["eagre"]}' 'did you mean "eager"'
refuses '{"name": "new", "bots": ["eager", "eager"]}' "has 1 seat"
refuses '{"name": "new", "scenario": "aley"}' 'did you mean "alley"'
refuses '{"name": "new", "options": {"luck": 1}}' luck

# A file needs no declaration. One that is damaged fails, and is not written over.
sed '3s/{/<<<<<<< /' recorded.jsonl >duel/tests/report.jsonl
run 1 test duel --update
has err "report.jsonl:3:" "delete the file"
has duel/tests/report.jsonl '<<<<<<<'

# Nor can its moves be made again, so their loss is told, and that of all is refused.
# by_hand MOVE...
by_hand() {
    rules 3
    run 0 play duel --text --no-save --seed 5 --record duel/tests/report.jsonl < <(printf '%s\n' "$@")
    cp duel/tests/report.jsonl before.jsonl
    rules 3 ', "unplayable": true'
}
by_hand "play jab" end_turn
run 1 test duel/tests/report.jsonl --update
has err "none of its moves can be kept" "step 1 (play jab"
cmp before.jsonl duel/tests/report.jsonl
by_hand end_turn "play jab"
run 0 test duel/tests/report.jsonl --update
has err "warning: 1 of its 2 moves cannot be kept, so it ends early"
cp recorded.jsonl duel/tests/report.jsonl
run 0 test duel/tests/report.jsonl --update
has err 'the bot "eager" plays the rest'
rules 3

# A replay under another name is not passed over, unless it is a copy that was set aside.
for name in run.json run.replay run run.jsonl.txt; do
    cp recorded.jsonl duel/tests/$name
    run 1 test duel
    matches err "tests/$name:.* replay, .* in \.jsonl"
    rm duel/tests/$name
done
cp recorded.jsonl duel/tests/report.jsonl
cp recorded.jsonl duel/tests/report.jsonl.orig
write duel/tests/notes.txt "Each faro-replay here was played by hand."
run 0 test duel
has out "3 passed"

# With a mod, its tests run and the game's are skipped aloud. --all tries those too.
write fury/pack.json '{"id": "fury", "version": "1.0.0", "requires": {"duel": "*"}, "optional": {"calm": "*"}}'
write fury/patches.json '{"patches": {"enemy": "rat", "set": {"max_hp": 15}}}'
write fury/tests/with/calm/replays.json '{"replays": [{"name": "both"}]}'
write fury/tests/all.json '{"tests": [{"name": "a tough rat", "expect": {"rat.hp": 15}}], "replays": [{"name": "tough"}]}'
write calm/pack.json '{"id": "calm", "version": "1.0.0", "requires": {"duel": "*"}}'
write calm/patches.json '{"patches": {"enemy": "rat", "set": {"moves.bite.do": {"attack": 1}}}}'
run 0 test duel --mod fury --update
has out 'skip  1 rule test of duel: written without the mod "fury"' "skip  2 golden replays of duel" \
    'skip  fury/tests/with/calm: the pack "calm" is not loaded' "2 passed, 0 failed, 4 skipped"
run 1 test duel --mod fury --all
has out "FAIL  $fight" 'skip  1 rule test of duel: written without the patches of "fury"'
run 2 test duel --mod fury --all --update

# A mod, or a file or folder of tests, can stand in place of the game.
run 0 test duel/tests/rules.json
same "$(cat out)" $'ok    the hero starts whole\n1 passed, 0 failed'
cd duel
run 0 test tests/fight.jsonl
has ../out "ok    " "1 passed"
cd tests
run 0 test rules.json
has ../../out "the hero starts whole" "1 passed"
run 0 test .
has ../../out "the hero starts whole" "fight.jsonl"
cd ../..
run 1 test duel/tests/replays.json
has err "duel/tests/replays.json has no test that can be run"
run 2 test duel duel/tests/rules.json
has err "in place of the game"
mkdir -p shelf/games
cp -r duel shelf/games
run 0 test fury --external shelf
has out "2 passed, 0 failed, 4 skipped"
run 0 test fury/tests/all.json --external shelf
same "$(cat out)" $'ok    a tough rat\n1 passed, 0 failed'
run 0 test fury/tests/ --external shelf --filter tough.
has out "ok    fury/tests/tough.jsonl" "1 passed"

# A scenario among its tests does not make a mod a game, nor does any in a folder of mods.
mkdir -p shelf/mods
for file in staged/tests/content/bout.json shelf/mods/staged/bout.json; do
    mod=${file%%staged*}staged
    write "$mod/pack.json" '{"id": "staged", "version": "1.0.0", "requires": {"duel": "*"}}'
    write "$file" '{"scenarios": {"bout": {"scene": "still"}},
        "scenes": {"still": {"moves": [{"id": "leave", "do": {"end_game": "players"}}]}}}'
    write "$mod/tests/replays.json" '{"replays": [{"name": "bout", "scenario": "bout"}]}'
    run 0 test "$mod" --external shelf --update
    has "$mod/tests/bout.jsonl" '"game": "duel"'
    rm -r "$mod"
done

# A game that is built on another leaves that one's replays alone.
write sequel/pack.json '{"id": "sequel", "version": "1.0.0", "requires": {"duel": "*"}, "scenario": "alley"}'
cp fury/patches.json sequel
write sequel/tests/replays.json '{"replays": [{"name": "again"}]}'
run 0 test sequel --external shelf --update
has out 'skip  2 golden replays of duel: written without the game "sequel"' "1 golden replay written"
same "$(diff -r duel shelf/games/duel)" ""

# Each replay is played with its own packs, whatever else is loaded.
run 0 test duel --mod fury --mod calm --update
has out "ok    fury/tests/tough.jsonl" "NEW   fury/tests/with/calm/both.jsonl" "1 golden replay written"
has fury/tests/with/calm/both.jsonl '"id": "calm"'
cp fury/tests/with/calm/both.jsonl fury/tests/copy.jsonl
run 0 test duel --mod fury --mod calm --filter copy
rm -r calm
run 1 test duel --mod fury --filter copy
has err calm "the packs of this replay cannot be loaded"
rm fury/tests/copy.jsonl

# The XML is valid whatever the text, and is not green when the content does not load.
write duel/tests/$'odd\xff&.json' '{"name": "<a> & \"b\" ]]> \u0001\uffff\n灯", "expect": {"hp": 1}}'
run 1 test duel --junit results.xml
same "$(xml "root.find('.//failure/..').get('name')")" \
    "'<a> & \"b\" ]]> \\ufffd\\ufffd\\n\\u706f'"
same "$(xml "root.find('.//failure').get('message')")" "'expected hp to be 1, but it is 30'"
write duel/tests/$'odd\xff&.json' '{'
run 1 test duel --junit results.xml
same "$(xml "[root.get('errors'), len(root.findall('.//error'))]")" "['1', 1]"
rm duel/tests/odd*
run 0 test duel --mod fury --junit results.xml
same "$(xml "[root[0].get('skipped'), len(root.findall('.//skipped'))]")" "['4', 4]"
run 1 test duel --junit duel
has err "cannot write duel"

# A user's project, with a copy of the module as an install would leave it.
cp "$checkout/tools/cmake/FaroTests.cmake" .
write CMakeLists.txt 'cmake_minimum_required(VERSION 3.25)
project(mine NONE)
enable_testing()
include(./FaroTests.cmake)
faro_add_tests(duel GAME duel REQUIRE_BOTH JUNIT duel.xml)
faro_add_tests("a mod" GAME duel MODS fury)'
faro=cmake run 0 -S . -B "my build" "-DFARO_PROGRAM=$build/faro"
rules 4
faro=ctest run 8 --test-dir "my build"
has out "2 tests failed out of 2"
has "my build/duel.xml" "<failure" "file=\"$fight\"" "$fight:2: error"
lacks "my build/duel.xml" "$scratch"
faro=cmake run 0 --build "my build" --target faro_update_goldens
faro=ctest run 0 --test-dir "my build"
