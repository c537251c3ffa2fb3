#!/usr/bin/env bash
# Ten times the usual enemies, relics and cards can all be reached, and so can any step of a long replay.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

large=(beacon --no-save --mod "$source_dir/tools/benchmark/large_game")
melee=("${large[@]}" --scenario melee --seed 1)

look "${melee[@]}" --option foes=50 --option trinkets=300 --option cards=500 --click card:2 --click enemy:50
expect "the last of 50 enemies can be hit, and all are shown" '^1 50 50$' "$moves $(count_regions enemy) $(count_regions intent)"
# The fourth is a Tin of Hardtack, which heals what the enemies have just done.
look "${melee[@]}" --option trinkets=50 --option foes=50 --key e --click more_items --click item:4 --click use
expect "a relic is used from the list of all" '^combat 2$' "$state $moves"

# The viewer keeps a copy of the game every 256 steps, and every 64 near the last seek.
for _ in {1..750}; do echo count_on; done |
    "$build_dir/faro" play "${large[@]}" --text --scenario long_count --seed 1 --record "$scratch/long.jsonl" >/dev/null
look "${large[@]}" --replay "$scratch/long.jsonl" --step 681 --key left --key left
expect "steps back are played from the nearer copies" '^679$' "$moves"

# Past the window's limits, what is left out is counted, or reported once.
# each COUNT TEXT: the text for each number in place of @, with commas between.
each() {
    seq "$1" | sed "s|.*|${2//@/\&}|" | paste -sd,
}
mkdir "$scratch/excess"
echo '{"id": "excess", "version": "1.0.0", "requires": {"runs": "*"}}' >"$scratch/excess/pack.json"
cat >"$scratch/excess/excess.json" <<END
{"stats": {$(each 8 '"gauge_@": 1')},
 "statuses": [$(each 130 '{"id": "mark_@", "description": "A mark."}')],
 "cards": [{"id": "leaf", "cost": 0}, {"id": "awl", "cost": 0, "aim": "enemies", "play": {"attack": 1}},
           {"id": "bell", "cost": 0, "play": {"block": 1}, "invoke": {"discard": "self"}}],
 "players": [{"id": "hoarder", "max_hp": 9, "hand_limit": 300, "draws": 260, "starting_deck": {"leaf": 260}},
             {"id": "pauper", "max_hp": 9, "starting_deck": {"leaf": 1}}],
 "enemies": [{"id": "hydra", "max_hp": 9, "moves": {"id": "bites", "do": [$(each 7 '{"attack": @}')]}}],
 "rooms": [$(each 15 '{"id": "hall_@", "description": "A hall."}')],
 "layouts": [{"id": "halls", "height": 15, "width": 2, "paths": 1, "rules": [
   $(each 15 '{"id": "row_@", "places": "hall_@", "fills": [@]}')]}],
 "acts": [{"id": "maze", "number": 9, "layout": "halls"}],
 "scenes": [{"id": "sitting", "moves": {"id": "rise", "do": {"end_game": "players"}}}],
 "scenarios": [
   {"id": "hoard", "players": ["hoarder"], "scene": "combat", "setup": {"summon": "hydra"}},
   {"id": "marked", "players": ["pauper"], "scene": "combat", "setup": [{"summon": "hydra"}, $(each 130 '{"apply": "mark_@"}')]},
   {"id": "seated", "players": ["pauper"], "scene": "sitting", "setup": [$(each 15 '{"apply": "mark_@"}')]}]}
END
excess=("$source_dir/tests/games/runs" --mod "$scratch/excess" --seed 1)
look "${excess[@]}" --scenario hoard
need_region more_cards
need_region more_gauges
expect "what is counted is not also reported" '^$' "$(cat "$scratch/errors")"
printf '/give %s\n' awl bell bell >"$scratch/moves"
first_by_name=(--click more_cards --click sort:4)
look "${excess[@]}" --scenario hoard --moves "$scratch/moves" --record "$scratch/hoard.jsonl" \
    "${first_by_name[@]}" --click item --click enemy "${first_by_name[@]}" --point item --key i "${first_by_name[@]}" --click item
expect "cards that the fan has no room for are aimed, invoked and played" \
    'play awl#[0-9]+ hydra.*invoke bell.*play bell' "$(<"$scratch/hoard.jsonl")"
look "${excess[@]}" --scenario marked --key e
expect "too many statuses are reported once" '^Too much for the window 1$' \
    "$message $(grep -c 'more statuses than are shown' "$scratch/errors")"
look "${excess[@]}" --scenario seated --point more_attachments
need_region more_attachments
echo '/act maze' >"$scratch/moves"
look "${excess[@]}" --scenario started --moves "$scratch/moves"
need_region more_rooms
