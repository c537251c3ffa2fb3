#!/usr/bin/env bash
# faro list prints names that the other commands take.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

run 0 list games
same "$(cat out)" "$(ls "$checkout/external/games")"

mkdir -p other/games/any_name other/games/no_game twin
echo '{"id": "tiny", "version": "1.0.0"}' >other/games/any_name/pack.json
echo '{"cards": [{"id": "boots"}, {"id": "hat"}], "enchantments": [{"id": "hat"}]}' \
    >other/games/any_name/cards.json
echo '{"id": "twin", "version": "1.0.0", "requires": {"tiny": ">=1.0.0"}}' >twin/pack.json
echo '{"cards": [{"id": "boots"}]}' >twin/cards.json
run 0 list games --external other
same "$(cat out)" tiny
run 0 list cards tiny --external other --mod twin
same "$(sort out | xargs)" "hat tiny:boots twin:boots"
run 0 list enchantments tiny --external other
same "$(cat out)" hat
run 0 list definitions tiny --external other --mod twin
same "$(grep -xE 'boots|hat' out | xargs)" "boots hat"

run 0 list options beacon
has out character=keeper unlock_all=true
lacks out character=player
matches out '^difficulty=$'
lacks out runs_won
run 2 sim beacon --bot random --games 1 --option character=player
has err keeper ferrywoman
run 0 list bots market
has out eager search coins hexes
run 0 list scenarios market
has out duel
run 0 list mods beacon
has out fair_weather

run 2 list bots
has err "needs one game"
run 2 list bot market
has err "needs one of these words first: games,"
run 1 list bots no_such_game
has err no_such_game
run 1 list games --external nowhere
has err nowhere
FARO_EXTERNAL=nowhere run 1 list games
has err FARO_EXTERNAL
