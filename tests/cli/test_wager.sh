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
has out 'King of Spades *, Queen of Spades *, Queen of Hearts,' 'hand Pair' '44 cards' \
    'Queen of Clubs: +10 chips.' '2 of Clubs: +2 chips.' 'Hand scored: 260.' 'Round won.' \
    'cost 4. Each card still held' 'Bone Dice, Locket'
lacks out 'Card held' 'chips went from' 'to your hand'
