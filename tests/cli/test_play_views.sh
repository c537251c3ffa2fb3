#!/usr/bin/env bash
# What the terminal shows in each scene of a run, and what it keeps to itself.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
tour=("$(test_game tour)" --text --no-save --seed 1)

# play LINE...: types the lines. The file "reply" is what the last one got, without its padding.
play() {
    run 0 play "${tour[@]}" < <(printf '%s\n' "$@")
    awk '/^> ./ { reply = ""; next } { reply = reply $0 "\n" } END { printf "%s", reply }' out |
        tr -s ' ' >reply
}

to_fight=("the stoker" whetstone poke fight)
to_rewards=("${to_fight[@]}" "poke honed" poke)
to_event=("${to_rewards[@]}" tea leave mystery)
to_shop=("${to_event[@]}" "throw the dice" roll "move on" shop)
to_boss=("${to_shop[@]}" leave "rest site" sleep boss)

# A new run: characters, difficulty, modifiers, and what is locked.
play rich
has reply "1 The Stoker Keeps the fire fed." "50 hp, 60 gold" "Deck: Poke x2, Whistle, Blast, Sift" \
    "Gauge: Counts your cards." "- The Captain (That character is locked.)" "(*) Difficulty 0" "[x] Rich" "[ ] Endless" \
    "- ( ) Difficulty 1 Swell: Enemies have 1 more HP." "(Win on the difficulty below it first.)"
lacks reply "Gale"

# The bonus, and none of the hero's equipping.
play "the stoker"
has reply "A new act begins: The Strait" "The water narrows." "Whetstone Hone a card." \
    "50/50 hp | 60 gold | act 1, floor 0 | belt 0/1"
same "$(sed '/^-- /,$d' reply | grep -c .)" 2

# A fight: the copies of the deck go untold.
play "${to_fight[@]}"
same "$(sed '/^-- /,$d' reply | grep -c .)" 2
has reply "A fight begins." "intends Peck: attack for 1 x2" "Energy 3/3, steam 0" \
    "- Blast (0, 2 steam)" "Poke [Honed] (1) Deal 8 damage." "Call a mate. Exhaust."
lacks out 77
play "${to_fight[@]}" blast
has reply "Not enough to pay its second cost."
play "${to_fight[@]}" whistle gauge blast
has reply "Mate [##########] 4/4 hp, ally, guards you" "attack for 1 x2 against Mate" \
    "intends Jab: attack for 1 against Gull" "Scalded 3" "relics: Gauge (2) [1/2 charges]"
has out "Mate joined the fight." "You used Gauge." "You gained 2 steam." "You exhausted Whistle."
play "${to_fight[@]}" whistle gauge blast e
has reply "Mate used Jab." "Gull took 3 damage from Scalded." "Mate took 1 damage, 2 times."
play "${to_fight[@]}" gauge blast "look scalded"
has reply "Scalded 3 Loses 3 HP"
play "${to_fight[@]}" gauge blast poke e
has reply "intends Peck (prevented): attack for 1"
play "${to_fight[@]}" gauge gauge "invoke whistle"
has reply "Blast * (0, 2 steam)" "Invoke Whistle"
same "$(head -n 3 reply | tr -d '\n')" " You invoked Whistle. You gained 1 block."
play "${to_fight[@]}" sift whistle
has reply "Sift: Choose what to discard. (pick 2; so far Whistle)" "Blast (0, 2 steam) Apply 3"
play "${to_fight[@]}" sift whistle blast e
has reply "You discarded Whistle, Blast."
lacks reply "went"

# Rewards, by bundle. One "e" too many does not leave them.
play "${to_rewards[@]}"
has reply "The fight is won." "You gained 15 gold." "Take one card" \
    "2 Ram (2) Rare attack. Deal 20 damage." "Take the consumable" "4 Leave"
play "${to_rewards[@]}" e brace
has out "To go on without the rest, type leave."
has reply "Brace joined your deck." "1 Tea"
lacks reply "Ram"

# An event: wrapped prose, and why an option is closed. A scene of the game's gets the general view.
play "${to_event[@]}"
has reply "-- The Bell Buoy" " Someone has tied a tin to it." "- Tow it home 900 gold (Not enough gold.)" \
    "- Climb it (You cannot do that now.)" "1 Throw the dice"
lacks out "hatch"
same "$(awk 'length > 79' out)" ""
play "${to_event[@]}" "tow it home"
has reply "Not enough gold."
play "${to_event[@]}" 1
has reply "-- Dice" "deck Poke" "1 Roll"

