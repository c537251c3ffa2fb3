#!/usr/bin/env bash
# What each scene of a run shows, in positions that are reached by console moves, and other endings.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

game=("$source_dir/tests/games/runs" --mod "$source_dir/tests/window/detours" --seed 1)

# after MOVES FLAG...: the moves are separated by semicolons.
after() {
    tr ';' '\n' <<<"$1" >"$scratch/moves"
    look "${game[@]}" --scenario started --moves "$scratch/moves" "${@:2}"
}

# The labels of the regions of one name, in order.
labels() {
    printf '%s\n' "${regions[@]}" | sed -n "s/^$1 [0-9]* [0-9]* o[nf]* //p" | paste -sd,
}

look "${game[@]}" --click character --click begin
expect "a locked character says why" '^new_run 0 .*locked' "$state $moves $message"

after '/set player gold 10;/event well' --click option
expect "a closed option says why" '^event 2 Not enough gold' "$state $moves $message"
need_region option off Wish

after '/visit treasure'
expect "a room's own loot is treasure" '^treasure 1$' "$state $(count_regions reward)"

after '/fight one_rat;/win' --click skip --click draft
expect "a skipped draft can be had until leaving" '^rewards 2 3$' "$state $moves $(count_regions item)"

after '/gain bomb;/gain bomb;/gain bomb;/gain bounty;/fight one_rat;/win' \
    --click consumable --click drop
need_region reward on Salve
expect "a full belt is made room in" '^Bomb,Bomb$' "$(labels consumable)"

after '/gain file' --click consumable --click use --click item:4 --click deck --click sort:4
expect "a consumable is aimed outside a fight, and the deck is sorted" \
    '^Guard\+,Guard,Hit,Hit,Hit$' "$(labels item)"
after '/visit rest' --click deck --click upgrades
expect "the deck shows its upgrades" '^Hit\+,Hit\+,Hit\+,Guard\+,Guard\+$' "$(labels item)"

after '/visit rest;choose improve' --click item:4
need_region upgraded on 'Gain 8* block.'
after '/visit shrine;choose offering' --click item:1 --click item:2 --click item:4 --click confirm --click deck
expect "one too many lets go of the oldest" '^Hit,Hit,Guard$' "$(labels item)"

after '/act tower' --key up --key enter --key m
expect "the keys take a way, and the map opens over the room" '^map_overlay 2$' "$state $moves"
need_region room on

scouting='/act tower;/gain spyglass;use spyglass'
after "$scouting" --click room
expect "rooms are picked on the map, but not any" '^choice 0 That cannot be chosen' "$state $(count_regions item) $message"
after "$scouting" --key 1 --key 3 --click confirm
expect "the picked rooms are those that change" '^map 2$' "$state $(labels room | grep -o Altar | wc -l)"
after '/act tower;/gain chalk' --click consumable --click use --point room --key 1
expect "a consumable is aimed on the map" '^map 3$' "$state $moves"
dowsing='/act tower;/fight one_rat;/give dowse'
after "$dowsing" --click card:6 --click close --key 6
need_region room on
expect "a card in a fight is aimed on the map, and can be put back" '^widget_pick 3 0$' "$state $moves $(count_regions item)"
after "$dowsing" --click card:6 --key 2 --key v --key 1 --record "$scratch/dowsed.jsonl"
expect "so is a widget's button" 'play dowse#[0-9]+ [a-z]+#[0-9]+.*survey [a-z]+#[0-9]+' "$(<"$scratch/dowsed.jsonl")"
after '/act tower;/visit lookout' --click move
expect "and a button on a table" '^aiming 0$' "$state $(count_regions option)"
after '/act tower;/visit lookout' --click move --key 1 --key 2
expect "whose move then goes on" '^map 3 1$' "$state $moves $(labels room | grep -o Altar | wc -l)"

after '/visit shrine;choose wish'
expect "the summary says what happened" '^defeat You fell to Wish in Cellar. Wisher Hit,Guard$' \
    "$state $(labels epitaph) $(labels achievement) $(labels card)"

after '/fight chief;/apply ogre misled 1'
expect "a blow at another enemy points there" '^5→,2$' "$(labels intent)"

mkdir "$scratch/wares"
echo '{"id": "wares", "version": "1.0.0", "requires": {"small_run": "*"}}' >"$scratch/wares/pack.json"
echo '{"cards": {"a": {"rarity": "common"}, "b": {"rarity": "common"}, "c": {"rarity": "common"}}}' >"$scratch/wares/cards.json"
after '/set player shop_cards 7;/visit shop' --mod "$scratch/wares"
expect "seven cards for sale share a row" '^7$' \
    "$(printf '%s\n' "${regions[@]}" | awk '$1 == "ware" { print $3 }' | uniq -c | awk 'NR == 1 { print $1 }')"

shopping='/set player gold 500;/visit shop'
after "$shopping" --click ware --click undo --click deck
expect "an undone purchase leaves the deck" '^Hit,Hit,Hit,Guard,Guard$' "$(labels item)"
after "$shopping" --click ware --key z
expect "and is for sale again" '^shop 2 500 Hone,' "$state $moves $(labels gold) $(labels ware)"
after "$shopping" --click ware --key z --key y
expect "a redone one is paid for" '^shop 3 4[0-9][0-9]$' "$state $moves $(labels gold)"
after "$shopping" --click move --click undo
expect "undo goes back into the shop" '^shop 2$' "$state $moves"
after '/visit rest;choose improve' --click item:4 --click confirm --click undo --click deck
expect "an upgrade is taken back" '^Hit,Hit,Hit,Guard,Guard$' "$(labels item)"
after '/act tower' --click room --click undo
expect "a way that dealt cards is not" '^combat 2 .*shuffled' "$state $moves $message"

mkdir "$scratch/duel"
echo '{"id": "duel", "version": "1.0.0"}' >"$scratch/duel/pack.json"
echo '{"scenarios": [{"id": "duel", "players": 2, "scene": "stand"}], "scenes": [{"id": "stand", "moves": [
    {"id": "yield", "do": {"end_game": "last(players)"}}, {"id": "agree", "do": {"end_game": "players"}}]}]}' \
    >"$scratch/duel/duel.json"
# ending MOVE SECOND_SEAT
ending() {
    echo "$1" >"$scratch/moves"
    look "$scratch/duel" --seed 1 --bot human --bot "$2" --moves "$scratch/moves"
    echo "$state $(labels result)"
}
expect "one of two people is named" '^victory Player 2 wins$' "$(ending yield human)"
expect "a bot's win is a defeat" '^defeat Defeat$' "$(ending yield eager)"
expect "a tie is neither" '^tie A tie$' "$(ending agree eager)"
