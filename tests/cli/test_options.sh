#!/usr/bin/env bash
# Options and seed codes, on the commands that start games.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

career=$(test_game career)
batch=(sim "$career" --bot eager --games 200 --json)

run 0 "${batch[@]}" --seed 5
usual=$(value_of digest)
run 0 "${batch[@]}" --seed 5 --option depth=3
same "$(value_of digest)" "$usual"
run 0 "${batch[@]}" --seed h222-2222
same "$(value_of digest)" "$usual"
run 0 "${batch[@]}" --seed 5 --option depth=1
lacks out "$usual"
shallow=$(value_of digest)
run 0 "${batch[@]}" --seed 5 --option=career:depth=1 --threads 2
same "$(value_of digest)" "$shallow"

run 0 record "$career" --bot eager --seed 5 --out game.jsonl --json --option weather=rain \
    --option 'extras=bone, ruby' --option hurried=yes --option luck=0.125 --option tool=none
same "$(value_of seed_code)" '"H222-2222"'
has game.jsonl '"career:weather": "rain"' '"id": "career:ruby"' '"career:hurried": true' \
    '"career:luck": 0.125' '"career:tool": null'
run 0 verify "$career" game.jsonl
sed 's/"rain"/"snow"/' game.jsonl >changed.jsonl
run 1 verify "$career" changed.jsonl
has err "step 0"
sed 's/"career:hurried"/"career:gone": 1, &/' game.jsonl >older.jsonl
run 0 verify "$career" older.jsonl
has err 'the option "career:gone" is skipped'

# refused MESSAGE OPTION...
refused() {
    run 2 "${batch[@]}" --seed 1 "${@:2}"
    has err "$1"
}

refused 'needs NAME=VALUE' --option depth
refused 'did you mean "depth"' --option dpeth=2
refused 'the stat "dug" is not an option' --option dug=2
refused "is at most 20" --option depth=21
refused "takes a whole number" --option depth=1.5
refused "takes true or false" --option hurried=maybe
refused "it takes fair, rain, snow" --option weather=hurricane
refused 'did you mean "spade"' --option extras=bone,spdae
refused 'cannot be "miner"' --option tool=miner
refused "given twice" --option depth=2 --option career:depth=2
refused "do not fit" --option "coins=1" --option "finds=$(printf 'bone,%.0s' {1..20000})" \
    --option "extras=$(printf 'bone,%.0s' {1..20000})"
