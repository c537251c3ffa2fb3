#!/usr/bin/env bash
# A mod's widgets in a fight: its button by mouse, key and gamepad, its zone as a target, and a crowd.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

mods=(--mod "$source_dir/external/mods/glassblower" --mod "$source_dir/tests/mods/crowd")
cat >"$scratch/opening" <<'END'
/create glassblower:fog orbs
/create glassblower:gale orbs
/set player breath 6
/give score_and_snap
END

tap() {
    echo "tap $1" >&5
    await_inputs 1
}

hurry beacon
start_display 320x180
mkfifo "$scratch/pad"
exec 5<>"$scratch/pad"
echo attach >&5
open_window beacon "${mods[@]}" --scenario crowded_fight --seed 1 --moves "$scratch/opening" --size 320x180 \
    --gamepad "$scratch/pad"
expect "each float has a token" '^3$' "$(count_regions token)"

click widget on Stare
skip_events
need_region widget on "Nerve 3/5"

click more_widgets
expect "what does not fit is in a panel" '^widgets$' "$state"
click widget on Crack
expect "a button asks for its move's pick" '^widget_pick$' "$state"
click item on Fog
skip_events
need_region widget on 3/6
find_region token '*' Fog && fail "the float that was picked is still there"

click card on "Score and Snap"
click token '*' Gale
skip_events
find_region token '*' Gale && fail "the float that a card was aimed at is still there"

press_key w
skip_events
need_region widget on "Luck 0"
press_key w
expect "a key works a hidden button, which says why not" 'Out of luck' "$message"

for direction in dpright dpright dpright dpright dpright dpright dpup dpup dpup dpup dpup; do
    [[ $focus == *Stare* ]] || tap "$direction"
done
expect "the gamepad reaches a button" 'Stare' "$focus"
tap a
skip_events
need_region widget on "Nerve 2/5"
close_window
