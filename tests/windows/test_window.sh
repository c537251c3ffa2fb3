#!/usr/bin/env bash
# The packed Beacon opens its window, plays a fight by mouse and keys, saves, and continues.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
# shellcheck source=tests/windows/window.sh
source "$2/tests/windows/window.sh"

game="$WINEPREFIX/drive_c/Mes jeux préférés/Ёж"
executable=$game/Beacon.exe
if [[ -z $FARO_PACKED ]]; then
    "$build_dir/faro" pack beacon --for windows --programs "$FARO_WINDOWS_PREFIX" --into "$scratch" >/dev/null
    FARO_PACKED=$(echo "$scratch"/beacon-*-windows)
fi
mkdir -p "$(dirname "$game")"
cp -R "$FARO_PACKED" "$game"
before=$(find "$game" -type f -exec cksum {} + | sort)

# go_by EXPECTED_STATE REGION...
go_by() {
    click "${@:2}"
    skip_events
    expect "${*:2} leads on" "^($1)\$" "$state"
}

make_move() {
    if [[ $state == aiming ]]; then
        click enemy
    elif [[ $state == choice ]]; then
        if find_region confirm on; then click confirm; else click item on; fi
    elif find_region card on; then
        click card on
    else
        click end_turn on
    fi
    skip_events
}

start_wine_display 1280x720
# The game keeps its files where Windows has them.
unset FARO_DATA
FARO_DATA=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)
hurry beacon

open_window --size 1280x720
expect "it begins at the title" '^title$' "$state"
xdotool search --onlyvisible --name '^Beacon$' >/dev/null || fail "no window has the game's name"
photograph title
go_by new_run new_game
click seed
send 2 type --delay 0 42
press_key Return
go_by bonus begin on
go_by 'map|choice' option on
while [[ $state == choice ]]; do
    make_move
done
go_by combat room on
until ((moves >= 6)) && [[ $state == combat ]]; do
    make_move
done
photograph fight
played=$moves
press_key grave
expect "the developer console is off" '^combat$' "$state"
quit
[[ -f $FARO_DATA/beacon/saves/autosave.json ]] || fail "there is no autosave in %APPDATA%"

open_window --size 1280x720 --record "$(windows_path "$scratch/run.jsonl")"
go_by combat continue
expect "the fight goes on where it was left" "^$played\$" "$moves"
while [[ $state =~ ^(combat|aiming|choice)$ ]]; do
    make_move
done
expect "a won fight has rewards" '^rewards$' "$state"
photograph rewards
quit
! grep -a 'faro-play' "$scratch/errors" || fail "the game complained"
verify beacon "$scratch/run.jsonl"
[[ $(find "$game" -type f -exec cksum {} + | sort) == "$before" ]] || fail "the game wrote in its own folder"

# expect_dialog NAME TITLE WORD...: as after a double-click, the program has no console.
expect_dialog() {
    wine start /wait "${@:3}" >/dev/null 2>&1 &
    window_process=$!
    timeout "$patience" xdotool search --sync --onlyvisible --name "^$2\$" >/dev/null ||
        fail "no window tells the player why $3 ended"
    xdotool mousemove 640 360
    photograph "$1" 20
    while xdotool search --onlyvisible --name "^$2\$" >/dev/null; do
        xdotool click 1 key Return sleep 0.5
    done
    wait "$window_process" && fail "$3 ended with the status 0"
    window_process=
}

expect_dialog no_such_game Faro "$(windows_path "$FARO_WINDOWS_PREFIX/bin/faro-play.exe")" nöwhere
echo '{"cards": [' >"$game/external/games/beacon/brisé.json"
expect_dialog broken_game Beacon "$(windows_path "$game/Beacon.exe")"
grep -q 'brisé.json' "$FARO_DATA/beacon/error.txt" || fail "error.txt does not name the broken file"
