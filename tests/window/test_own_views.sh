#!/usr/bin/env bash
# A program that links faro_play adds a scene and a menu, and replaces the view of fights.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/game/example/well
program=$build_dir/faro-play-example

look "$game" --click about
expect "the title has a button for the added menu" '^about$' "$state"
look "$game" --click about --click close --click new_game
expect "the added scene has its own view" '^well 2$' "$state $(count_regions wish)"
look "$game" --seed 1 --key w --click widget:2
expect "a widget's button in it answers to its key and to a click" '^well 2$' "$state $moves"
need_region widget on 'Sips 2'
look "$game" --seed 1 --key right --key right --key enter --record "$scratch/wish.jsonl"
expect "it works by keys with no code for them" '^combat 1$' "$state $moves"
expect "the second card was wished for" 'wish staff#[0-9]+' "$(<"$scratch/wish.jsonl")"
need_region tally
need_region end_turn
