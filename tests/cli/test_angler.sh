#!/usr/bin/env bash
# The stock command knows all of Angler but its window.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

run 0 check angler
has out "no errors, 0 warnings"
run 0 stats angler --take braided_line --enchant lustre --json
same "$(value_of health) $(value_of line_strength)" "130 260"

# Random hands fail the first rent, so this is one whole day.
run 0 record angler --bot eager --seed 1 --out day.jsonl
run 0 verify angler day.jsonl
sed '0,/nudge 1 /s//nudge -1 /' day.jsonl >steered.jsonl
run 1 verify angler steered.jsonl
has err "boat_x"
run 0 sim angler --bot fisher --games 1 --seed 1 --json
has out '"wins": [1]'
run 0 fuzz angler --games 2 --max-moves 40

# Files in the two older formats take the place of Angler's own, as they are.
cp -r "$checkout/external/games/angler" older
cp -r "$(test_game upgrades)"/{cards,stats.json,enchantments.json,more_enchantments.json} older/
run 0 stats older --take hot_soup --enchant cosmic_flux --enchant iron_heart --json
same "$(value_of line_strength)" 169
run 0 verify older day.jsonl
