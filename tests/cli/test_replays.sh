#!/usr/bin/env bash
# Batches, and recording and verifying replays.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
fights=$(test_game fights)
brute=("$fights" --scenario brute --bot eager)

run 0 sim "${brute[@]}" --games 500 --seed 3 --threads 1 --json
is_one_json_object
matches out '^\{"games": 500, "wins": \[[0-9]+\], "ties": 0, "faults": 0, "metrics": \{"moves": '
alone=$(sed 's/"games_per_second.*//' out)
run 0 sim "${brute[@]}" --games 500 --seed 3 --threads 2 --json
same "$(sed 's/"games_per_second.*//' out)" "$alone"

# record plays the first game of sim.
for seed in 1 2 lantern 18446744073709551615; do
    run 0 sim "${brute[@]}" --games 1 --seed "$seed" --json
    metrics=$(sed -E 's/.*"metrics": (.*), "digest.*/\1/; s/\{"mean": ([0-9.]+), "sd": 0\}/\1/g' out)
    run 0 record "${brute[@]}" --seed "$seed" --out game.jsonl --json
    is_one_json_object
    has out "\"metrics\": $metrics"
    run 0 verify "$fights" game.jsonl
done
has game.jsonl '"scenario": "fights:brute", "seed": "18446744073709551615"'
run 0 record market --bot hexes --bot random --seed 9 --out market.jsonl
run 0 verify market market.jsonl
run 1 verify "$fights" market.jsonl
has err 'a replay of the game "market"'

run 0 record "$fights" --scenario maw --bot eager --seed 4 --out game.jsonl
lines=$(wc -l <game.jsonl)

# fails_at GAME FILE VERDICT STEP LINE
fails_at() {
    run 1 verify "$1" "$2" --json
    is_one_json_object
    has out "\"verdict\": \"$3\", \"step\": $4, \"line\": $5"
    has err "$2:$5:"
}

# Each move in turn is changed to another, and the replay fails at just that step.
for ((line = 2; line < lines; line++)); do
    other=end_turn
    if sed -n "${line}p" game.jsonl | grep -q end_turn; then
        other="play guard"
    fi
    sed -E "${line}s/\"move\": \"[^\"]*\"/\"move\": \"$other\"/" game.jsonl >changed.jsonl
    fails_at "$fights" changed.jsonl differs $((line - 1)) "$line"
    has err "step $((line - 1)) ($other) differs"
done

# change_card ID OLD NEW: copies the game to "patched", with the first OLD of that card changed.
change_card() {
    rm -rf patched
    cp -r "$fights" patched
    local file
    file=$(grep -rl --exclude-dir=tests "\"id\": \"$1\"" patched)
    sed -i -zE "s/(\"id\": \"$1\"[^}]*\"damage\": )$2/\\1$3/" "$file"
}

change_card crack 8 9
line=$(grep -n -m 1 '"play crack' game.jsonl | cut -d: -f1)
fails_at patched game.jsonl differs $((line - 1)) "$line"
has err 'the pack "fights" has changed' "(play crack#"
change_card sweep 8 9
run 0 verify patched game.jsonl
has err 'warning: the pack "fights" has changed'

sed '1s/"seed": "4"/"seed": "5"/' game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl differs 0 1
head -n -1 game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl cut_off $((lines - 2)) $((lines - 1))
head -n 5 game.jsonl | head -c -20 >bad.jsonl
fails_at "$fights" bad.jsonl cut_off 3 5
sed 4d game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl unreadable 2 4
sed "$((lines - 1))d" game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl unreadable $((lines - 3)) $((lines - 1))
sed '6s/:/;/' game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl unreadable 4 6
sed '$s/\[0\]/[]/' game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl differs $((lines - 2)) "$lines"
cat game.jsonl game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl unreadable $((lines - 2)) $((lines + 1))
sed '1s/"version": 1/"version": 2/' game.jsonl >bad.jsonl
fails_at "$fights" bad.jsonl unreadable 0 1
has err "a newer Faro"
: >bad.jsonl
fails_at "$fights" bad.jsonl unreadable 0 1
has err "is empty"
run 1 verify "$fights" bad.jsonl game.jsonl
has out "1 passed, 1 failed"

(printf '\xef\xbb\xbf' && cat game.jsonl) >marked.jsonl
sed 's/$/\r\n/' game.jsonl >spaced.jsonl
iconv -f UTF-8 -t UTF-16 spaced.jsonl >wide.jsonl
sed 's/^{/{"note": [1], /' game.jsonl | head -c -1 >noted.jsonl
run 0 verify "$fights" marked.jsonl spaced.jsonl wide.jsonl noted.jsonl

# A write that fails leaves the file that was there, and no draft.
cp game.jsonl kept.jsonl
(
    trap '' XFSZ
    ulimit -f 1
    run 1 record market --bot coins --bot coins --seed 1 --out kept.jsonl
    exit "$failures"
)
has err "kept.jsonl: error: cannot write this file"
cmp game.jsonl kept.jsonl || complain "the earlier replay was damaged"
same "$(echo kept*)" kept.jsonl
for path in game.jsonl/inside.jsonl only_a_folder/; do
    run 1 record "${brute[@]}" --out $path
    has err "$path: error: cannot write this file"
done
[[ ! -e only_a_folder ]] || complain "a folder was left"

# The folders of a file are made, and a folder stands for the replays in it.
run 0 record market --bot coins --out "my runs/b/first.jsonl"
has out "recorded with the seed 1;"
run 0 record market --bot coins --bot coins --seed 1 --out "my runs/c.JSONL"
cmp "my runs/b/first.jsonl" "my runs/c.JSONL" || complain "one bot and no seed give another game"
cp "my runs/c.JSONL" "my runs/a.jsonl"
mkdir "my runs/empty"
touch "my runs/._a.jsonl" "my runs/notes.txt"
ln -s .. "my runs/b/up"
run 0 verify market "my runs/"
same "$(cut -d: -f1 out | tr '\n' '|')" \
    "ok    my runs/a.jsonl|ok    my runs/b/first.jsonl|ok    my runs/c.JSONL|3 passed, 0 failed|"
run 1 verify market "my runs/empty" "my runs/a.jsonl" --json
is_one_json_object
has out '"passed": 1' "the folder my runs/empty has no replay"
run 0 play market --text --bot coins --seed 1 --no-save --record played/game.jsonl
same "$(moves_of played/game.jsonl)" "$(moves_of "my runs/a.jsonl")"
has err "the one --bot took every seat"

ln -s kept.jsonl link.jsonl
run 0 record "${brute[@]}" --seed 1 --out link.jsonl
[[ -L link.jsonl ]] || complain "the link was replaced"
has kept.jsonl fights:brute