# A shop.
play "${to_shop[@]}"
has reply "belt 1/1: Tea" "Cards" "Services" "Card removal 75 gold" "Drop Tea" "(Your belt is full.)"
matches reply "- Ram (150|300) gold \(2\).*"
has reply "(Not enough gold.)"
play "${to_shop[@]}" "card removal" poke deck
has out "You spent 75 gold." "Poke left your deck."
has reply "Your deck (4)" "Poke [Honed]"

# A rest site, and a card beside its upgrade.
play "${to_shop[@]}" leave "rest site" improve
has out "Heal 15 HP."
has reply "1 Poke [Honed] (1) Deal 8 damage." "-> upgraded (0) Deal 11 damage." "-> upgraded (0) Deal 9 damage."

# A boss with phases, and the summary.
play "${to_boss[@]}" poke
has reply "Squid entered a new phase." "6/12 hp, phase 2 of 2"
play "${to_boss[@]}" poke poke
has reply "* Achievement: Landfall" "* Unlocked: The Captain" "Difficulty 1 is now open." \
    "The Stoker, act 1, floor 5, difficulty 0" "fights won 2" "You won." "--seed C222-2222"
mapfile -t idling < <(printf 'e\n%.0s' {1..25})
play "${to_fight[@]}" "${idling[@]}"
has reply "Fell to Gull" "You lost."

# Looking things up, in the order asked. Secrets and pages ahead cannot be.
play "${to_fight[@]}" gauge blast "look poke+" "look blas" "look exhaust" "look steam" relics statuses \
    "look stowaway" "look astern" "look scaldde" piles
tr -s ' ' <out | sed -n '/^> look poke+/,$p' | grep -A1 '^> .' | grep -v '^--' >firsts
diff - firsts <<'END' || complain "the replies are not these"
> look poke+
 Poke (attack card)
> look blas
 Blast (attack card)
> look exhaust
 Exhaust It is exhausted when played.
> look steam
 Steam Drives the big cards.
> relics
 Your relics (1)
> statuses

> look stowaway
Nothing is called "stowaway".
> look astern
Nothing is called "astern".
> look scaldde
Nothing is called "scaldde"; did you mean "Scalded"?
> piles
 Your draw pile: empty
END
has out "Loses 3 HP as its turn starts." "Poke+"
has reply "Your discard pile (1)"

# Content's text cannot steer the terminal.
play "look graffiti"
has reply "Graffiti?[2J" "It says ?]0;%s%n? and ?31m."
same "$(LC_ALL=C tr -d '\n -~' <out)" ""

# A script gives the same game however it was saved.
play "${to_rewards[@]}" "look é€𝄞"
mv out clean
printf '%s\r\n' "${to_rewards[@]}" "look é€𝄞" >script
for encoding in UTF-8 UTF-16LE UTF-16BE; do
    run 0 play "${tour[@]}" < <(printf '\xef\xbb\xbf' | cat - script | iconv -f UTF-8 -t "$encoding")
    cmp -s clean out || complain "$encoding reads differently"
done

# Rooms that are chosen among say where they are.
mkdir scout
echo '{"id": "scout", "version": "1.0.0", "requires": {"tour": "*"}}' >scout/pack.json
echo '{"cards": {"scout": {"description": "Chart {ways.title}.", "play": {"choose": "map where map_row > 1"}}}}' >scout/cards.json
run 0 play "${tour[@]}" --mod scout < <(printf '%s\n' "${to_fight[@]}" "/give scout" "play scout")
matches out 'Chart Mystery\.'
matches out '1 +Mystery +Floor 2, no. 1 from left'

# The map: first what can be reached, then all of it.
tour+=(--scenario crossroads)
play treasure 1 map
has out "more than one move" "Then Shop or Rest site." "T Treasure   \$ Shop   R Rest site   E Elite   B Boss"
grep -E '^ {4}([0-9] | {6}.*[|/+])' out >drawn
diff - drawn <<'END' || complain "the maps are not these"
    3            B  The Harbour Mouth
           +-----+-----------+
    2      $     R           E
           |  /     \     /
    1    1[T]        2[T]
    3            B  The Harbour Mouth
              /  |
    2    1[$]  2[R]
           |  /
    1     (@)
    3            B  The Harbour Mouth
           +-----+-----------+
    2     [$]   [R]          E
           |  /     \     /
    1     (@)          T
END
