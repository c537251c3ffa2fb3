#!/usr/bin/env bash
# Wager in the terminal, which follows its table: raised cards, stacks and callouts.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

{
    printf 'select %s\n' 'king of spades' queen_spades queen_hearts seven_diamonds
    echo discard
    printf 'select %s_clubs\n' queen nine six three two
    printf '%s\n' play collect 'buy locket' 'buy bone dice' 'arrange locket bone_dice'
} >moves
run 0 play wager --text --seed 1 --no-save <moves
has out 'King of Spades *' 'hand Pair' '44 cards' \
    'Queen of Clubs: +10 chips.' '2 of Clubs: +2 chips.' 'Hand scored: 260.' 'Round won.' \
    'cost 4. Each card still held'
for untold in 'Card held' 'chips went from' 'hand to your hand' 'Ace of Hearts *'; do
    lacks out "$untold"
done
same "$(grep -oE '^ {6}(Locket|Bone Dice)' out | tail -n 2 | xargs)" 'Bone Dice Locket'
