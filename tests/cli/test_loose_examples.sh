#!/usr/bin/env bash
# The manual's examples for game makers that belong to no guide, and to no pack of test_manual.sh.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# block PAGE LANGUAGE: what the page has in blocks of that language.
block() {
    awk -v language="$2" '/^```/ { inside = $0 == "```" language; next } inside' "$checkout/docs/$1.md"
}

# types PAGE: runs its commands, with a shorter batch.
types() {
    block "$1" sh | sed 's/--games 1000/--games 20/' >commands.sh
    [[ -s commands.sh ]] || complain "$1.md has no commands"
    PATH=$build:$PATH faro=bash run 0 -e commands.sh </dev/null
}

# mod_of PACK FOLDER
mod_of() {
    mkdir -p "$2"
    echo "{\"id\": \"$2\", \"version\": \"1.0.0\", \"requires\": {\"$1\": \"*\"}}" >"$2/pack.json"
}

mkdir lantern
block packs json >lantern/pack.json
run 0 check lantern
has out "lantern 1.0.0" "no errors, 0 warnings"

mod_of market tables
extract table tables
run 0 check market --mod tables
has out "no errors, 0 warnings"

mod_of glassblower widgets
extract widgets widgets
run 0 play beacon --mod widgets --text --no-save --seed 1 --option character=glassblower <<<$'1\n1\n/fight brine_crab'
has out Marked
lacks err widgets/

same "$(block starting c)" "$(sed 1d "$checkout/tools/templates/c/src/main.c")"

run 0 new game my_game --template lanes
types spreadsheets
has out "would make 0 changes" "made 0 changes"

run 0 new mod my_mod
rm my_mod/schemas/faro.lua
types lua
has my_mod/schemas/faro.lua '---@meta'

types patches
has out fair_weather/patches.json

types runs
has out "20 games" "[x] Endless"

mod_of beacon polish
mkdir polish/languages
block translation po >polish/languages/ru.po
printf '%s\n' 'msgctxt "card beacon:gaff"' 'msgid "Deal {damage} damage."' 'msgstr "Zadaj {damge} obrażeń."' >polish/languages/pl.po
run 0 check beacon --mod polish
same "$(cat err)" "$(block translation text | sed -E 's/po:[0-9]+:/po:3:/')"

run 0 mods beacon --enable fair_weather
same "$(grep -v '"engine"' "$FARO_DATA/beacon/mods.json")" "$(block mods json | grep -v '"engine"')"
