#!/usr/bin/env bash
# Levelled cards, enchantments and stored decks, through faro stats.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
upgrades=$(test_game upgrades)

# gives "OPTIONS" STAT VALUE...
gives() {
    local options
    read -ra options <<<"$1"
    shift
    run 0 stats "$upgrades" "${options[@]}" --json
    is_one_json_object
    while (($# > 0)); do
        same "$1 $(value_of "$1")" "$1 $2"
        shift 2
    done
}

repeat() {
    for ((i = 0; i < $1; i++)); do
        printf '%s ' "$2"
    done
}

gives "" health 100 piranhaSpawnable true duplicateFishCatching 0
gives "$(repeat 3 '--take lucky_catch')" duplicateFishCatching 0.15
gives "$(repeat 3 '--take smelly_lure')" lureRadiusMultiplier 1.3 piranhaSpawnRate 5.5
gives "--take long_reel --enchant silk_line" \
    fishingLineMaxLength 192 reelingDistanceMultiplier 1.25
gives "--take calm_waters" piranhaSpawnable false
gives "--enchant cosmic_flux" health 130
gives "$(repeat 2 '--enchant cosmic_flux')" health 169
gives "--enchant void_shield" health 2100
gives "$(repeat 2 '--enchant void_shield')" health 2100
gives "--enchant cosmic_flux --enchant void_shield" health 2130
gives "--enchant void_shield --enchant=cosmic_flux" health 2730
gives "$(repeat 2 '--enchant black_hole')" health 0
gives "--take hot_soup --enchant cosmic_flux --enchant iron_heart" health 169
has err void_shield flat

read -ra six_times <<<"$(repeat 6 '--take lucky_catch')"
run 1 stats "$upgrades" "${six_times[@]}" --json
is_one_json_object
has err max_level
lacks out '"stats"'

run 0 stats "$upgrades" --take hot_soup --enchant cosmic_flux --explain
matches out '^health +143$'
matches out 'hot_soup +100 -> 110'
matches out 'cosmic_flux +110 -> 143'
run 0 stats "$upgrades" --enchant cosmic_flux --explain --json
is_one_json_object
has out '"source": "cosmic_flux", "value": 0.3, "before": 100, "after": 130'

run 2 stats "$upgrades" --take lucky_cach
matches err "no card .lucky_cach.; did you mean .lucky_catch."
run 2 stats "$upgrades" --take cosmic_flux
matches err "no card .cosmic_flux"
run 2 stats "$upgrades" --take "hot_soup@1"
matches err "no card .hot_soup@1"

echo '{"lucky_catch": 2, "golden_hook": 1, "upgrades:hot_soup": 1}' >deck.json
gives "--take lucky_catch --deck deck.json" duplicateFishCatching 0.15 health 110
matches err 'deck.json:1:20: warning: .*golden_hook'
echo '{"lucky_catch": 1.5}' >deck.json
run 1 stats "$upgrades" --deck deck.json
has err "deck.json:1:17: error: expected a whole number"
run 1 stats "$upgrades" --deck no_deck.json
has err no_deck.json
