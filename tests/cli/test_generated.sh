#!/usr/bin/env bash
# What is generated from the registry: the header of names and the reference page.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

run 0 reference "$checkout/tools/names/pack"
diff "$checkout/docs/reference.md" out ||
    complain "docs/reference.md is out of date: faro reference tools/names/pack > docs/reference.md"

run 0 names "$checkout/tools/names/pack"
cmp out "$build/include/faro/names.h" || complain "faro-names writes another header"
has out '#define FARO_SIGNAL_MOVED "faro:moved"' '#define FARO_BATTLER_STAT_HP "battler:hp"'

run 0 names "$(test_game upgrades)"
has out '#define UPGRADES_CARD_LUCKY_CATCH "upgrades:lucky_catch"' \
    '#define UPGRADES_STAT_PIRANHA_SPAWN_RATE "upgrades:piranhaSpawnRate"'
lacks out BATTLER

mkdir twins
echo '{"id": "twins", "version": "1.0.0"}' >twins/pack.json
echo '{"stats": {"maxSpeed": 1, "max_speed": 2}}' >twins/stats.json
run 1 names twins
has err "would both be TWINS_STAT_MAX_SPEED"
