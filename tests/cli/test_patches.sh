#!/usr/bin/env bash
# Patches of another pack's definitions, replaced pictures, and faro show.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

game=$(test_game runs)

# mod ID CONTENT [FURTHER_REQUIREMENT]
mod() {
    mkdir -p "$1"
    echo "{\"id\": \"$1\", \"version\": \"1.0.0\", \"requires\": {\"small_run\": \"*\"${3:+, \"$3\": \"*\"}}}" >"$1/pack.json"
    echo "$2" >"$1/content.json"
}

# gives PATCH NAME JSON: what a field of the target ends up as.
gives() {
    mod a "{\"patches\": [$1]}"
    run 0 show "$game" "$2" --mod a --json
    has out "$3"
    same "$(cat err)" ""
}

# says STATUS PATCHES MESSAGE
says() {
    mod a "{\"patches\": [$2]}"
    run "$1" check "$game" --mod a
    has err "a/content.json:1:" "$3"
}

gives '{"card": "hit", "set": {"values.damage": 8, "exhausts": true}}' hit '"values": {"damage": 8}, '
has out '"path": "values.damage", "value": 8, "file": "a/content.json"' '"path": "exhausts"'
matches out '"path": "cost", "value": 1, "file": "[^"]*items.json"'
is_one_json_object
gives '{"card": "hit", "set": {"upgrade.1.damage": 20}}' hit '[{"damage": 9}, {"damage": 20}]'
gives '{"card": "hit", "append": {"play": {"draw": 1}, "description": " Draw."}}' hit '[{"attack": "damage"}, {"draw": 1}]'
has out '"Deal {damage} damage. Draw."'
gives '{"card": "think", "append": {"play": "end_turn", "tags": "wise"}}' think '[{"draw": 2}, "end_turn"]'
gives '{"card": "guard", "set": {"play.0.block": "2 * cover"}}' guard '"play": [{"block": "2 * cover"}]'
gives '{"card": "slash", "remove": ["rarity", "pools.red"]}' slash '"cost": 1, "pools": [], "values"'
gives '{"player": "knight", "append": {"starting_deck": ["hit", "hex"]}, "remove": {"starting_deck": "guard"}}' \
    knight '{"hit": 4, "hex": 1}'
gives '{"player": "knight", "append": {"starting_deck": {"hex": 2, "hit": 3}}}' knight '"hit": 6'
has out '"guard": 2' '"hex": 2'
gives '{"encounter": "one_rat", "append": {"summons": {"ogre": 1, "rat": 2}}}' one_rat '["rat", "rat", "rat", "ogre"]'
says 1 '{"player": "knight", "append": {"starting_deck": {"hex": 1.5}}}' "whole number"
gives '{"enemy": "rat", "merge": {"moves": {"bite": {"weight": 3}}}}' rat.bite '{"id": "bite", "do": {"attack": 2}, "weight": 3}'
gives '{"event": "well", "remove": {"pages.brink.choices": ["fall", "shout", "dowse", "wish"]}}' well.brink '"choices": [{"id": "climb"'
gives '{"function": "top_row", "set": {"value": 3}}' top_row '{"value": 3}'

run 0 show "$game" hit
matches out '^  values +\{"damage": 6\} .*items.json:3$'
run 2 show "$game" hti
has err 'did you mean "hit"'
mod a '{"patches": {"card": "fling", "delete": true}}'
run 2 show "$game" fling --mod a

says 1 '{"card": "hti", "set": {"cost": 0}}' 'did you mean "hit"'
says 1 '{"crad": "hit", "set": {"cost": 0}}' 'no field "crad"'
says 1 '{"card": "hit"}' "needs set, merge"
says 1 '{"set": {"cost": 0}}' "needs a target"
says 1 '{"card": "hit", "set": {"cots": 0}}' 'did you mean "cost"'
says 1 '{"card": "hit", "set": {"id": "x"}}' "cannot change an id"
says 1 '{"card": "hit", "set": {"cost.x": 0}}' "leads nowhere"
says 1 '{"card": "hit", "set": {"play": {"atack": 1}}}' 'did you mean "attack"'
says 1 '{"enemy": "rat", "set": {"moves.bit.weight": 0}}' 'did you mean "bite"'
says 1 '{"enemy": "rat", "merge": {"moves": {"gnaw": {}}}}' '"append" adds one'
says 1 '{"card": "hit", "delete": true}' "cannot be deleted while"
says 1 '{"zone": "deck", "set": {"limit": 1}}' "the core"
says 1 '{"card": "hit", "set": {"cost": 0}}, {"card": "hit", "set": {"retain": true}}' "patched twice"
says 0 '{"card": "hit", "remove": ["rarity"]}' "warning:"

# A patch's names are the mod's, and the definition's own stay its pack's.
mod a '{"relics": {"idol": {}}, "signals": {"rung": {}}, "stats": {"tone": {"of": "option"}},
        "actions": {"ring": [{"emit": "rung"}, {"gain_gold": "tone_of(self)"}]},
        "functions": {"tone_of": {"parameters": ["it_is: entity"], "value": "it_is.tone"}},
        "patches": {"option": "bargain", "append": {"do": [{"gain": "idol"}, "ring"]},
                    "set": {"tone": 3, "on.rung": {"gain_gold": 10}}, "remove": ["catches"]}}'
mkdir a/tests
echo '{"name": "both idols", "steps": ["begin knight", "choose bargain"],
       "expect": {"relics": ["badge", "small_run:idol", "a:idol"], "gold": 113}}' >a/tests/names.json
