#!/usr/bin/env bash
# Whole runs in the terminal, and what it keeps of them: autosaves, named saves and the profile.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
tour=$(test_game tour)
saves=$FARO_DATA/tour/saves

last_hash() {
    grep -o '"hash": "[0-9a-f]*"' "$1" | tail -n 1
}

# type_in STATUS LINES ARGUMENT...: the lines are separated by commas.
type_in() {
    run "$1" play "$tour" --text "${@:3}" <<<"${2//,/$'\n'}"
}

# A bot's whole run, typed, is the same run; without saves, the data folder is not even made.
for game in "$tour" beacon; do
    run 0 record "$game" --bot eager --seed 2 --out bot.jsonl
    run 0 play "$game" --text --no-save --seed 2 --record typed.jsonl < <(moves_of bot.jsonl)
    cmp bot.jsonl typed.jsonl || complain "the typed run is not the recorded one"
    has out "-- The end" "-- Turn 1"
    same "$(grep -c '^> ' out)" "$(moves_of bot.jsonl | wc -l)"
done
type_in 0 "1,save here" --no-save
has out "Not saved"
[[ ! -e $FARO_DATA ]] || complain "--no-save touched the data folder"

# Quitting in a fight, and in the middle of a choice, changes nothing.
opening="the stoker,purse,fight,poke"
choosing="sift,whistle"
rest="blast,e,poke,brace,leave,mystery,1,roll,1,shop,leave,rest site,improve,poke,boss"
rest+=",poke,e,poke,e,poke,e,poke"
type_in 0 "$opening,$choosing,$rest" --seed 1 --record whole.jsonl
has out "You won."
rm -r "$FARO_DATA"
type_in 0 "$opening,quit" --seed 1
has out "It is saved: go on with --continue"
type_in 0 "$choosing" --continue
has out "Going on from the save: The Stoker, act 1, floor 1." "6/12 hp"
type_in 0 "$rest" --continue --record rest.jsonl
has out "so far Whistle" "You won." "Achievement: Landfall"
same "$(last_hash rest.jsonl)" "$(last_hash whole.jsonl)"
run 0 verify "$tour" rest.jsonl

# The profile has the win, and a finished run is not continued.
type_in 1 "" --continue
has err "there is no unfinished game"
type_in 0 "difficulty 1,the captain"
has out "(*) Difficulty 1" "70/70 hp"
lacks out "(That character is locked.)"
type_in 0 "abandon,look,abandon game" --continue
has out "type: abandon game" "The game was abandoned."
type_in 1 "" --continue
type_in 0 "$opening,$choosing,$rest" --seed 1
has out "You won."
lacks out "Achievement"
rm -r "$FARO_DATA"

# A new game leaves an unfinished one alone, and says so. A look at the first screen saves nothing.
type_in 0 "$opening" --seed 1
type_in 0 "rich" --seed 2
has out "--load autosave (The Stoker, act 1, floor 1)"
type_in 0 "" --continue
has out "6/12 hp"
type_in 0 "the stoker" --seed 2
has out "--load autosave-2."
type_in 0 "" --load autosave
has out "6/12 hp"

# Named saves.
type_in 0 "save Tom's turn,whistle,save tom's turn,save autosave" --load autosave
has out "--load 'Tom'\\''s turn'" "To replace it, type: save! tom's turn" "Not saved:"
type_in 0 "gauge,save! tom's turn" --load "Tom's turn"
lacks out "Mate"
type_in 0 "" --load "Tom's turn"
has out "steam 2"
type_in 1 "" --load nowhere
has err nowhere
type_in 2 "" --continue --seed 1
type_in 2 "" --continue --load autosave
type_in 2 "" --load autosave --no-save
rm -r "$FARO_DATA"

# What the loader says of a patched game, or of a damaged save, comes before the first screen.
first_line_of() {
    "$build/faro" play "$@" --text --continue </dev/null >both 2>&1 || complain "it does not load"
    head -n 1 both >first
}
type_in 0 "$opening" --seed 1
cp -r "$tour" patched
sed -i 's/"sift"/"sieve"/' patched/*.json
first_line_of patched
has first warning
has both sift "-- Turn 1"
echo '{"format' >"$saves/autosave.json"
first_line_of "$tour"
has first autosave
has both "12/12 hp"
rm -r "$FARO_DATA"

# A damaged profile is left alone, and the game is played without it.
mkdir -p "$FARO_DATA/tour"
echo '{"format' >"$FARO_DATA/tour/profile.json"
type_in 0 "$opening,$choosing,$rest" --seed 1
has err "without your profile"
has out "You won."
same "$(cat "$FARO_DATA/tour/profile.json")" '{"format'
rm -r "$FARO_DATA"

# When no file can grow, that is said once, play goes on, and the last good save stays.
type_in 0 "$opening" --seed 1
(
    trap '' XFSZ
    ulimit -f 0
    "$build/faro" play "$tour" --continue <<<$'whistle\nsave full\npoke' 2>&1 || echo "status $?"
) | cat >both
has both "Not saved:" "The fight is won." "the latest moves are not in the autosave" "status 1"
same "$(grep -c "the game could not be saved" both)" 1
type_in 0 "" --continue
has out "6/12 hp"

# After a console move nothing more counts in the profile, even from a save, unless it is undone.
rm -r "$FARO_DATA"
career=$(test_game career)
run 0 play "$career" --text --seed 1 <<<$'dig\n/set player dug 1\nsift'
has out "This game no longer counts in your profile."
lacks out "Achievement"
run 0 play "$career" --text --continue <<<$'dig\ndig'
has out "The end"
same "$(cd "$FARO_DATA/career/saves" && echo autosave-*)" 'autosave-*'
has "$FARO_DATA/career/profile.json" '"career:deepest": 1'
lacks "$FARO_DATA/career/profile.json" first_find
lacks "$FARO_DATA/career/profile.json" '"won"'
run 0 play "$career" --text --seed 1 <<<$'/set player dug 2\nundo\nsift'
has out "Achievement"
has "$FARO_DATA/career/profile.json" first_find
