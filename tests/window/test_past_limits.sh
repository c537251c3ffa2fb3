#!/usr/bin/env bash
# Content just past each limit that the window reports: it says so once, and the game can be played on.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

# each COUNT TEXT: the text for each number in place of @, with commas between.
each() {
    seq "$1" | sed "s|.*|${2//@/\&}|" | paste -sd,
}

# past NAME FLAG...: looks at a mod of the small run, whose content is on standard input.
past() {
    mkdir -p "$scratch/$1"
    echo '{"id": "past", "version": "1.0.0", "requires": {"small_run": "*", "runs": "*"}, "limits": {"entities": 9000}}' \
        >"$scratch/$1/pack.json"
    cat >"$scratch/$1/rules.json"
    look "$source_dir/tests/games/runs" --mod "$scratch/$1" --seed 1 "${@:2}"
}

# warned WORDS: they are in the one line on standard error.
warned() {
    expect "one warning" "^faro-play: warning: [^:]*$1[^:]*\$" "$(<"$scratch/errors")"
}

reported() {
    warned "$1"
    expect "a toast" '^Too much for the window' "$message"
}

# fight ACTIONS; table ACTIONS MOVES: the scenario "trial", which is set up with those actions.
fight() {
    echo '"scenarios": {"id": "trial", "players": ["knight"], "scene": "combat", "setup": ['"$1"']}'
}

table() {
    echo '"scenarios": {"id": "trial", "players": '"${seats:-[\"knight\"]}"', "scene": "desk", "setup": ['"$1"']},
          "scenes": {"id": "desk", "moves": ['"$2"']}'
}

rest='{"id": "rest", "do": []}'
layers='{"id": "layered", "bar_layer": ['$(each 9 '{"amount": 1, "colour": "#@@f"}')']}'

past layers --scenario trial <<<"{$(fight '{"summon": "rat"}, {"apply": "layered"}'), \"statuses\": $layers}"
reported 'bar has more layers'
past bar --scenario trial <<END
{$(table '{"apply": "layered"}' "$rest"), "statuses": $layers,
 "tables": {"id": "top", "scenes": ["desk"], "widgets": [{"stat": "hp", "as": "bar", "at": [100, 100, 600, 60]}]}}
END
reported 'bar has more layers'

