#!/usr/bin/env bash
# Listing and deleting saves.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
export TZ=UTC
caravan=$checkout/tests/formats/caravan
stored=$checkout/tests/formats/version_1/save.json
folder=$FARO_DATA/caravan/saves

run 0 saves "$caravan"
same "$(cat out)" "0 saves in $folder"
[[ ! -e $FARO_DATA ]] || complain "listing made the data folder"

mkdir -p "$folder"
cp "$stored" "$folder/at the bazaar.json"
cp "$stored" "$folder/autosave.previous.json"
head -c 700 "$stored" >"$folder/autosave.json"
sed 's/"version": 1,/"version": 2,/' "$stored" >"$folder/future.json"
sed 's/"moves": 3/"moves": 4/' "$stored" >"$folder/worn.json"
cp "$stored" "$folder/Copy (2).json"
before=$(cksum "$folder"/*)

run 0 saves "$caravan"
matches out '^At the bazaar  [0-9-]{10} [0-9:]{5}  journey, 6 moves, coins [0-9]+; at bazaar'
matches out '^autosave  .*journey, 6 moves'
matches out '^future  .*cannot be opened'
has out "that is its previous save, since the save is damaged" "open it with a newer Faro" \
    "does not match this checksum" "4 saves in $folder"
has err '"Copy (2).json" is not listed'

run 0 saves "$caravan" --json
is_one_json_object
has out '"name": "At the bazaar"' '"condition": "sound"' '"condition": "newer"' \
    '"condition": "damaged"' '"scene": "caravan:bazaar"' '"metrics": {"moves": 6, "coins": '
matches out '"written": "[0-9-]{10}T[0-9:]{8}Z"'

run 2 saves "$caravan" --delete worn --delete wron
has err 'there is no save "wron"' "nothing was deleted"
run 2 saves "$caravan" --delete ../saves/worn
same "$(cksum "$folder"/*)" "$before"

run 0 saves "$caravan" --delete WORN --delete worn --delete autosave
has out 'deleted "worn"' 'deleted "autosave"' "2 saves"
run 0 saves "$caravan" --delete future --json
is_one_json_object
has out '"deleted": ["future"]'
same "$(LC_ALL=C ls "$folder")" $'Copy (2).json\nat the bazaar.json'

# A save reads the same as an editor leaves it.
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' "$stored"; } >"$folder/windows.json"
iconv -f UTF-8 -t UTF-16 "$stored" >"$folder/wide.json"
run 0 saves "$caravan"
lacks out "cannot be opened"
has out "3 saves"

cp -r "$caravan" patched
sed -i 's/"worth": 3/"worth": 4/' patched/rules.json
run 0 saves patched
has out "the packs have changed since"

mkdir -p blocked/caravan
touch blocked/caravan/saves
FARO_DATA=$scratch/blocked run 1 saves "$caravan" --json
is_one_json_object
has err "cannot list the saves"
