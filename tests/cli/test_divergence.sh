#!/usr/bin/env bash
# Explaining why a replay fails, faro diff and faro trace.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# ---- One card of Beacon ----

run 0 record beacon --bot climber --seed 8 --out run.jsonl
head -n 30 run.jsonl >start.jsonl
echo '{"end": "stopped", "steps": 29, "winners": []}' >>start.jsonl
line=$(grep -n -m 1 '"move": "play oar#' start.jsonl | cut -d: -f1)
cp -r "$checkout/external/games/beacon" copy
sed -i 's/"damage": 5, "splash": 2/"damage": 6, "splash": 2/' copy/cards/starting.json
run 1 verify copy start.jsonl
has err "start.jsonl:$line: error: step $((line - 1)) (play oar#"
matches err 'the field [a-z_]+#[0-9]+\.hp \([0-9]+ before\): recorded [0-9]+, actual [0-9]+$'
matches err 'the event attacked: recorded \(.*amount=[0-9]+.*\), actual \(.*amount=[0-9]+.*\)'
matches err 'starting.json:[0-9]+: error: the card "beacon:oar" has changed .* involved in this step'
same "$(grep -c 'since the replay was made,\|error: the .* since' err)" 1

# ---- A small game, in which every number is known ----

mkdir -p duel/art unused
echo '{"id": "duel", "version": "1.0.0", "requires": {"battler": ">=1.0.0"}}' >duel/pack.json
cat >duel/rules.json <<'END'
{"cards": [
  {"id": "jab", "title": "Jab", "type": "attack", "cost": 0, "aim": "enemies", "art": "art/a.svg",
   "values": {"damage": 4}, "description": "Deal {damage} damage.",
   "play": [{"attack": "damage"}]},
  {"id": "expose", "type": "skill", "cost": 0, "aim": "enemies", "play": {"apply": "open", "target": "target"}},
  {"id": "spare", "type": "skill", "cost": 1, "play": {"block": 3}}],
 "statuses": [{"id": "open",
   "intercept": {"attack_taken": {"multiply": 2}},
   "on": {"damaged": {"block": 1}}}],
 "enemies": [{"id": "maw", "max_hp": 30, "moves": {"wait": {"do": {"block": 1}}}}],
 "players": [{"id": "hero", "max_hp": 20}],
 "theme": {"colours": {"accent": "#102030"}},
 "scenarios": [{"id": "fight", "players": ["hero"], "scene": "combat", "setup": [
   {"summon": "maw"},
   {"create": "jab", "to": "draw"},
   {"create": "expose", "to": "draw"}]}]}
END
echo '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>' | tee duel/art/{a,b}.svg >/dev/null

# record FILE MOVE...
record() {
    local file=$1
    shift
    run 0 play duel --text --no-save --seed 1 --record "$file" < <(printf '%s\n' "$@")
}
record fight.jsonl "play expose" "play jab" end_turn
record other.jsonl "play expose" end_turn
record short.jsonl "play expose"

# edit SED_SCRIPT: copies the game to "edited", with a change.
edit() {
    rm -rf edited
    cp -r duel edited
    sed -i "$1" edited/rules.json
    ! cmp -s {duel,edited}/rules.json || complain "$1 changes nothing"
}

edit 's/"damage": 4/"damage": 5/; s/"block": 3/"block": 4/; s/"id": "expose",/& "tags": ["x"],/'
run 1 verify edited fight.jsonl --json
is_one_json_object
has out '"verdict": "differs", "step": 2, "line": 3' \
    '"fields": [{"name": "maw#3.hp", "before": "30", "recorded": "22", "actual": "20"}]' \
    '{"name": "damaged", "recorded": "maw#3 source=hero#2 dealt=8", "actual": "maw#3 source=hero#2 dealt=10"}'
same "$(grep -oE '"name": "duel:[a-z]+", "change": "changed", "involved": "[a-z_]+"' out | cut -d'"' -f4,12 | xargs -0)" \
    $'duel:jab"in_step\nduel:expose"earlier\nduel:spare"not_seen'

edit 's/"multiply": 2/"multiply": 3/'
run 1 verify edited fight.jsonl
has err 'the status "duel:open" has changed since the replay was made, and is involved in this step'
edit 's/"cost": 0, "aim": "enemies", "art"/"cost": 9, "aim": "enemies", "art"/'
run 1 verify edited fight.jsonl --json
has out '"problem": "the move is refused' '"name": "duel:jab", "change": "changed", "involved": "in_step"'
edit 's/"on": {"damaged"/"on": {"died"/'
run 1 verify edited fight.jsonl
has err 'the event block_gained (maw#3 amount=1) was recorded, but does not happen' \
    'the field maw#3.block (0 before): recorded 1, actual 0'
edit 's/"max_hp": 30/"max_hp": 35/'
run 1 verify edited fight.jsonl
has err 'recorded 22, actual 27' 'the enemy "duel:maw" has changed'
lacks err "C code"

# A change to the set-up is laid to the scenario, and long lists are cut to where they differ.
edit 's/{"create": "jab", "to": "draw"}/{"create": {"spare": 20}, "to": "exhaust"}, &/'
run 0 record edited --bot eager --out crowded.jsonl
sed -i 's/"spare": 20/"spare": 30/' edited/rules.json
run 1 verify edited crowded.jsonl
has err 'error: the scenario "duel:fight" has changed since the replay was made, and is involved in this step'
matches err 'field exhaust: recorded \[19 alike\] spare#[0-9]+, actual \[19 alike\] (spare#[0-9]+ ){6}\[5 more\]$'
run 1 verify edited crowded.jsonl --json
matches out '"actual": "(spare#[0-9]+ ?){30}"'

