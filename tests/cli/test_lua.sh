#!/usr/bin/env bash
# The examples of docs/lua.md do what the page says, and every command works with scripts.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

mkdir -p manual/tests manual/schemas
echo '{"id": "manual", "version": "1.0.0", "requires": {"battler": "*"}}' >manual/pack.json
extract lua manual lua
cp "$checkout/tests/cli/manual_lua_claims.json" manual/tests
cat >manual/yard.json <<'END'
{"players": {"walker": {"max_hp": 60}}, "stats": {"gold": 0},
 "enemies": {"rat": {"max_hp": 40, "moves": {"bite": {"do": {"attack": 4}}}}},
 "scenarios": {"yard": {"players": ["walker"], "scene": "combat", "setup": [
   {"create": ["volley", "volley", "volley", "volley", "long_odds", "long_odds", "long_odds", "long_odds"], "to": "draw"}, {"summon": "rat"}]}}}
END
run 0 check manual
same "$(cat err)" ""
run 0 test manual
run 0 reference manual
has out 'manual:gamble' 'Rolls until the player stops' 'stake: count' 'manual:matching'

run 0 sim manual --bot random --games 60 --seed 1 --threads 1 --json
digest=$(value_of digest)
same "$(value_of faults)" 0
run 0 sim manual --bot random --games 60 --seed 1 --threads 4 --json
same "$(value_of digest)" "$digest"

run 0 record manual --bot random --seed 3 --out game.jsonl
has game.jsonl '"pick roll"'
run 0 verify manual game.jsonl
sed -i 's/act.attack(damage, target)/act.attack(damage + 1, target)/' manual/lua-*.lua
run 1 verify manual game.jsonl
sed -i 's/damage + 1/damage/' manual/lua-*.lua

# The annotations are no content where they belong.
run 0 annotations manual
has out '---@meta' 'act["gamble"] = function(stake) end' '---@param stake number' \
    '---@return number won' 'call["matching"]' '---@field best_streak number' 'volley = nil'
lacks out 'act["for_each"]'
cp out manual/schemas/faro.lua
run 0 check manual

# Lua compiles them: only then are the globals that they set refused.
cp manual/schemas/faro.lua manual/misplaced.lua
run 1 check manual
has err 'cannot set the global "self"'
rm manual/misplaced.lua

# Every action and function that they offer can be written in a script.
grep -oE '^(act|call)\["[a-z_]*"\]' manual/schemas/faro.lua | sed 's/.*/local function _() return & end/' |
    awk '{ print "do " $0 " end" } END { print "return {}" }' >manual/offered.lua
run 0 check manual
