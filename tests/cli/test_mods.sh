#!/usr/bin/env bash
# faro mods, and which commands use the mod list.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
tour=$(test_game tour)
mods=$FARO_DATA/tour/mods

# write_mod FOLDER ID CONTENT
write_mod() {
    mkdir -p "$1"
    echo "{\"id\": \"$2\", \"version\": \"1.0.0\", \"requires\": {\"tour\": \"*\"}}" >"$1/pack.json"
    echo "$3" >"$1/content.json"
}

# type_in LINES ARGUMENT...: the lines are separated by commas.
type_in() {
    run 0 play "$tour" --text "${@:2}" <<<"${1//,/$'\n'}"
}

keepsake='{"cards": [{"id": "keepsake"}],
    "game": {"id": "giving", "on": {"fight_started": {"create": "keepsake", "to": "hand"}}}}'

shipped_examples_start_off_and_can_be_turned_on() {
    run 0 mods beacon
    matches out '^off +fair_weather +[0-9.]+ '
    has out "put its folder or zip in $FARO_DATA/beacon/mods" "does not exist yet"
    [[ ! -e $FARO_DATA ]] || complain "listing made the data folder"
    run 2 mods beacon --enable signal_flags --enable fair_wether
    has err 'did you mean "fair_weather"?'
    [[ ! -e $FARO_DATA ]] || complain "a wrong id changed the list"
    run 0 mods beacon --enable signal_flags --enable fair_weather
    has out "Load order: fair_weather, signal_flags"
    run 0 mods beacon --disable signal_flags --json
    is_one_json_object
    has out '"beacon", "fair_weather"]' '"source": "shipped", "on": true, "state": "loaded"'
    run 0 mods market
    lacks out fair_weather
    echo '{' >"$FARO_DATA/beacon/mods.json"
    run 1 mods beacon --enable signal_flags
    run 1 check beacon --my-mods
    same "$(cat "$FARO_DATA/beacon/mods.json")" '{'
}

only_play_uses_the_list_and_a_replay_names_its_mod() {
    write_mod luck luck "$keepsake"
    cmake -E tar cf "$mods/luck-1.0.zip" --format=zip luck
    type_in "the stoker,purse,fight,quit" --seed 1 --no-save --record lucky.jsonl
    has lucky.jsonl '"id": "luck"'
    type_in quit --no-save --no-mods --record plain.jsonl
    lacks plain.jsonl '"id": "luck"'
    run 0 check "$tour" --json
    lacks out '"luck"'
    run 1 verify "$tour" lucky.jsonl
    has err 'made with the pack "luck" 1.0.0' "add --mod luck"
    run 0 verify "$tour" lucky.jsonl --mod ./luck
    same "$(cat err)" ""
    rm -r luck
    run 0 verify "$tour" lucky.jsonl --mod luck
    run 0 verify "$tour" lucky.jsonl --my-mods
    same "$(cat err)" ""
    rm "$mods/luck-1.0.zip"
}

play_goes_on_without_a_broken_mod_and_check_fails() {
    write_mod "$mods/typo" typo '{"cardz": []}'
    type_in quit --no-save
    has err "typo/content.json:1:2: error" 'the mod "typo" is left out'
    has out "Stoker"
    run 0 mods "$tour"
    matches out '^left out +typo '
    has out 'a file cannot hold "cardz"'
    run 0 check "$tour"
    run 1 check "$tour" --mod typo
    run 1 check "$tour" --my-mods
    run 1 sim "$tour" --my-mods --bot eager --games 1 --seed 1
    type_in quit --no-save --no-mods --mod typo
    has err 'the mod "typo" is left out'
    run 1 play "$tour" --text --mod tpyo
    has err 'did you mean "typo"?'
    rm -r "$mods/typo"
}

a_save_opens_after_a_mod_was_added_changed_or_removed() {
    local save=$FARO_DATA/tour/saves/autosave.json
    type_in "the stoker,purse,quit" --seed 1
    write_mod "$mods/gift" gift "$keepsake"
    type_in "fight,quit" --continue
    has out "Keepsake"
    matches <(cat out err) 'the pack "gift" was not loaded when the save was made'
    echo '{"cards": [{"id": "trinket"}]}' >"$mods/gift/more.json"
    type_in "poke,quit" --continue
    matches <(cat out err) 'the pack "gift" has changed'
    run 0 mods "$tour" --disable gift
    type_in "e,quit" --continue
    matches <(cat out err) 'the pack "gift" 1.0.0, which is not loaded'
    has out "-- Turn 2"
    lacks out "Keepsake"
    has "$save" "gift:keepsake"
}

shipped_examples_start_off_and_can_be_turned_on
mkdir -p "$mods"
only_play_uses_the_list_and_a_replay_names_its_mod
play_goes_on_without_a_broken_mod_and_check_fails
a_save_opens_after_a_mod_was_added_changed_or_removed
