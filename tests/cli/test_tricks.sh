#!/usr/bin/env bash
# A trick-taking game for four, with no kit, in the terminal.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
people=(--bot human --bot eager --bot eager --bot eager)

play() {
    run 0 play "$(test_game tricks)" --text --no-save --seed 1 "${people[@]}" < <(printf '%s\n' "$@")
}

# The trick's last card is named, though the same move turns it over.
play "bid 1" 1 "look trumps"
has out "Bot 4 (eager): Play King of spades" "dealer bot 4 (eager), trumps spades"
has out "-- Player 1: bidding" "Bot 2's bid went" "from bot 3's hand"
lacks out "a hidden card" "Nothing is called"
has out "Trumps are spades, from Ace of spades down."
matches out '^ *Trick to you, with Ace of spades\.$'

# A scene's description names seats as the screen does, and tells no secret.
has out "Deal 1. Dealer: bot 4 (eager). Bid up to 3 tricks." "Lead. Your neighbour's best rank is "
matches out 'best rank is \?\.'

# A card that is held gets the game's reason, and one that is not is said to be missing.
people=(--bot eager --bot eager --bot human --bot eager)
play "bid 1" "king of hearts" "play 9 of spades" "play Ace of hearts"
has out "King of hearts does not follow clubs." "9 of spades does not follow clubs." "Follow clubs."
has out 'There is no "play Ace of hearts" here.'

# So do a card's text and a refusal.
run 0 play "$(test_game tricks)" --mod "$checkout/tests/mods/gossip" --scenario gossip --text --no-save --seed 1 \
    <<<$'look 1\naccuse'
has out "Bot 4 (eager) deals." "Ask bot 4 (eager) first."
lacks out "Player 4"

# And a choice's prompt, which the protocol gives filled in too.
gossip=("$(test_game tricks)" --mod "$checkout/tests/mods/gossip")
run 0 play "${gossip[@]}" --scenario gossip --text --no-save --seed 1 <<<ask
has out "How often has bot 4 (eager) told Rumour? (pick 1)"
run 0 serve "${gossip[@]}" <<<$'{"op": "start", "scenario": "gossip", "seed": 1}\n{"op": "apply", "game": 1, "move": "ask"}'
has out '"How often has Player 4 told Rumour?"'
