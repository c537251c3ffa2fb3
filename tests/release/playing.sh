# shellcheck shell=bash
# Plays what a release ships in a bare Debian 12, with real input events on a display outside it.
# A test sources this with BUILD_DIR, SOURCE_DIR, RELEASE_DIR and SCREENSHOT_DIR as its arguments.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

# shellcheck disable=SC2034 # the tests read it
release_dir=$3
screenshot_dir=$4
bare_debian=$source_dir/tools/linux/bare_debian
# Inside, the first is read-only and the working folder, and the second is the player's home.
shelf='/mnt/Jeux de Noël (été)'
home='/mnt/Zoë et Léa'
root_flags=()
mkdir -p "$scratch/shelf"
fight_flags=(--seed 7 --bot eager --until combat --size 640x360 --no-save)

empty_home() {
    rm -rf "${scratch:?}/home"
    mkdir -m 777 "$scratch/home"
}

become_player() {
    exec "$bare_debian" run "${root_flags[@]}" --read "$scratch/shelf" "$shelf" --from "$shelf" \
        --write "$scratch/home" "$home" --set "HOME=$home" --set SDL_AUDIODRIVER=dummy \
        --set SDL_VIDEO_WINDOW_POS=0,0 -- "$@"
}

as_player() {
    (become_player "$@")
}

become_game() {
    become_player "${game_command[@]}" "$@"
}

# The player must be able to open the pipe that open_window makes.
open_game() {
    umask 0
    program=become_game open_window --size 960x540
    umask 022
}

take_screenshot() {
    ! command -v import >/dev/null || import -window root "$screenshot_dir/$1.png"
}

# go_by EXPECTED_STATE REGION...
go_by() {
    click "${@:2}"
    skip_events
    expect "${*:2} leads on" "^$1\$" "$state"
}

# Takes the first of whatever is on offer, so that it holds when a game's content changes.
take_a_step() {
    local region
    for region in begin confirm room option item move slot card; do
        ! find_region "$region" on || break
    done
    click "$region" on
    skip_events
}

walk_to_fight() {
    local steps=0
    until [[ $state == combat ]]; do
        ((++steps < 30)) || fail "no fight comes"
        take_a_step
    done
}

quit_by_menu() {
    press_key Escape
    need_region quit
    xdotool mousemove "$x" "$y" click --delay 0 1
    await_exit
    regions=()
    [[ ! -s $scratch/errors ]] || fail "the window complained"
}

# play_beacon NAME DATA_FOLDER COMMAND...: from the title into a fight, and after a restart on in it.
# DATA_FOLDER is where in the home it must keep its files.
play_beacon() {
    local name=$1 data=$scratch/home/$2 played
    game_command=("${@:3}")
    empty_home
    ! as_player touch probe 2>/dev/null || fail "the folder is not read-only"
    open_game
    expect "$name begins at the title" '^title$' "$state"
    take_screenshot "$name-title"
    go_by new_run new_game
    click seed
    send 1 type --delay 0 7
    press_key Return
    go_by bonus begin on
    walk_to_fight
    played=$moves
    click card on
    [[ $state != aiming ]] || click enemy
    skip_events
    go_by combat end_turn on
    expect "a card was played, and the turn ended" "^$((played + 2))\$" "$moves"
    quit_by_menu

    open_game
    go_by combat continue
    expect "$name goes on where it was left" "^$((played + 2))\$" "$moves"
    go_by combat end_turn on
    take_screenshot "$name-fight"
    quit_by_menu
    verify beacon "$data"/replays/*.jsonl
}

# is_packed_as NAME ID: the open window, with a game under way, is that game's and has no console.
is_packed_as() {
    local before=$state
    expect "the window has the game's name and an icon" "\"$1\".*Icon \(128 x 128\)" \
        "$(LC_ALL=C.UTF-8 xprop -id "$(xdotool search --class "^$2\$")" _NET_WM_NAME _NET_WM_ICON)"
    press_key grave
    expect "the console's key does nothing" "^$before\$" "$state"
}

# draws_as_the_build COMMAND...: so no font or picture is missing.
draws_as_the_build() {
    "$build_dir/faro-play" beacon "${fight_flags[@]}" --screenshot "$scratch/expected.png"
    DISPLAY='' as_player "$@" "${fight_flags[@]}" --screenshot "$home/drawn.png" ||
        fail "$* drew nothing"
    if ! cmp -s "$scratch/expected.png" "$scratch/home/drawn.png"; then
        cp "$scratch/expected.png" "$scratch/home/drawn.png" "$screenshot_dir"
        fail "$* draws a fight differently: see expected.png and drawn.png in $screenshot_dir"
    fi
}

start_display 960x540
