#!/usr/bin/env bash
# The packs and files in tests/formats were written once, and every later release must take them as
# the first did. If this fails, mend the engine or the kit: the files never change.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
formats=$checkout/tests/formats
stored=$formats/version_1
trek=("$formats/trek" --mod "$formats/trek_mod")

run 0 test "${trek[@]}"
has out "the patch adds to the starting deck"
run 0 play "${trek[@]}" --language de --text --no-save --scenario started --seed 1 <<<deck
has out Finte

# Each but the first of a game starts from a save, which must open with nothing skipped.
run 0 verify "${trek[@]}" "$stored"/trek/*.jsonl
same "$(cat err)" ""
run 0 verify "$formats/bout" "$stored"/bout/*.jsonl
same "$(cat err)" ""

# plays_as_stored PART BOT GAME...
plays_as_stored() {
    run 0 merge "$stored/$1" --json
    local digest
    digest=$(value_of digest)
    run 0 sim "${@:3}" --bot "$2" --games "$(value_of games)" --seed 1 --json
    same "$(value_of digest)" "$digest"
}
plays_as_stored trek_part.json eager "${trek[@]}"
plays_as_stored bout_part.json random "$formats/bout"

run 0 import "$formats/trek" "$stored/trek_cards.csv" --dry-run --json
has out '"column": "values.damage"' '"after": 7'

run 0 stats "$formats/larder" --deck "$stored/deck.json" --json
same "$(value_of vigour)" 16
echo '{"format": "faro-deck", "version": 2, "cards": []}' >newer.json
run 1 stats "$formats/larder" --deck newer.json
has err "this deck has format version 2"

# A later core or kit is no news, but an earlier one is.
sed '1s/"battler", "version": "[^"]*", "hash": "....../"battler", "version": "0.9.0", "hash": "000000/' \
    "$stored/bout/start.jsonl" >older.jsonl
sed '1s/"version": "0.9.0"/"version": "999.0.0"/' older.jsonl >newer.jsonl
run 0 verify "$formats/bout" older.jsonl
same "$(cat err)" ""
run 0 verify "$formats/bout" newer.jsonl
has err 'the pack "battler" has changed since the replay was made, from version 999.0.0'
