#!/usr/bin/env bash
# What faro profile prints, and that the examples of its page load.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

export FARO_DATA=$scratch/data TZ=UTC
career=$(test_game career)
file=data/career/profile.json

run 0 profile "$career"
has out "No game has been finished yet." "Achievements: 0 of 2" "Find something." "A secret."
lacks out Treasure
run 0 sim "$career" --bot eager --games 5 --seed 1
run 0 record "$career" --bot eager --seed 1 --out game.jsonl
[[ ! -e data ]] || complain "the data folder was made"

mkdir -p data/career
cp "$checkout/tests/formats/version_1/profile.json" $file
run 0 profile "$career"
has out "[x] Treasure" "Bone, Ruby, Trilobite" "2027-01-15 08:00  Dig, won, seed K222-2222" "Weather: Snow"
matches out 'All games +2 +1 +0 +1$'
run 0 profile "$career" --last 1
has out "Dig, lost" "There are earlier games"
lacks out "Dig, won"
run 0 profile "$career" --json
is_one_json_object
has out '"by": "scenario", "value": "career:dig", "games": 2, "wins": 1' '"career:coins": 5' \
    '"id": "career:treasure", "achieved": true' '"seed_code": "K222-2222", "outcome": "won"' \
    '"bag": [{"id": "career:spade", "level": 1, "attachments": []}]'

sed -e 's/"checksum"/"unchecked"/' -e 's/fossils:digs/\\u001b[2J/' \
    -e 's/"bag": \[\({[^}]*}\)\]/"bag": [\1, {"id": "gone:axe", "level": 2, "attachments": [{"id": "gone:rust"}]}, \1]/' \
    "$checkout/tests/formats/version_1/profile.json" >$file
run 0 profile "$career"
has out "Spade x2, Axe+ (Rust)"
lacks out $'\e'

mkdir data/market
cp $file data/market
run 1 profile market
has err 'a profile of the game "career", not of "market"'
mv $file data/career/profile.previous.json
echo '{"format": "faro-profile", "version": 1, "ga' >$file
run 1 profile "$career" --json
is_one_json_object
has err "profile.json:1:" "profile.previous.json over it"

# Where there are no hard links, a kill can leave only the draft and the previous file.
mv $file $file.part
run 0 profile "$career"
has out "Dig, won"
rm $file.part
run 0 profile "$career"
has out "No game has been finished yet."

mkdir manual
echo '{"id": "manual", "version": "1.0.0"}' >manual/pack.json
echo '{"scenes": [{"id": "shaft", "moves": {"id": "stop", "do": "end_game"}}]}' >manual/scene.json
extract profile manual
extract coverage manual
run 0 check manual
same "$(cat err)" ""
echo '{"stats": {"luck": {"profile": "sum", "default": "random(1, 6)"}}}' >manual/slip.json
run 1 check manual
has err '"luck" must be a constant'
