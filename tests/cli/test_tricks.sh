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
has out "Seat 3 (eager): Play King of spades" "dealer seat 3 (eager), trumps spades"
lacks out "a hidden card" "Nothing is called"
has out "Trumps are spades, from Ace of spades down."

# A card that is held gets the game's reason, and one that is not is said to be missing.
people=(--bot eager --bot eager --bot human --bot eager)
play "bid 1" "king of hearts" "play 9 of spades" "play Ace of hearts"
same "$(grep -c 'does not follow' out)" 2
has out 'There is no "play Ace of hearts" here.'
