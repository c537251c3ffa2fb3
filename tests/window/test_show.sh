#!/usr/bin/env bash
# Hints, sounds and music in the window. An empty file cannot be played, so the warning about it
# tells which sound or music was asked for.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

cues=$source_dir/tests/games/cues
mod=$scratch/mod
mkdir -p "$mod"/{music,sounds}
touch "$mod"/music/{title,map,combat,boss,drums}.ogg "$mod"/sounds/{hint,speech,victory}.ogg
echo '{"id": "mod", "version": "1.0.0"}' >"$mod/pack.json"

asked_for() {
    grep -o "$1/[a-z]*" "$scratch/errors" | sort -u | xargs
}

# Once the last key has been taken, the window has caught up and has had a whole frame.
open_and_settle() {
    open_window "$@" --size 640x360
    press_key z
    watch_events
    press_key z
}

start_display 640x360

open_and_settle "$cues" --mod "$mod" --seed 1
expect "cues of the set-up are played" "^sounds/hint sounds/speech$" "$(asked_for sounds)"
click hint on "Your hand"
expect "a click puts a hint away" "^0$" "$(count_regions hint)"
close_window
open_and_settle "$cues" --seed 1
expect "a hint is shown once" "^0$" "$(count_regions hint)"
close_window

# plays MUSIC ARGUMENT...
plays() {
    open_and_settle "${@:2}" --mod "$mod" --no-save
    expect "the music follows the scene" "^music/$1$" "$(asked_for music)"
    close_window
}

run=("$source_dir/tests/games/runs" --seed 1 --bot eager)
plays title "$cues"
printf '%s\n' "begin mage" "choose bargain" "/fight chief" >"$scratch/moves"
plays boss "${run[@]:0:3}" --moves "$scratch/moves"
plays map "${run[@]}" --until shop
echo '{"theme": {"music": {"drums": {}}, "cues": {"hand_drawn": {"music": "drums"}}}}' >"$mod/theme.json"
echo '{"id": "mod", "version": "1.0.0", "requires": {"battler": "*"}}' >"$mod/pack.json"
plays "combat music/drums" "$cues" --seed 1

# Two hints on each map. The first takes 20 seconds to read, so the second is left waiting.
mkdir "$scratch/tips"
echo '{"id": "tips", "version": "1.0.0", "requires": {"runs": "*"}}' >"$scratch/tips/pack.json"
cat >"$scratch/tips/tips.json" <<END
{"hints": [{"id": "way", "description": "$(printf 'Look up. %.0s' {1..65})"}, {"id": "rest", "description": "Rest."}],
 "patches": [{"scene": "runs:map", "append": {"enter": [{"hint": "way"}, {"hint": "rest"}]}}]}
END
begin_on_the_map() {
    open_and_settle "${run[@]:0:3}" --mod "$scratch/tips" --scenario started
}
begin_on_the_map
need_region hint on Way
click room on
skip_events
press_key z
expect "the map's hints do not follow into a fight" '^combat 0$' "$state $(count_regions hint)"
close_window
begin_on_the_map
click hint on Way
press_key z
need_region hint on Rest
close_window
