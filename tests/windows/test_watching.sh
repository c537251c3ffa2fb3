#!/usr/bin/env bash
# The window takes up files as they are saved, and looks for a hint on a thread of its own.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
# shellcheck source=tests/windows/window.sh
source "$2/tests/windows/window.sh"

executable=$FARO_WINDOWS_PREFIX/bin/faro-play.exe
game="$WINEPREFIX/drive_c/Jeu d'essai Ёж"
cp -R "$skirmish" "$game"
hurry skirmish
start_wine_display 640x360

open_window "$(windows_path "$game")" --seed 1 --size 640x360 --watch
click end_turn
skip_events
sed -i 's/Drowned Sailor/Séché Sailor/' "$game/enemies.json"
until find_region enemy on 'Séché Sailor'; do
    read_block
done
expect "the fight goes on where it was" '^combat 1$' "$state $moves"

printf '{\n"cards": [}\n' >"$game/brisé.json"
await_message 'brisé.json:2:[0-9]+: error'
rm "$game/brisé.json"
while [[ $message == *error* ]]; do
    read_block
done

press_key h
until ((${#advised[@]})); do
    read_block
done
expect "a hint leaves the game alone" '^combat 1$' "$state $moves"
photograph hint
quit
