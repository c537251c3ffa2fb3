#!/usr/bin/env bash
# The window loads the player's mods: it draws a zip's pictures, and starts without a broken mod.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

unset DISPLAY WAYLAND_DISPLAY
export FARO_DATA=$scratch/data
mods=$FARO_DATA/beacon/mods
mkdir -p "$mods" "$scratch/pink/art/scenes"
cd "$scratch"
echo '{"id": "pink", "version": "1.0.0"}' >pink/pack.json
echo '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9">
    <rect width="16" height="9" fill="#f0f"/></svg>' >pink/art/scenes/title.svg
cmake -E tar cf "$mods/pink.zip" --format=zip pink

# Gives a checksum of the title screen.
look() {
    "$build_dir/faro-play" beacon --seed 1 --size 320x180 --open title --screenshot shot.png "$@" 2>errors
    cksum <shot.png
}

plain=$(look --no-mods)
folder=$(look --no-mods --mod pink)
[[ $plain != "$folder" ]] && changed=yes || changed=no
expect "the mod changes the picture" "^yes$" "$changed"
expect "an installed zip looks as its folder does" "^$folder$" "$(look)"

mkdir "$mods/broken"
echo '{' >"$mods/broken/pack.json"
look --regions regions >/dev/null
expect "the window tells of a broken mod" 'message The mod broken is left out' "$(cat regions)"
expect "the broken mod is reported" 'the mod "broken" is left out' "$(cat errors)"
