# shellcheck shell=bash
# Plays faro-play with real input events, on a display of its own. A test sources this with
# BUILD_DIR and SOURCE_DIR as its arguments. Nothing here sleeps: each step reads the blocks that
# --regions writes until the window has taken the input in.
set -euo pipefail

build_dir=$1
# shellcheck disable=SC2034 # the tests read it
source_dir=$2
# shellcheck disable=SC2034
skirmish=$source_dir/tests/games/skirmish
program=$build_dir/faro-play
scratch=$(mktemp -d)
export FARO_DATA=$scratch/data SDL_AUDIODRIVER=dummy
patience=${FARO_TEST_PATIENCE:-120} # seconds; only a failure ever waits this long
display_process=
window_process=
regions=()

clean_up() {
    local process
    for process in $window_process $display_process; do
        kill "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    printf '%s\n' "state: ${state-}" "message: ${message-}" "focus: ${focus-}" "${regions[@]}" >&2
    cat "$scratch/errors" >&2 2>/dev/null || true
    exit 1
}

# expect BEHAVIOUR PATTERN TEXT
expect() {
    [[ $3 =~ $2 ]] || fail "$1: expected /$2/, but got: $3"
}

start_display() {
    local number
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 "${1:-1280x720}x24" -nolisten tcp -noreset \
        3>"$scratch/display" 2>"$scratch/errors" &
    display_process=$!
    read -r -t "$patience" number <"$scratch/display" || fail "Xvfb did not start"
    export DISPLAY=:$number SDL_VIDEODRIVER=x11 SDL_VIDEO_WINDOW_POS=0,0
    # The window must not depend on, or talk to, the desktop that the test is run from.
    export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 XMODIFIERS=@im=none
    export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
}

# Reads one block into state, inputs_taken, moves, message, focus, advised and regions.
read_block() {
    local word rest limit=(-t "$patience")
    regions=()
    message=
    focus=
    advised=()
    # A block comes whole, and a time limit costs bash three system calls for each byte.
    while read -r "${limit[@]}" -u 4 word rest; do
        limit=()
        # shellcheck disable=SC2034 # the tests read moves
        case $word in
        state) read -r state inputs_taken moves <<<"$rest" ;;
        message) message=$rest ;;
        focus) focus=$rest ;;
        advised) advised+=("$rest") ;;
        region) regions+=("$rest") ;;
        end) return 0 ;;
        esac
    done
    fail "the window has ended, or has stopped answering"
}

# await_inputs COUNT
await_inputs() {
    inputs_sent=$((inputs_sent + $1))
    while ((inputs_taken < inputs_sent)); do
        read_block
    done
}

# send INPUT_COUNT XDOTOOL_ARGUMENT...
send() {
    xdotool "${@:2}"
    await_inputs "$1"
}

# The window fills the display, so give it the same --size. The arguments are faro-play's.
open_window() {
    rm -f "$scratch/regions"
    mkfifo "$scratch/regions"
    # Standard output is opened by the shell, so the pipe ends even if faro-play fails to start.
    "$program" "$@" --regions /dev/stdout >"$scratch/regions" 2>"$scratch/errors" &
    window_process=$!
    exec 4<"$scratch/regions"
    inputs_sent=0
    read_block
    skip_events
}

# Waits for faro-play to end, which it must do with the status 0.
await_exit() {
    local status=0
    timeout "$patience" cat <&4 >/dev/null || fail "the window did not close"
    wait "$window_process" || status=$?
    window_process=
    ((status == 0)) || fail "faro-play ended with the status $status"
}

close_window() {
    kill "$window_process"
    await_exit
}

# Reads the screen that faro-play's arguments lead to, with no display.
look() {
    "$program" "$@" --size 320x180 --screenshot "$scratch/look.png" --regions "$scratch/look" \
        2>"$scratch/errors" || fail "faro-play $* ended with the status $?"
    tac "$scratch/look" | sed '/^state /q' | tac >"$scratch/last"
    read_block 4<"$scratch/last"
}

# verify GAME REPLAY...
verify() {
    "$build_dir/faro" verify "$@" >"$scratch/errors" 2>&1 || fail "a replay does not verify: $*"
}

# await_message PATTERN
await_message() {
    until [[ $message =~ $1 ]]; do
        read_block
    done
}

# Sets x, y and label to those of the first region that matches NAME [on|off [LABEL]].
find_region() {
    local each enabled
    for each in "${regions[@]}"; do
        [[ $each == "$1 "* ]] || continue
        read -r _ x y enabled label <<<"$each"
        # shellcheck disable=SC2053
        if [[ $enabled == ${2:-*} && $label == ${3:-*} ]]; then
            return 0
        fi
    done
    return 1
}

need_region() {
    find_region "$@" || fail "there is no region: $*"
}

count_regions() {
    printf '%s\n' "${regions[@]}" | grep -c "^$1 " || true
}

click() {
    need_region "$@"
    send 2 mousemove "$x" "$y" click --delay 0 1
}

right_click() {
    send 2 click --delay 0 3
}

press_key() {
    send 1 key --delay 0 "$1"
}

# Presses the button on a region, and moves a little way up with it held.
pick_up() {
    need_region "$@"
    send 1 mousemove "$x" "$y" mousedown 1 mousemove "$x" "$((y - 40))"
}

drop_at() {
    send 1 mousemove "$1" "$2" mouseup 1
}

# Lets the events of a move play to their end.
watch_events() {
    while [[ $state == events ]]; do
        read_block
    done
}

# Skips them with a click on an empty corner.
skip_events() {
    if [[ $state == events ]]; then
        send 2 mousemove 2 2 click --delay 0 1
    fi
    watch_events
}

# hurry GAME_ID: the player's settings make that game's animation as quick as they can.
hurry() {
    mkdir -p "$FARO_DATA/$1"
    echo '{"format": "faro-settings", "version": 1, "settings": {"speed": 4}}' >"$FARO_DATA/$1/settings.json"
}
