#!/usr/bin/env bash
# faro sim in parts, faro merge, stopping, and the manual's script for Slurm.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
players=(market --bot coins --bot scribes --seed 1)
batch=("${players[@]}" --games 50)

# All that does not depend on the machine.
figures() {
    grep -oE '"games": [0-9]+, "wins".*"digest": "[0-9a-f]+"' out
}

run 0 sim "${batch[@]}" --json
whole=$(figures)
lacks err "Ctrl-C"

# One bot takes every seat, and the seed is 1 unless it is given.
run 0 sim market --bot coins --bot coins --seed 1 --games 5 --json
twins=$(figures)
run 0 sim market --bot coins --games 5 --json --out "new folder/twins.json"
same "$(figures) $(value_of seed)" "$twins \"1\""
run 0 merge "new folder"
has out "5 games; seed 1;" "seat 1 (market:coins) wins"

# The manual's script, with the variables that Slurm gives each task of the array.
extract clusters . bash
script=$(grep -l '^#SBATCH' clusters-*.bash)
task() {
    SLURM_ARRAY_TASK_ID=$1 SLURM_CPUS_PER_TASK=2 PATH=$build:$PATH \
        bash "$script" "${batch[@]}" >"parts/$1.log" 2>&1
}
mkdir parts
for id in $(seq "$(sed -n 's/^#SBATCH --array=1-//p' "$script")"); do
    ((id == 3)) || task "$id"
done
run 1 merge parts --json --out all.json
has err "6 of the 50 games are missing: the seeds 15 to 20"
matches out '"missing": \[\{"seed": "15", [^}]*"games": 6\}\]'
[[ ! -e all.json ]] || complain "it wrote all.json"
run 0 merge parts --partial --out all.json
has out "44 games; seed 1; digest" "seat 1 (market:scribes) wins"
has err "warning: 6 of the 50 games are missing"
task 3
echo '{"format": "faro-pa' >parts/3.json.1.part
run 0 merge parts --json
same "$(figures)" "$whole"
is_one_json_object

# A task that is run again, and a merged file whose gap is played.
cp parts/3.json again.json
task 3
has parts/3.log "has 6 of the 6 games already"
cmp again.json parts/3.json
run 0 merge again.json all.json parts/ --json
same "$(figures)" "$whole"
has err "parts/3.json: warning: the seeds 15 to 20 are also in again.json"
run 0 sim "${batch[@]}" --out all.json --json
same "$(figures)" "$whole"

# A reader that holds numbers as doubles, and saves in its own way, loses nothing.
python3 -c '
import json
part = json.load(open("all.json"), parse_int=lambda digits: int(float(digits)))
json.dump(part, open("resaved.json", "w", encoding="utf-16"), sort_keys=True, indent=4)'
run 0 merge resaved.json --json
same "$(figures)" "$whole"

run 0 sim "${batch[@]}" --part 1/2 --out half.json
run 0 sim market --bot coins --bot coins --seed 1 --games 50 --part 8/8 --out other.json
head -c 300 parts/2.json >cut.json
sed 's/"ties": "[0-9]"/"ties": "9"/' parts/4.json >edited.json
run 1 merge parts/1.json half.json other.json cut.json edited.json nothing.json --partial
has err "half.json: error: the seeds 1 to 25 overlap the seeds 1 to 7 of parts/1.json" \
    "other.json: error: this is a part of another batch than parts/1.json: the bots are" \
    "edited.json: error: this part is damaged" "nothing.json: error: cannot read"
matches err "^cut.json:.*cut off"
lacks out digest

# What --out names is never lost, and is looked at before any game is played.
endless=("${players[@]}" --games 1000000000000)
echo "my notes" >notes.txt
for file in notes.txt other.json; do
    cp "$file" before
    run 1 sim "${endless[@]}" --out "$file"
    has err "$file is left as it is"
    cmp before "$file"
done
run 1 sim "${endless[@]}" --out before/part.json
has err "a file stands where its folder would be"
for part in 0/8 9/8 3 3/ /8 1/10001 1.5/8; do
    run 2 sim "${batch[@]}" --part "$part" --out x.json
    has err "--part needs K/N" "\"$part\""
done
run 2 sim "${batch[@]}" --part 1/8
has err "--part needs --out"
run 0 sim "${players[@]}" --games 2 --part 3/3 --out empty.json
run 1 merge empty.json
has err "2 of the 2 games are missing: the seeds 1 to 2"

# Ctrl-C on a terminal.
status=0
python3 "$checkout/tests/cli/stop_on_terminal.py" "$build/faro" sim "${endless[@]}" \
    --out stopped.json >shown || status=$?
same "$status" 1
matches shown "^[0-9]+ of 1000000000000 games \(0 %\), [0-9.]+ h left"
kept=$(sed -n 's/.*stopped after \([0-9]*\) of .* kept in stopped.json.*/\1/p' shown)
run 0 sim "${players[@]}" --games "$kept" --json
first_games=$(figures)
run 0 merge stopped.json --partial --json
same "$(figures)" "$first_games"

# A request to end, as at a job's time limit. Its first line says that it has begun.
mkfifo said
nohup "$build/faro" sim "${endless[@]}" --out stopped.json --json </dev/null >out 2>said &
{
    read -r line
    matches "/proc/$!/status" '^SigIgn:.*[13579bdf]$' # nohup's SIGHUP stays ignored
    kill -TERM $!
    cat >err
} <said
status=0
wait $! || status=$?
same "$status $(value_of stopped)" "1 true"
same "$line" "faro: stopped.json has $kept of the 1000000000000 games already"
more=$(value_of games)
((more > kept)) || complain "it kept $more games"
run 0 merge stopped.json --partial --json
same "$(value_of games)" "$more"

# A game that faults fails the command, which still gives its figures and writes its files. A part
# is done all the same, and leaves the verdict to the merge.
mkdir risky
echo '{"id": "risky", "version": "1.0.0", "limits": {"moves": 2}}' >risky/pack.json
echo '{"scenes": {"toss": {"moves": [{"id": "again", "do": []}, {"id": "stop", "do": {"end_game": "player"}}]}},
       "scenarios": {"solo": {"scene": "toss"}}}' >risky/rules.json
risky=(risky --bot random --games 20)
run 1 sim "${risky[@]}" --json --out whole.json
is_one_json_object
whole=$(figures)
faulted="$(value_of faults) games faulted, the first with the seed $(value_of fault_seed | tr -d '"')"
has out '"ok": false' "\"error\": \"$faulted" '"stopped": false'
run 1 sim "${risky[@]}" --out whole.json
has err "has 20 of the 20 games already" "error: $faulted"
run 0 sim "${risky[@]}" --part 1/2 --out halves/1.json
has err "warning: faro merge will fail"
run 0 sim "${risky[@]}" --part 2/2 --out halves/2.json
run 1 merge halves --json --out both.json
same "$(figures)" "$whole"
has err "error: $faulted"
run 1 merge both.json --json
same "$(figures)" "$whole"
run 1 coverage "${risky[@]}" --json
has err "error: $faulted"
has out '"reached"'
