#!/usr/bin/env bash
# What the manual refers to exists, and the JSON of the pages on playing, testing and storing works.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

# references STATUS CHECKOUT
references() {
    faro=/usr/bin/python3 run "$1" "$checkout/tests/cli/page_references.py" "$2" "$build/faro"
}

references 0 "$checkout"

# Each sort of miss is found.
mkdir -p sample/{docs/images,engine}
echo 'void faro_here(void);' >sample/engine/here.c
touch sample/docs/images/spare.png sample/docs/unlisted.md
echo '| [A page](docs/page.md) | is listed |' >sample/README.md
cat >sample/docs/page.md <<'END'
# A `page`
[Here](#a-page), [there](#nowhere), ![and](images/gone.png).
`faro_here` in `engine/here.c`, `there` in `engine/here.c`, `faro_gone`, `--gone`, `engine/gone.c`.

    faro sim GAME --games 1
             [--gaems N]
    faro simulate GAME
END
references 1 sample
same "$(cat out)" "docs/page.md:2: there is no heading for the link #nowhere
docs/page.md:2: there is no file for the link images/gone.png
docs/page.md:5: faro sim has no option --gaems
docs/page.md:7: there is no command faro simulate
docs/page.md:3: no source has faro_gone
docs/page.md:3: no source has --gone
docs/page.md:3: there is no engine/gone.c
docs/page.md:3: engine/here.c has no there
docs/unlisted.md: the README's table has no row for it
docs/images/spare.png: no page shows it"

# These pages make up a mod of Beacon.
mkdir -p manual/tests
echo '{"id": "manual", "version": "1.2.0", "requires": {"beacon": "*"}}' >manual/pack.json
echo '{"stats": {"coins": 0, "poise": 0}, "actions": {"brace": {"do": {"block": 1}}},
       "cards": {"quick_jab": {}, "feint": {}}}' >manual/named.json
for page in undo console fuzzing bots saves compatibility; do
    extract "$page" manual
done
extract testing manual/tests
echo '{"name": "the console move gives gold", "options": {"character": "keeper"},
       "position": {"gold": 1}, "steps": ["/rich 5"], "expect": {"gold": 6}}' >manual/tests/rich.json
run 0 test beacon --mod manual --update
warns_only_of_reach
has out "keeper_climb.jsonl" "random_opening.jsonl: 60 steps" "3 passed"
run 0 sim beacon --mod manual --scenario bout --bot greedy --games 1 --seed 1 --json
same "$(value_of faults)" 0

# The README's card is Beacon's, and needs no more than the kit.
mkdir readme
echo '{"id": "readme", "version": "1.0.0", "requires": {"runs": "*"}}' >readme/pack.json
awk '/^```/ { inside = $0 == "```json"; next } inside' "$checkout/README.md" >readme/cards.json
run 0 check readme
same "$(cat err)" ""
for name in marlinspike exposed; do
    for game in readme beacon; do
        run 0 show "$game" "$name" --json
        sed -E 's/, "file": .*//; s/.*"value": //' out >"$game.value"
    done
    has readme.value "\"id\": \"$name\""
    same "$(cat readme.value)" "$(cat beacon.value)"
done
