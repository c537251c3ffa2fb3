#!/usr/bin/env bash
# The terminal player, and the hand-over to the window.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
fights=$(test_game fights)
maw=("$fights" --scenario maw --seed 4)

always() {
    for ((i = 0; i < 900; i++)); do
        echo "$1"
    done
}

# Bots that never end a game are stopped, and a bot's rule can read what a choice is for.
mkdir idle
echo '{"id": "idle", "version": "1.0.0", "limits": {"moves": 8}}' >idle/pack.json
echo '{"cards": {"high": {}, "low": {}},
  "scenes": {"porch": {"moves": {"wait": {"do": [{"choose": "deck", "purpose": "keep"}, {"choose": "deck"}]}}}},
  "scenarios": {"porch": {"scene": "porch", "setup": {"create": ["high", "low"], "to": "deck"}}},
  "bots": {"picky": {"rules": {"move": "pick", "if": "(candidate == low) == (choice_purpose == keep)"}}}}' >idle/rules.json
run 1 play idle --text --bot picky --seed 1 --record idle.jsonl
has err 'the bots go on for too long (the limit "moves" is 8)'
same "$(moves_of idle.jsonl | cut -d '#' -f 1 | paste -sd ,)" \
    "wait,pick low,pick high,wait,pick low,pick high,wait,pick low"

# A replay may have lines of comment.
sed -i '1i // Nothing happens.' idle.jsonl
run 0 verify idle idle.jsonl

# The moves of a replay, typed, play the same game.
run 0 record "${maw[@]}" --bot eager --out bot.jsonl
moves_of bot.jsonl >script
run 0 play "${maw[@]}" --text --no-save --record typed.jsonl <script
cmp bot.jsonl typed.jsonl || complain "the typed game is not the recorded one"
has out "--seed F222-2222" "intends Bite: attack for 11" "Deal 6 damage" "Energy 3/3" "80/80 hp" \
    "You played Jab on Maw." "Maw used Bite." "Maw died." "You won."

run 0 play "$fights" --scenario pylons --seed 1 --text < <(always 1)
has out "Which one?" "on Pylon 3" "You won."
run 0 play "${maw[@]}" --text < <(always $'End Turn\r')
has out "You lost."
run 0 play "$skirmish" --text --record fight.jsonl < <(always 1)
matches out "^You (won|lost)"
code=$(sed -n '2s/^Seed \([-0-9A-Z]*\) .*/\1/p' out)
run 0 record "$skirmish" --bot eager --seed "$code" --out again.jsonl --json
seed=$(value_of seed | tr -d '"')
has fight.jsonl "\"seed\": \"$seed\""
run 0 verify "$skirmish" fight.jsonl

run 0 play "${maw[@]}" --text --record left.jsonl <<END
help
99
paly jab
cyclone
$(printf 'x%.0s' {1..600})
look vulnerable
look draw
piles
jab
quit
end
END
has out "Leave the game" "There is no number 99" 'did you mean "play"?' "too long" \
    "Vulnerable (status)" "Your draw" "left unfinished"
run 0 verify "$fights" left.jsonl
has out "1 step; play stopped before the end"

run 0 play "$skirmish" --seed 7 --text <<<$'ship\'s log\n1\n1'
has out "(pick 2" "so far"

run 0 play market --seed 2 --text --bot human --bot coins < <(always 1)
has out "stock went from 10 to 9." "Bot 2 (coins): Buy" "Bot 2 (coins) drew 5 cards." "Bot 2 (coins) won."
run 0 play market --seed 2 --bot human --bot human < <(always 1)
has out "-- Player 1" "-- Player 2" "The end"
run 0 play market --seed 2 --text --bot coins --bot hexes </dev/null
has out "The end"
matches out '^  Bot 2 .*, [0-9]+ points$'

# A copy of faro, beside a faro-play that only notes its arguments and exits as it is told.
mkdir bin
cp "$build/faro" bin/
faro=bin/faro
export DISPLAY=:none
run 0 play "${maw[@]}" </dev/null
has err "There is no faro-play"
has out "Energy 3/3"
# shellcheck disable=SC2016
printf '#!/bin/sh\nprintf "%%s|" "$@" >arguments\nexit "$ENDING"\n' >bin/faro-play
chmod +x bin/faro-play
ENDING=0 run 0 play "${maw[@]}" --record='a b;.jsonl'
same "$(cat arguments)" "$fights|--scenario|maw|--seed|4|--record|a b;.jsonl|"
same "$(cat out)" ""
ENDING=1 run 1 play "${maw[@]}"
ENDING=3 run 0 play "${maw[@]}" </dev/null
has err "No window could be opened"
has out "Energy 3/3"
ENDING=0 run 0 play "$fights" --continue --bot human
same "$(cat arguments)" "$fights|--continue|--bot|human|"

# A request to end reaches the window. This one sends it, once the command catches that signal.
mv bin/faro-play plain_window
cat >bin/faro-play <<'END'
#!/bin/sh
trap 'echo told >arguments; exit 0' TERM
for _ in $(seq 500); do
    ! grep -q '^SigCgt:.*[4-7c-f]...$' /proc/$PPID/status || break
    sleep 0.02
done
kill $PPID
for _ in $(seq 500); do sleep 0.02; done
END
chmod +x bin/faro-play
run 0 play "${maw[@]}"
same "$(cat arguments)" told
mv plain_window bin/faro-play

# A game's own program goes first: beside faro, or in a folder of PATH that is not relative.
own="faro-play-$(sed -nE 's/.*"id": "([a-z_]+)".*/\1/p' "$fights/pack.json")"
mkdir elsewhere
printf '#!/bin/sh\necho own >arguments\n' >"elsewhere/$own"
chmod +x "elsewhere/$own"
ENDING=0 PATH=elsewhere:$PATH run 0 play "$fights" --continue
same "$(cat arguments)" "$fights|--continue|"
PATH=$PWD/elsewhere:$PATH run 0 play "${maw[@]}"
same "$(cat arguments)" own
rm arguments
mv "elsewhere/$own" bin/
run 0 play "${maw[@]}"
same "$(cat arguments)" own
rm "bin/$own"

unset DISPLAY
ENDING=0 run 0 play "${maw[@]}" </dev/null
same "$(cat err)" "There is no display, so the game is played in the terminal."
ENDING=0 run 0 play "${maw[@]}" --screenshot shot.png
has arguments "--screenshot|shot.png|"
ENDING=3 run 1 play "${maw[@]}" --screenshot shot.png
has err "there is no screenshot"
