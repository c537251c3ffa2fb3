#!/usr/bin/env bash
# faro-play's exit statuses and screenshots, with no display.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

unset DISPLAY WAYLAND_DISPLAY
export SDL_VIDEODRIVER=offscreen DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
shot=$scratch/shot.png

# check STATUS PATTERN ARGUMENT...
check() {
    local status=0 output
    output=$("$build_dir/faro-play" "${@:3}" 2>&1) || status=$?
    expect "the status of faro-play ${*:3}, which said: $output" "^$1\$" "$status"
    expect "the output of faro-play ${*:3}" "$2" "$output"
}

png_size() {
    local bytes
    read -ra bytes < <(od -An -tu1 -j16 -N8 "$1")
    echo "$((bytes[2] * 256 + bytes[3]))x$((bytes[6] * 256 + bytes[7]))"
}

check 0 '^usage: faro-play GAME.*--screenshot FILE' --help

check 2 'name a game'
check 2 'did you mean "--seed"' "$skirmish" --sed 1
check 2 '--seed needs a value' "$skirmish" --seed
check 2 '--seed is given twice' "$skirmish" --seed 1 --seed=2
check 2 'did not replace the "~"' "$skirmish" --screenshot=~/shot.png
check 2 'only one game' "$skirmish" market
check 2 'no_such_scenario' "$skirmish" --scenario no_such_scenario
for size in 1280 0x0 1280x 9000x720 1280x720x1; do
    check 2 '--size takes WxH' "$skirmish" --size "$size"
done

mkdir "$scratch/broken"
echo '{"id": "broken", "version": }' >"$scratch/broken/pack.json"
check 1 'pack.json:1:[0-9]+: error' "$scratch/broken"
check 1 'no_such_game' no_such_game
check 1 'cannot write .*pack.json/shot.png' "$skirmish" --size 320x180 --screenshot "$scratch/broken/pack.json/shot.png"
check 0 '' market --bot coins --until end --size 320x180 --screenshot "$scratch/new/shot.png" \
    --record "$scratch/runs/market.jsonl" --regions "$scratch/logs/regions"
expect "the picture in a new folder" 320x180 "$(png_size "$scratch/new/shot.png")"
expect "the end of a game with one bot in both seats" '"winners"' "$(tail -n 1 "$scratch/runs/market.jsonl")"

check 3 'cannot open a window: there is no display' "$skirmish" --record "$scratch/replay"
[[ ! -e $scratch/replay ]] || fail "a replay was begun although there was no window"
SDL_VIDEODRIVER=dummy check 3 'there is no display' "$skirmish"
echo "<fontconfig><cachedir>$scratch</cachedir></fontconfig>" >"$scratch/fonts.conf"
FONTCONFIG_FILE=$scratch/fonts.conf check 3 'no usable font' "$skirmish" --screenshot "$shot"

check 0 '^$' "$skirmish" --seed 1 --screenshot "$shot" --regions "$scratch/regions"
expect "a screenshot has the logical size by default" '^1280x720$' "$(png_size "$shot")"
expect "it shows the first hand, dealt" '^state combat 0 0.*region enemy.*region card' \
    "$(<"$scratch/regions")"

for seed in 1 01 2; do
    check 0 '^$' "$skirmish" --seed "$seed" --size 480x300 --screenshot "$scratch/$seed.png"
done
expect "--size is the size of the screenshot" '^480x300$' "$(png_size "$scratch/1.png")"
cmp -s "$scratch/1.png" "$scratch/01.png" || fail "one seed gave two pictures"
! cmp -s "$scratch/1.png" "$scratch/2.png" || fail "two seeds gave one picture"

check 0 '^$' "$source_dir/tests/games/fights" --scenario pylons --size 480x270 --screenshot "$shot"

cp -r "$skirmish" "$scratch/skirmish"
echo 'no picture' >"$scratch/skirmish/art/figures/keeper.svg"
check 0 $'^faro-play: warning: cannot show the image [^\n]*keeper.svg[^\n]*$' \
    "$scratch/skirmish" --seed 1 --size 480x270 --screenshot "$shot"

crowd=$source_dir/tests/window/crowd
check 2 'has 1 seat, so give --bot once.* not 2 times' "$crowd" --bot eager --bot eager
check 2 'did you mean "eager"' "$crowd" --bot eagre
check 2 '--headless needs a --bot' "$crowd" --headless
check 2 '--continue and --load' "$crowd" --continue --seed 1
small=(--size 160x160 --screenshot "$shot")
check 1 'no unfinished game' "$crowd" --continue "${small[@]}"
check 2 "--until: .*did you mean .combat" "$crowd" --bot eager --until combot "${small[@]}"
check 1 'had not reached "combat:2"' "$crowd" --bot eager --until combat:2 "${small[@]}"
check 2 'no view "nothing"' "$crowd" --open nothing "${small[@]}"
check 2 'neither X,Y nor a region' "$crowd" --click 1, "${small[@]}"
check 1 'cannot read .*directory' "$crowd" --moves "$scratch" "${small[@]}"
printf 'play echo\n\nplay ecko\n' >"$scratch/moves"
check 1 'moves:3: ' "$crowd" --moves "$scratch/moves" "${small[@]}"
printf '%0600d' 0 >"$scratch/moves"
check 1 'moves:1: this line is too long' "$crowd" --moves "$scratch/moves" "${small[@]}"
printf '# caf\xc3\xa9\r\nplay count\r\n  pick 2' | iconv -f UTF-8 -t UTF-16 >"$scratch/moves"
look "$crowd" --moves "$scratch/moves"
expect "moves are read from a file as people save it" '^combat 2$' "$state $moves"
printf '/give hit\n' >"$scratch/moves"
run=("$source_dir/tests/games/runs" --seed 1 --bot eager)
check 1 'moves:1: There is no fight' "${run[@]}" --moves "$scratch/moves" --until combat "${small[@]}"
look "${run[@]}" --until combat
before=$moves
look "${run[@]}" --until combat --moves "$scratch/moves"
expect "moves that are given after --until are made after it" "^combat $((before + 1))$" "$state $moves"
[[ ! -e $FARO_DATA ]] || fail "a screenshot wrote to the data folder"
