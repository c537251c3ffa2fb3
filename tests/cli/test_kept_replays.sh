#!/usr/bin/env bash
# Every game is recorded into the data folder as it goes, even if the program is killed.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
folder=$FARO_DATA/skirmish/replays

run 0 play "$skirmish" --text --no-save --seed 1 <<<end
run 0 replays "$skirmish"
has out "0 replays in $folder"
[[ ! -e $FARO_DATA ]] || complain "the data folder was made"

# The third prompt shows that two moves have been made.
mkfifo typed shown
"$build/faro" play "$skirmish" --text --seed 1 <typed >shown &
player=$!
exec 3>typed 4<shown
printf 'end\nend\nhelp\n' >&3
grep -q -m 1 "Show this list" <&4
kill -KILL "$player"
wait "$player" 2>/dev/null || true
exec 3>&- 4<&-
crashed=$(echo "$folder"/*)
run 1 verify "$skirmish" "$crashed"
has err "is cut off after this line" "step 2"
run 0 replays "$skirmish"
has out "2 steps; cut off by a crash" "$crashed"
sed -i '1i // It crashed in the second turn.' "$crashed"
printf '{"step": 3, "se' >>"$crashed"
run 0 replays "$skirmish" --json
is_one_json_object
same "$(value_of steps) $(value_of ending)" '2 "cut_off"'

# The game goes on from its autosave in a replay of its own. One without a move is not kept.
run 0 play "$skirmish" --text --continue <<<end
continued=$(sed -n 's/^The replay is in \(.*\)\.$/\1/p' out)
run 0 verify "$skirmish" "$continued"
run 0 play "$skirmish" --text --continue <<<quit
run 0 replays "$skirmish"
has out "1 step from a save; play stopped" "2 replays in"

# The oldest make room, but for one that was renamed.
for minute in {10..59}; do
    cp "$continued" "$folder/2001-01-01-00${minute}00-000-0000000000000000.jsonl"
done
echo "no replay" >"$folder/0 for the bug report.jsonl"
run 0 play "$skirmish" --text --continue <<<end
run 0 replays "$skirmish"
has out "51 replays in" "$crashed" "-001300-" "cannot be read"
lacks out "-001200-"

# A file that is asked for does not stand in for the kept one.
rm -r "$folder"
run 0 play "$skirmish" --text --seed 1 --record asked.jsonl <<<end
cmp asked.jsonl "$folder"/* || complain "the two replays differ"

# Play goes on where none can be kept.
rm -r "$folder"
touch "$folder"
run 0 play "$skirmish" --text --seed 1 <<<end
has err "warning: no replay of this game is kept"
