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