mkdir -p "$scratch/phases/art"
for name in hag hag.phase9 hag.phase10; do
    echo '<svg width="99" height="99"><rect width="99" height="99" fill="#'$((${#name} * 90))'"/></svg>' >"$scratch/phases/art/$name.svg"
done
past phases --scenario trial <<END
{$(fight '{"summon": "hag"}, {"next_phase": "first(enemies)", "times": 9}'),
 "enemies": {"id": "hag", "max_hp": 9, "art": "art/hag.svg", "moves": {"id": "wait", "do": []}}}
END
reported 'figures for its phases'

past candidates --scenario trial --click move --click option <<END
{$(table '' '{"id": "count", "pick": {"name": "n", "from": "range(0, 8193)"}, "do": []}')}
END
reported 'more to choose from'
expect "a candidate that is offered can be picked" '^1$' "$moves"
past moves --scenario trial --click card --click option <<END
{$(table '{"create": "hit", "to": "hand"}' "$(each 257 '{"id": "use_@", "pick": {"name": "what", "from": "hand"}, "do": []}')"),
 "tables": {"id": "top", "scenes": ["desk"], "widgets": [{"zone": "hand", "at": [300, 500, 600, 200]}]}}
END
reported 'more to choose from'
expect "a move that is offered can be made" '^1$' "$moves"
past list --scenario trial --click list <<END
{$(table '' "$(each 257 '{"id": "wave_@", "do": []}')"),
 "tables": {"id": "top", "scenes": ["desk"], "widgets": [{"zone": "hand", "at": [300, 500, 600, 200]}]}}
END
reported 'more to choose from'
past command --scenario trial --click move <<END
{$(table '{"create": {"hit": 8193}, "to": "store"}' '{"id": "name", "pick": {"name": "what", "type": "card"}, "do": []}'),
 "zones": {"store": {"hidden": true}}}
END
reported 'more to choose from'
past token --scenario trial --click token <<END
{$(fight '{"summon": "rat"}, {"create": "hit", "to": "pouch"}'), "zones": {"pouch": {}},
 "patches": {"scene": "combat", "append": {"moves": [$(each 9 '{"id": "rub_@", "pick": {"name": "what", "from": "pouch"}, "do": []}')]}},
 "tables": {"id": "more", "extends": "screens", "widgets": [{"zone": "pouch", "at": "hero"}]}}
END
reported 'more to choose from'
expect "the first moves of a token are offered" '^8$' "$(count_regions move)"

past widgets --scenario trial <<END
{$(fight '{"summon": "rat", "times": 3}'),
 "tables": {"id": "more", "extends": "screens", "widgets": [$(each 86 '{"text": "@", "at": "enemy"}')]}}
END
reported 'more widgets or zones'
past plots --scenario trial <<END
{$(seats=8 table '' "$rest"), "tables": {"id": "top", "scenes": ["desk"], "widgets": [
  $(each 41 '{"text": "@", "of": "players", "at": [20, 100, 1240, 500]}'), {"button": "rest", "at": [20, 640, 200, 60]}]}}
END
reported 'more widgets or zones'
need_region list on Moves
past zones --scenario trial <<<"{$(table '' "$rest"), \"zones\": {$(each 65 '"shelf_@": {}')}}"
reported 'more widgets or zones'
need_region move on Rest
past regions --scenario trial <<END
{$(table '' "$rest"), "zones": {$(each 2 '"board_@": {"rows": 32, "columns": 32}')}}
END
reported 'cannot be pointed at'
need_region move on Rest

past sections --open codex <<END
{"kinds": {$(each 12 '"sort_@": {"key": "sorts_@", "codex": "Sort @"}')}, $(each 12 '"sorts_@": {"id": "one_@", "description": "One."}')}
END
reported 'more sections'

seq 63 | sed 's/^/toggle oath_/' >"$scratch/oaths"
past modifiers --moves "$scratch/oaths" --click roll --click begin <<<"{\"modifiers\": [$(each 63 '{"id": "oath_@"}')]}"
reported 'Not all of the modifiers'
expect "the run begins with the first 62" '^63$' "$moves"

# shellcheck disable=SC2046 # the flags are to be split
past views --scenario started $(yes -- '--open pile:deck' | head -11) <<<'{}'
reported 'No more screens'

# A missed cue is no news to a player.
echo '/visit rest' >"$scratch/resting"
past cues --scenario started --moves "$scratch/resting" --click option <<END
{"options": {"id": "drum", "site": "rest", "order": -9, "do": [$(each 65 '{"sound": "click"}')]}}
END
warned 'more sounds, animations or speech'
past animations --scenario trial --click move <<<"{$(table '' '{"id": "wave", "do": ['"$(each 25 '{"animate": "ring"}')"']}')}"
warned 'more sounds, animations or speech'
past speech --scenario trial --key e <<END
{$(fight '{"summon": "crier", "times": 9}'), "enemies": {"id": "crier", "max_hp": 9, "moves": {"id": "cry", "do": {"say": "Oyez"}}}}
END
warned 'more sounds, animations or speech'
expect "with no toast" '^$' "$message"

past fighters --scenario trial --click card <<<"{$(fight '{"summon": "rat", "times": 105}')}"
expect "fighters who are not shown are counted, and aimed at from a list" '^aiming 7 $' "$state $(count_regions target) $(<"$scratch/errors")"
# Its pages are for those whom it covers.
need_region more_targets

for count in 24 25; do
    past "bites_$count" --scenario trial <<END
{$(fight '{"summon": "hydra"}'), "enemies": {"id": "hydra", "max_hp": 9, "moves": {"id": "bites", "do": [$(each "$count" '{"attack": @}')]}}}
END
    mv "$scratch/look.png" "$scratch/bites_$count.png"
done
! cmp -s "$scratch"/bites_2[45].png || fail "an intent's count leaves out the steps past those of its tooltip"
