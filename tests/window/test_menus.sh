#!/usr/bin/env bash
# The title, the pause menu, saves and settings, and what they keep in the data folder.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=$source_dir/tests/window/crowd
data=$FARO_DATA/crowd

saves() {
    "$build_dir/faro" saves "$game" --json
}

pause_and_click() {
    press_key Escape
    click "$1"
}

play_echo() {
    skip_events
    click card on Echo
    skip_events
}

start_display 320x180
open_window "$game" --size 320x180
expect "a game begins at the title" '^title$' "$state"
! find_region continue || fail "there is nothing to continue yet"

click settings
click reduced_motion
press_key Up
press_key Up
press_key Right
press_key Escape
expect "settings are kept once their menu closes" '"text_scale": 1.1,.*"reduced_motion": true' \
    "$(<"$data/settings.json")"

click new_game
play_echo
await_message 'Achieved: Resonant'
pause_and_click save
send 6 type --delay 0 'my own'
press_key Return
expect "a save takes the typed name" '"name": "my own"' "$(saves)"
click save
click slot on 'my own'
expect "a save is not replaced unasked" '^question$' "$state"
click close
click close
click quit_to_title

click new_game
expect "a new game asks about the unfinished one" '^question .*after 1 move' "$state $message"
click keep
play_echo
pause_and_click abandon
click abandon
expect "abandoning leads to the title" '^title$' "$state"
expect "it enters the history" '"outcome": "abandoned"' "$("$build_dir/faro" profile "$game" --json)"
click load
expect "the kept game and the named save are left" '^2$' "$(count_regions slot)"
click delete
click delete
expect "a save can be deleted" '^load 1$' "$state $(count_regions slot)"
click slot
skip_events
expect "the kept game opens where it was left" '^combat 1$' "$state $moves"

mv "$data/saves" "$data/kept"
touch "$data/saves"
click card on Point
await_message 'cannot save'
click close
skip_events
press_key Escape
click quit
expect "quitting with moves unsaved asks first" '^question .*lost' "$state $message"
click close
rm "$data/saves"
mv "$data/kept" "$data/saves"
click quit_to_title
close_window
look "$game" --continue
expect "the autosave catches up, even within a choice" '^choice 2$' "$state $moves"

echo '{"format": "faro-settings", "version": 99}' | tee "$scratch/newer" >"$data/settings.json"
open_window "$game" --size 320x180
expect "newer settings get a message" '^message .*newer Faro' "$state $message"
click close
click settings
click hints
click close
close_window
cmp -s "$scratch/newer" "$data/settings.json" || fail "newer settings were written over"

cp "$source_dir/tests/formats/version_1/settings.json" "$data"
echo 'ruined' >"$data/saves/ruined.json"
look "$game" --click load --click slot
expect "a damaged save gets a message" '^message .*ruined.json' "$state $message"