# is_harmless GAME ARGUMENT...
is_harmless() {
    run 0 verify "$@" fight.jsonl --json
    has out '"verdict": "matches"' '"changed": []'
}
for change in 's/Deal {damage}/Hit for {damage}/' 's/"Jab"/"Poke"/' 's/a\.svg/b.svg/' 's/#102030/#405060/' \
    's/{"attack": "damage"}/{"say": "Ha!"}, &/' 's/"play": {"apply": "open", "target": "target"}/"play": [{"apply": "open", "target": "target"}, {"say": "Look"}]/' \
    's/"id": "open",/& "cues": {"damaged": {"say": "Ow"}},/' 's/"wait": {/&"title": "Rest", /'; do
    edit "$change"
    is_harmless edited
done
rm -rf edited
cp -r duel edited
mkdir edited/languages
run 0 translate edited --pack duel --out edited/languages/de.po
sed -i '/^msgid "Jab"$/{n;s/.*/msgstr "Stich"/}' edited/languages/de.po
run 0 play edited --text --no-save --seed 1 --language de --record german.jsonl <<<"play expose"
has out Stich
is_harmless edited
run 0 verify duel german.jsonl --json
has out '"changed": []'
echo '{"id": "unused", "version": "1.0.0", "requires": {"duel": ">=1.0.0"}}' >unused/pack.json
cat >unused/rules.json <<'END'
{"cards": [{"id": "jab", "type": "skill", "cost": 1, "values": {"power": 1}, "play": {"block": "power"}}],
 "patches": [{"card": "duel:spare", "set": {"cost": 2}}]}
END
is_harmless duel --mod unused

# ---- faro diff ----

run 0 diff duel fight.jsonl fight.jsonl
has out "They go alike for all 3 steps."
run 1 diff duel fight.jsonl other.jsonl
has out "They part at step 2." "- fight.jsonl:3: play jab#" "+ other.jsonl:3: end_turn" \
    "- maw#3.hp = 22" "+ maw#3.hp = 30" "+ turn_ended hero#2"
run 1 diff duel fight.jsonl short.jsonl
has out "+ short.jsonl has no such step"
edit 's/"damage": 4/"damage": 5/'
run 1 diff duel fight.jsonl --against edited --json
is_one_json_object
has out '"same": false, "step": 2' '"first": "22", "second": "20"' '"name": "duel:jab"'
run 0 diff edited fight.jsonl --against-mod unused
run 2 diff duel fight.jsonl
for damage in 5 7; do
    mkdir "sharp_$damage"
    echo '{"id": "sharp", "version": "1.0.0", "requires": {"duel": "*"}}' >"sharp_$damage/pack.json"
    echo "{\"patches\": [{\"card\": \"jab\", \"set\": {\"values.damage\": $damage}}]}" >"sharp_$damage/jab.json"
done
run 1 diff duel fight.jsonl --mod sharp_5 --mod unused --against-mod sharp_7
has out "- maw#3.hp = 20" "+ maw#3.hp = 16"

# ---- faro trace ----

run 0 trace duel fight.jsonl --steps 2 --hide moved
same "$(grep -c '^step' out)" 1
lacks out "signal moved"
lacks err "--hide"
matches out '^      attack amount=4 target=maw#3 source=hero#2 => dealt=8  \[duel:jab .*rules.json:4\]$'
matches out '^        intercept attack_taken by open#[0-9]+ amount: 4 -> 8  \[duel:open .*rules.json:8\]$'
matches out '^        signal damaged target=maw#3 '
matches out '^          on damaged by open#[0-9]+  \[duel:open .*rules.json:9\]$'
matches out '^            block amount=1 target=maw#3 '
run 0 trace duel fight.jsonl --json
is_one_json_object
has out '"step": 0, "move": "set-up"' '"before": {"amount": "4"}, "after": {"amount": "8"}'
run 1 trace edited fight.jsonl --steps 2- --depth 1
has out "step 3: end_turn"
lacks out "    "
run 0 trace duel fight.jsonl --hide movde
has err 'no action, signal, definition or pack is called "movde"'
run 2 trace duel fight.jsonl --steps 3-2
run 2 trace duel fight.jsonl --steps 4
edit 's/{"attack": "damage"}/{"add": "damage"}, &/'
run 1 trace edited fight.jsonl --steps 2
matches out 'signal stat_changed .* stat=damage before=4 after=5  \[duel:jab .*rules.json:4\]$'

# ---- What comes before damage can still be played ----

for damage in '\0\0\0' '{"step": 3, "se' '{"step": \xff}\n' '<<<<<<< ours\n'; do
    (head -n 3 fight.jsonl && printf '%b' "$damage") >damaged.jsonl
    run 0 trace duel damaged.jsonl --depth 1
    has out "step 2: play jab#"
    matches err '^damaged.jsonl:4:.* warning: .*; it can be played up to step 2$'
done
sed '4s/"move"/move/' fight.jsonl >damaged.jsonl
run 1 verify duel damaged.jsonl
has out "damaged.jsonl: damaged at line 4"
