#!/usr/bin/env bash
# faro check warns of what nothing can reach, and of nothing that is shipped.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

run 0 check market
same "$(cat err)" ""
mods=("$checkout"/external/mods/*/)
run 0 check beacon "${mods[@]/#/--mod=}"
same "$(cat err)" ""

mkdir -p mod/tests
echo '{"id": "mod", "version": "1.0.0", "requires": {"beacon": "*"}}' >mod/pack.json
echo '{"name": "a test is no way in", "expect": {"lost_card.cost": 0}}' >mod/tests/lost.json
cat >mod/content.json <<'END'
{"cards": [
  {"id": "lost_card", "play": {"create": "lost_card", "to": "hand"}},
  {"id": "drafted", "rarity": "rare", "description": "Unlike [lost_status].",
   "play": [{"create": "made-up", "to": "hand"}, {"apply": "twin", "target": "player"}]},
  {"id": "made-up"}, {"id": "discovered", "tags": ["lens"]}, {"id": "dealt"}, {"id": "scripted"},
  {"id": "torn", "rarity": "rare", "description": "Deal {damge}.", "art": "art/none.svg"}],
 "statuses": [{"id": "lost_status"}, {"id": "twin"}],
 "options": [{"id": "lost_option"}, {"id": "offered", "site": "rest"}],
 "enemies": [{"id": "lost_enemy", "max_hp": 1, "moves": [{"id": "wait"}]}],
 "patches": [{"player": "keeper", "append": {"starting_deck": "dealt"}}]}
END
echo 'return {cards = {{id = "maker", rarity = "rare",
    play = function() act.create{"scripted", to = hand} end}}}' >mod/maker.lua
run 0 check beacon --mod mod --json
same "$(sed -n 's/.*nothing can reach the [a-z]* "\([^"]*\)".*/\1/p' err | sort | xargs)" \
    "lost_card lost_enemy lost_option lost_status"
has err '"lost_option": no other content names it, and it has no "site"'
matches err "content.json:6:[0-9]+: warning: .*damge"
matches err "content.json:6:[0-9]+: warning: .*art/none.svg"
is_one_json_object
has out '{"severity": "warning", "file": "mod/content.json", "line": 2, "column": 10, "message": '\
'"nothing can reach the card \"lost_card\": no other content names it, and it has no \"rarity\""}'
