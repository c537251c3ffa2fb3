#!/usr/bin/env bash
# Wrong usage, missing files and bad content get a message that names the cause.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
fights=$(test_game fights)

run 0 --version
matches out '^faro [0-9]+\.[0-9]+\.[0-9]+$'
run 2
has err "Usage: faro COMMAND"
run 0 --help
mapfile -t commands < <(sed -n 's/^  \([a-z]*\)  .*/\1/p' out)
same "${commands[*]}" "play check list show export import translate test fuzz stats sim merge balance coverage record verify trace diff serve saves replays profile mods names new pack schema annotations reference"
for command in "${commands[@]}"; do
    run 0 "$command" --help
    operands=GAME missing="needs a game"
    [[ $command != new ]] || operands="game|mod DIR" missing="needs the word game or mod"
    [[ $command != list ]] || operands="WHAT [GAME]" missing="needs one of these words"
    [[ $command != merge ]] || operands="FILE..." missing="needs the files"
    has out "Usage: faro $command $operands"
    while read -r option; do
        has "$checkout/docs/command.md" "$option"
    done < <(grep -oE '^  --[a-z]+' out)
    run 2 "$command"
    has err "$missing"
    [[ $command != merge ]] || continue
    run 0 "$command" --help
    has out "--mod DIR" "--external DIR"
    run 2 "$command" market --extrnal x
    has err "no option --extrnal; did you mean --external?"
done

run 2 chekc market
has err 'no command "chekc"; did you mean "check"?'
run 2 check market --seed 1
has err "faro check has no option --seed"
run 2 check market beacon
has err '"beacon" is a word too many'
run 2 check market --json=yes
has err "--json takes no value"
run 2 check market --mod
has err "--mod needs a value"
run 2 verify market
has err "at least one FILE"
run 2 sim market --bot coins --bot coins
has err "needs --games N. For example: faro sim market"
run 2 sim market --bot coins --bot coins --games 1 --seed 1 --seed 2
has err "--seed is given twice"
for number in 0 -3 1.5 ten 1e3 99999999999999999999; do
    run 2 sim market --bot coins --bot coins --seed 1 --games "$number"
    has err "--games needs a whole number" "\"$number\""
done
run 2 sim market --bot coins --bot coins --seed 1 --games 1 --threads 257
has err "from 1 to 256"
run 2 sim market --bot coins --bot coins --bot coins --games 1
has err "has 2 seats, so give --bot once for all or once for each, not 3 times"
run 2 record market --bot coins run.jsonl
has err "the file to write goes after --out"
run 2 test market coins
has err "--filter TEXT"
run 2 sim "$checkout/external/mods/ballast" --bot eager --games 1
has err '"ballast" is a mod' "faro sim beacon --mod $checkout/external/mods/ballast"
run 2 sim market --bot coins --bot scirbes --seed 1 --games 1
matches err "no bot .scirbes.; did you mean .scribes."
run 2 sim market --bot eagre --bot coins --seed 1 --games 1
has err '"eagre"' 'did you mean "eager"?'
run 2 play market --bot humna --bot coins
has err 'did you mean "human"?'
run 2 sim "$fights" --scenario pylon --bot eager --seed 1 --games 1
matches err "no scenario .pylon.; did you mean .pylons."
run 2 play beacon --text --screenshot shot.png
has err "cannot go with --text"

# A guess that fails is told what to write.
touch run.jsonl
# guess ADVICE ARGUMENT...
guess() {
    run 2 "${@:2}"
    has err "$1"
}
guess 'and the game has "broker", "coins"' sim market --bot nobody --games 1
guess "use faro play with --record FILE" record market --bot human --out x
guess "with --into DIR" balance market --out report
guess "with --out FILE" export market -o cards.csv
guess "add > FILE" names market --out names.h
guess "two hyphens" check market —json
guess "run.jsonl is a replay, and faro verify needs a game first" verify run.jsonl market
guess "--replay run.jsonl" play run.jsonl
guess "goes after --replay" play market run.jsonl
guess "standard input or output" record market --bot coins --out -
guess 'did not replace the "~"' record market --bot coins --out=~/run.jsonl
[[ ! -e ./- && ! -e ./~ ]] || complain "it wrote where nobody meant it to"
run 1 check "$fights/tests"
has err "did you mean \"$fights\"?"
mkdir stray
echo '{"id": "stray", "version": "1.0.0", "requires": {"far_away": "*"}}' >stray/pack.json
run 1 check stray
has err "name that one's folder as the game"
umask 022
run 0 balance market --games 2 --no-worth --threads 1 --into shared/report
same "$(stat -c %a shared shared/report | xargs)" "755 755"

run 1 check no_such_game
has err no_such_game
run 1 check market --mod no_such_mod
has err no_such_mod
run 1 verify market no_such_file.jsonl
has err no_such_file.jsonl

mkdir -p broken
echo '{"id": "broken", "version": "1.0.0"}' >broken/pack.json
printf '{"stats": {"speed": 1},\n "cards": [{"id": "boots", "effects": {"sped": 1}}]}' \
    >broken/cards.json
run 1 check broken
matches err "cards.json:2:40: error: .*did you mean .speed."
has out "1 error"
run 1 show broken boots

# With --json there is one object on standard output, whatever goes wrong.
for arguments in "check" "stats" "test" "verify x" "sim --bot eager --games 1 --seed 1" \
    "record --bot eager --seed 1 --out x"; do
    read -ra words <<<"$arguments"
    run 1 "${words[0]}" broken "${words[@]:1}" --json
    is_one_json_object
    has out '"ok": false' '"line": 2, "column": 40'
    run 2 "${words[0]}" market $'--\e[31m"\xff' --json
    is_one_json_object
    has out '"ok": false' '--\u001b[31m\"\ufffd'
    lacks err $'\e'
done

sed -i s/sped/speed/ broken/cards.json
run 0 check broken --json
is_one_json_object
has out '"errors": 0' '"ok": true'
run 1 test broken
has err "has no rule tests"
run 2 play broken
has err "has no scenario"

mkdir -p elsewhere/games
cp -r broken elsewhere/games/broken
run 0 check --external=elsewhere -- broken

last_run="check market >/dev/full"
status=0
"$build/faro" check market >/dev/full 2>err || status=$?
same "$status" 1
has err "cannot write to standard output"