run 0 test "$game" --mod a --filter "both idols"
rm -r a/tests

# Two mods patch the same field: the later in load order wins, with a warning that names both.
mod a '{"patches": {"card": "hit", "set": {"values.damage": 1}, "append": {"tags": "from_a"}}}'
mod b '{"patches": {"card": "hit", "merge": {"values": {"damage": 2}}, "append": {"tags": "from_b"}}}'
run 0 show "$game" hit --mod b --mod a --json
has out '"values": {"damage": 2}' '["from_a", "from_b"]'
has err 'the mods "a" (at a/content.json:1) and "b" both patch "values.damage"'
same "$(wc -l <err)" 1
mod b "$(cat b/content.json)" a
run 0 check "$game" --mod a --mod b
warns_only_of_reach
mod a '{"patches": {"card": "fling", "delete": true}}'
mod b '{"patches": {"card": "fling", "set": {"cost": 1}}}'
run 0 show "$game" hit --mod a --mod b
has err 'the mod "a" has deleted "fling"'

# A patch counts in the hash of its mod, and not in that of the game.
hashes() {
    run 0 check "$game" --mod b --json
    grep -oE '"id": "(small_run|b)", "version": "[^"]*", "hash": "[^"]*"' out
}
before=$(hashes)
mod b '{"patches": {"card": "fling", "set": {"cost": 2}}}'
same "$(diff <(echo "$before") <(hashes) | grep '^>' | cut -d '"' -f 4)" b

mkdir guide
echo '{"id": "guide", "version": "1.0.0", "requires": {"beacon": "*"}}' >guide/pack.json
extract patches guide
run 0 show "$checkout/external/games/beacon" gaff --mod guide
same "$(cat err)" ""
has out '{"apply": "snagged"}'

# A description that shows what nothing does any more is told of, at the patch or the copy.
cat >guide/stale.json <<'EOF'
{"patches": [
  {"card": "flare", "set": {"play.0": {"block": 5}}},
  {"enemy": "conger", "set": {"moves.nip.do": {"apply": "holed_up"}}},
  {"card": "oilskin", "set": {"play": {"draw": 1}, "description": "Draw a card."}}],
 "cards": [
  {"id": "copy", "rarity": "rare", "values": {"damage": 6}, "description": "Deal {damage}.", "play": {"block": 6}},
  {"id": "late", "rarity": "rare", "values": {"damage": 6}, "description": "Soon {2 * damage}.",
   "play": {"later": {"block": "2 * damage"}, "on": "turn_started"}},
  {"id": "held", "rarity": "rare", "values": {"heft": 6}, "description": "Weighs {heft}."},
  {"id": "scales", "rarity": "rare", "play": {"block": "sum(hand, heft)"}}]}
EOF
run 0 check "$checkout/external/games/beacon" --mod guide
matches err 'stale.json:2:[0-9]+: warning: after this patch, the description of "flare" shows the value "damage", which its effect does not use'
matches err 'stale.json:3:[0-9]+: warning: after this patch, the description of "conger.nip" shows the amount of "attack"'
matches err 'stale.json:6:[0-9]+: warning: the description of "copy" shows the value "damage"'
same "$(grep -c "description of" err)" 3

# So is a number that is typed into a text, at the patch that has changed it.
mkdir typed retyped
echo '{"id": "typed", "version": "1.0.0", "requires": {"beacon": "*"}}' >typed/pack.json
echo '{"id": "retyped", "version": "1.0.0", "requires": {"typed": "*"}}' >retyped/pack.json
for id in valued upgraded rewritten retold cheaper; do
    echo '{"cards": {"'$id'": {"rarity": "rare", "cost": 2, "values": {"damage": 6}, "play": {"attack": "damage"},
      "description": "Deal 6 damage. Made in 1850."}}}' >typed/$id.json
done
cat >retyped/numbers.json <<'EOF'
{"patches": [
  {"card": "valued", "set": {"values.damage": 9}},
  {"card": "upgraded", "set": {"upgrade": {"damage": 9}}},
  {"card": "rewritten", "set": {"play": {"attack": 9}}},
  {"card": "retold", "set": {"values.damage": 9, "description": "Deal 9 damage."}},
  {"card": "cheaper", "set": {"cost": 1}, "append": {"play": {"draw": 2}}}]}
EOF
run 0 check "$checkout/external/games/beacon" --mod typed --mod retyped
matches err 'numbers.json:2:[0-9]+: warning: after this patch, the description of "valued" shows the number 6, but its "damage" is 9;'
matches err 'numbers.json:3:[0-9]+: warning: after this patch, .* "upgraded" .* is 9 at level 2;'
matches err 'numbers.json:4:[0-9]+: warning: after this patch, .* "rewritten" .* "attack" is 9;'
same "$(grep -c "description of" err)" 3

# A mod's card can quote the move that one of Beacon's enemies intends.
mkdir -p mimic/tests
echo '{"id": "mimic", "version": "1.0.0", "requires": {"beacon": "*"}}' >mimic/pack.json
cat >mimic/cards.json <<'EOF'
{"cards": {"id": "parrot", "rarity": "rare", "description": "{first(enemies).intent.description}"},
 "scenarios": {"id": "perch", "players": ["keeper"], "scene": "combat",
               "setup": [{"summon": "conger"}, {"create": "parrot", "to": "draw", "at": "top", "times": 20}]}}
EOF
run 0 play "$checkout/external/games/beacon" --mod mimic --scenario perch --text --no-save --seed 1 <<<"look parrot"
has out "Attacks for 4. Is Holed Up"
