#!/usr/bin/env bash
# What the author of unusual cards is told.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

runs=$(test_game runs)
mkdir -p odd/tests
echo '{"id": "odd", "version": "1.0.0", "requires": {"small_run": "*"}}' >odd/pack.json

# check STATUS CONTENT
check() {
    echo "$2" >odd/cards.json
    run "$1" check "$runs" --mod odd
}

check 1 '{"cards": {"a": {"play": {"choose": ["shop", "rest"]}}}}'
has err 'write "rarity:shop" or "room:shop"'
check 1 '{"cards": {"a": {"play": [{"discard": "hand - self"}, {"discard": "hand - draw"}]}}}'
has err 'write "hand where it != self"' 'write "hand where not it in draw"'
check 1 '{"statuses": {"a": {"modify": {"prey": "owner"}, "on": {"turn_ended": {"set": "hero.hand_limit", "to": 1}}}}}'
has err '"prey" is a field' '"hand_limit" is a field'

# A second card of one id and title is no replacement.
check 0 '{"cards": {"hit": {}, "guard": {"title": "GUARD"}, "slash": {"title": "My slash"}}, "relics": {"think": {}}}'
has err 'already the card "small_run:hit"' '{"card": "hit", "set"' 'already the card "small_run:guard"'
lacks err small_run:slash small_run:think

# What a card notes in the deck is not on its copy, which matters only if its play reads that.
note='"values": {"n": 0}, "on": {"SIGNAL": {"of": "any", "do": {"add": "n"}}}'
check 0 "{\"cards\": {\"a\": {${note/SIGNAL/died}, \"play\": {\"block\": \"n\"}}}}"
has err 'this changes "n" on the card in the deck' '"in": "anywhere"'
check 0 "{\"cards\": {\"a\": {${note/SIGNAL/died}, \"play\": {\"block\": 1}},
                     \"b\": {${note/SIGNAL/slept}, \"play\": {\"block\": \"n\"}}}}"
lacks err 'in the deck'

# A miss says which of several cards a name meant.
echo '{"name": "sharpened", "scenario": "started",
       "steps": ["/fight bully", {"do": {"upgrade": "hand"}}, {"describe": "guard", "is": "Gain 8 block."}],
       "expect": {"hit.level": 2, "first(hand where it == hit).level": 2}}' >odd/tests/names.json
run 1 test "$runs" --mod odd
has err 'but it is 1; "hit" means the oldest, which is in "deck"; for another, write "first(hand where it == hit)"' \
    '"guard" means the oldest'
lacks err 'expected first('

# A creature's move needs nobody to aim it.
check 0 '{"enemies": {"tither": {"max_hp": 9, "moves": [{"id": "tithe", "description": "Takes {attack} of {target.hp}.",
                                                         "do": {"attack": "target.hp / 10"}}]}}}'
run 0 play "$runs" --mod odd --scenario started --seed 1 --text --no-save <<<$'/fight bully\n/set player hp 20\n/summon tither\nstatuses'
matches out "Takes 1 of 15"

# In the terminal, a target's number may follow a card's name.
run 0 play "$runs" --scenario started --seed 1 --text --no-save <<<$'/fight chief\nhit 3\nhit ogre 2\nhit 2'
has out "There is no number 3 here" "You played Hit on Rat"
lacks out "You played Hit on Ogre"
run 2 play "$runs" --text --moves moves.txt
has err "cat FILE - | faro play"
