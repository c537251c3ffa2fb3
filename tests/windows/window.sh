# shellcheck shell=bash
# Sourced after tests/window/driver.sh and wine.sh: the driver then plays the program `executable`.
# shellcheck disable=SC2034,SC2154 # the variables are the driver's

start_wine_display() {
    start_display "$1"
    # These are for Linux's SDL.
    unset SDL_VIDEODRIVER SDL_RENDER_DRIVER SDL_FRAMEBUFFER_ACCELERATION
    keep_wine_running
}

# Wine has no /dev/stdout, so the regions come by way of a file.
window_under_wine() {
    local status=0 process
    : >"$scratch/regions.txt"
    wine "$executable" "${@:1:$#-1}" "$(windows_path "$scratch/regions.txt")" >&2 &
    process=$!
    tail --lines=+1 --follow --sleep-interval=0.1 --pid="$process" "$scratch/regions.txt"
    wait "$process" || status=$?
    return "$status"
}
program=window_under_wine

# photograph NAME [FEWEST_COLOURS]: a frame reaches the display some time after its regions.
photograph() {
    local file=$FARO_SCREENSHOTS/$1.png limit=$((SECONDS + patience))
    until import -window root "$file" && (($(identify -format %k "$file") > ${2:-1000})); do
        ((SECONDS < limit)) || fail "the screen $1 stays blank"
        sleep 1
    done
}

quit() {
    press_key Escape
    need_region quit
    xdotool mousemove "$x" "$y" click --delay 0 1
    await_exit
}
