#!/usr/bin/env bash
# --watch carries a fight over to files as they are saved, and the menu of mods switches them.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

cd "$scratch"
cp -r "$skirmish" game
mods=$FARO_DATA/skirmish/mods
hurry skirmish

await_region() {
    until find_region "$@"; do
        read_block
    done
}

await_no_mistake() {
    while [[ $message == *error* ]]; do
        read_block
    done
}

# sed writes a temporary file and renames it, as many editors do.
retitle_sailor() {
    sed -i "s/\"title\": \"[A-Za-z ]*Sailor\"/\"title\": \"$1 Sailor\"/" game/enemies.json
}

end_turn() {
    click end_turn
    skip_events
}

start_display 640x360
open_window ./game --seed 1 --size 640x360 --watch --record fight.jsonl
end_turn
retitle_sailor Dry
await_region enemy on 'Dry Sailor'
expect "the fight goes on where it was" '^combat 1$' "$state $moves"

printf '{\n"cards": [}\n' >game/extra.json
await_message 'extra.json:2:[0-9]+: error'
end_turn
expect "play goes on under a mistake" '^2 .*extra.json' "$moves $message"
rm game/extra.json
await_no_mistake

mkdir -p "$mods/ghost"
echo '{"id": "ghost", "version": "1.0.0"}' >"$mods/ghost/pack.json"
echo 'return {}' >"$mods/ghost/rules.lua"
retitle_sailor Pale
await_region enemy on 'Pale Sailor'
printf 'return {\n  cards = = 1}\n' >"$mods/ghost/rules.lua"
await_message 'rules.lua:2'
echo 'return {}' >"$mods/ghost/rules.lua"
await_no_mistake

echo 'no picture' >game/art/figures/drowned_sailor.svg
until grep -q 'cannot show the image .*drowned_sailor' errors; do
    read_block
done
end_turn
close_window
verify "$skirmish" fight.jsonl
verify ./game --mod "$mods/ghost" fight-3.jsonl
expect "each replay has its own moves" '^1 1 1$' \
    "$(grep -hc '"move": "end_turn' fight.jsonl fight-2.jsonl fight-3.jsonl | xargs)"
expect "reloads keep to one autosave" '^autosave.json autosave.previous.json$' \
    "$(cd "$FARO_DATA/skirmish/saves" && echo autosave*)"

cp -r "$source_dir/tests/window/crowd" crowd
open_window ./crowd --seed 1 --size 640x360 --watch --no-save
click card on Count
skip_events
sed -i 's/"\[1, 2, 3\]"/"[1, 2, 3] "/' crowd/fight.json
await_message Reloaded
expect "a choice stays open" '^choice 3$' "$state $(count_regions item)"
close_window

echo '{"id": "ghost", "version": "1.0.0", "title": "Ghost", "requires": {"skirmish": ">=1.0.0"}}' \
    >"$mods/ghost/pack.json"
echo '{' >"$mods/ghost/broken.json"
open_window ./game --size 640x360
await_message 'The mod ghost is left out'
click mods
click mod on Ghost
expect "a switch is stored" '"ghost": \{"on": false' "$(<"$FARO_DATA/skirmish/mods.json")"
echo '{"patches": [{"enemy": "drowned_sailor", "set": {"title": "Ghost Sailor"}}]}' >"$mods/ghost/broken.json"
click mod on Ghost
expect "the menu stays open" '^mods$' "$state"
click close
click new_game
if [[ $state == question ]]; then
    click keep
fi
skip_events
need_region enemy on 'Ghost Sailor'
close_window
