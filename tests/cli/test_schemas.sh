#!/usr/bin/env bash
# A real validator takes every shipped file by the schemas, and refuses the usual slips.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# expect VERDICT SCHEMA FILE...: notes what judge should find.
expect() {
    local file
    for file in "${@:3}"; do
        echo "$1 $file" >>"expected_$2"
    done
}

# One run for each schema, since the validator first checks the schema itself, which is slow.
judge() {
    local expected files
    for expected in expected_*; do
        mapfile -t files < <(cut -d ' ' -f 2- "$expected")
        faro=/usr/bin/python3 run 0 "$checkout/tests/cli/validate_json.py" \
            "schemas/${expected#expected_}.schema.json" "${files[@]}"
        same "$(sed 's/: .*//' out | diff "$expected" -)" ""
        rm "$expected"
    done
}

# are_valid FOLDER...: the validator reads plain JSON, so it gets copies without comments.
are_valid() {
    local file copy content=() manifests=() tests=()
    while read -r file; do
        copy=plain/${file#"$checkout"/}
        mkdir -p "${copy%/*}"
        sed -E 's#^(([^"/]|"([^"\\]|\\.)*")*)//.*#\1#' "$file" >"$copy"
        case ${file#"$checkout"/} in
        */pack.json) manifests+=("$copy") ;;
        */tests/content/*) content+=("$copy") ;;
        */tests/*) tests+=("$copy") ;;
        *) content+=("$copy") ;;
        esac
    done < <(find "$@" -name '*.json' -not -name '.*' -not -name '*.schema.json' -not -name settings.json)
    same "$((${#manifests[@]} > 0 && ${#content[@]} > 0))" 1
    expect valid pack "${manifests[@]}"
    expect valid content "${content[@]}"
    expect valid tests "${tests[@]}"
}

# are_refused SCHEMA: each line of the input is a slip.
are_refused() {
    split --lines 1 - "slip_$1_"
    expect refused "$1" "slip_$1_"*
}

run 0 schema market --into schemas
are_valid "$checkout/external/games/market"
judge
run 0 schema market
is_one_json_object
has out '"pile_size"'
lacks out '"rarity"'

run 0 new mod fresh
mods=("$checkout"/external/mods/*/ fresh)
run 0 schema beacon "${mods[@]/#/--mod=}" --into schemas
are_valid "$checkout/external/games/beacon" "${mods[@]}"
has schemas/content.schema.json "Without one, it is never drafted."
has schemas/faro.lua "---@meta"

are_refused content <<'END'
{"crads": []}
{"cards": [{"cost": 1}]}
{"cards": [{"id": "a", "cots": 1}]}
{"cards": {"a": {"cost": true}}}
{"cards": {"a": {"rarity": "comon"}}}
{"cards": {"a": {"play": {"atack": 1}}}}
{"cards": {"a": {"play": ["discard_hnad"]}}}
{"cards": {"a": {"play": {"attack": 1, "targte": "enemies"}}}}
{"cards": {"a": {"play": {"attack": 1, "draw": 1}}}}
{"cards": {"a": {"play": {"if": "hp > 1", "then": {"draw": 1}}}}}
{"cards": {"a": {"play": {"repeat": 2, "do": [{"drow": 1}]}}}}
{"relics": {"a": {"on": {"turn_startde": {"block": 1}}}}}
{"relics": {"a": {"on": {"died": {"of": "any", "block": 1}}}}}
{"relics": {"a": {"intercept": {"attacked": {"add": 1}}}}}
{"relics": {"a": {"intercept": {"attack_dealt": {"plus": 1}}}}}
{"relics": {"a": {"modify": {"draws": {"times": 2}}}}}
{"enemies": {"a": {"moves": [{"id": "b", "wieght": 1}]}}}
{"patches": [{"card": "gaff", "change": {"cost": 0}}]}
{"id": "a", "cots": 1}
END
are_refused pack <<'END'
{"id": "a"}
{"id": "My Mod", "version": "1.0.0"}
{"id": "a", "version": "1.0"}
{"id": "a", "version": "1.0.0", "requires": ["beacon"]}
{"id": "a", "version": "1.0.0", "name": "A"}
END
are_refused tests <<'END'
{"over": true}
{"tests": [{"name": "a", "expects": {}}]}
{"name": "a", "steps": [{"do": {"drow": 1}}]}
{"name": "a", "signals": {"atacked": 1}}
{"replays": [{"name": "a", "bot": "eager"}]}
END
judge

touch taken
run 1 schema market --into taken
has err "cannot write taken/content.schema.json"
