#!/usr/bin/env bash
# The designer's commands give on Windows what they give on Linux, with threads and awkward paths.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
keep_wine_running
mkdir linux windows
cp -R "$(test_game fights)" fights

# alike STATUS ARGUMENT...: each system runs them in a folder of its own, and prints the same.
alike() {
    cd linux
    run "$@"
    mv ../out ../linux.out
    cd ../windows
    faro=windows_faro run "$@"
    cd ..
    diff <(without_times linux.out) <(without_times out) || complain "Windows prints other words"
}

without_times() {
    sed -E 's/[0-9.]+ (s|ms)\b/TIME/g' "$1"
}

figures() {
    grep -oE '"games": [0-9]+, "wins".*"digest": "[0-9a-f]+"' out
}

# ---- Parts from both systems merge on either ----

batch=(market --bot coins --bot scribes --seed 1 --games 60)
run 0 sim "${batch[@]}" --json
whole=$(figures)
mkdir "pièces Ёж"
on_windows 0 sim "${batch[@]}" --part 1/3 --threads 3 --out 'pièces Ёж\1.json'
run 0 sim "${batch[@]}" --part 2/3 --out "pièces Ёж/2.json"
on_windows 1 merge 'pièces Ёж'
has err "the seeds 41 to 60"
on_windows 0 sim "${batch[@]}" --part 3/3 --out 'pièces Ёж\3.json'
on_windows 0 merge "pièces Ёж\\" --json
same "$(figures)" "$whole"
run 0 merge "pièces Ёж" --json
same "$(figures)" "$whole"

# ---- A file is replaced, not written over: a second name for it keeps the old bytes ----

on_windows 0 merge 'pièces Ёж\1.json' --partial --out 'pièces Ёж\all.json'
ln "pièces Ёж/all.json" old.json
before=$(cksum <old.json)
on_windows 0 sim "${batch[@]}" --out 'pièces Ёж\all.json' --json
same "$(cksum <old.json)" "$before"
run 0 merge "pièces Ёж/all.json" --json
same "$(figures)" "$whole"
same "$(ls -A "pièces Ёж")" $'1.json\n2.json\n3.json\nall.json'

# ---- Ctrl-C keeps the games so far ----

faro=python3 run 1 "$checkout/tests/windows/console.py" batch "$FARO_WINDOWS_PREFIX/bin/faro.exe"
lacks err "the console does not show" Traceback
run 0 merge stopped.json --partial --json
kept=$(figures)
run 0 sim market --bot coins --bot scribes --seed 1 --games "$(value_of games)" --json
same "$(figures)" "$kept"

# ---- The rest, and the files that they write ----

cp -R "$checkout"/{tests/mods/lopsided,external/games/wager} .
alike 0 balance ../fights --mod ../lopsided --scenario brute --bot eager --games 400 --pairs 200 \
    --threads 3 --into "bilan Ёж"
has out "strong lopsided:landslide"
alike 0 fuzz ../fights --games 20 --seed 1 --threads 2
alike 0 coverage ../fights --games 20 --seed 1 --threads 2
alike 0 export beacon --out "cartes é.csv"
alike 0 import beacon "cartes é.csv" --dry-run
alike 0 record ../wager --bot search:8 --seed 3 --out "partie é.jsonl"
alike 0 trace ../wager "partie é.jsonl" --steps 1-5
alike 0 show ../wager high_card
alike 0 translate wager --out fr.po
alike 0 schema wager --into schémas
diff -r linux windows || complain "Windows writes other files"

cp -R "$checkout/tests/window/oracle" .
on_windows 0 play oracle --text --no-save --seed 1 --scenario open <<<$'hint\n2'
has out "Hint: Grab Crown (type 2)."
on_windows 0 serve oracle --scenario open --seed 1 <<<$'{"op": "start"}\n{"op": "advise", "game": 1}'
matches out '"advice": ?\[\{"move": ?"grab crown#'
