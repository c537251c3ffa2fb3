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

# A name takes one kind before it, and is then reported as it would be without.
repeat() {
    seq "$1" | sed "s/.*/$2/" | tr -d '\n'
}
check 1 "{\"cards\": {\"a\": {\"play\": {\"create\": {\"$(repeat 200000 card:)hit\": 2}, \"to\": \"hand\"}}}}"
has err 'there is no'
mkdir other
echo '{"id": "other", "version": "1.0.0", "requires": {"small_run": "*"}}' >other/pack.json
echo '{"cards": {"far": {}}}' >other/cards.json
echo '{"cards": {"a": {"play": {"create": {"card:far": 2}, "to": "hand"}}}}' >odd/cards.json
run 1 check "$runs" --mod other --mod odd
has err '"card:far" belongs to the pack "other"'

# A text field has no amounts.
check 0 '{"cards": {"a": {"description": "Lasts 2 turns.", "playable": "gold > 4", "refusal": "5", "play": {"block": 1}}}}'
lacks err 'shows the number'

# A definition that would take long to hold against its text is passed over, and the next is not.
stale='"description": "Gain 6 block.", "play": {"block": 9}'
check 0 "{\"cards\": {\"a\": {\"description\": \"$(repeat 32 '6 block. ')\", \"play\": {\"block\": \"n\"},
    \"values\": {$(seq -f '"n%g": 7,' 200) \"n\": 9}, \"upgrade\": [$(repeat 5000 '{"n": 8}, '){\"n\": 8}]}, \"b\": {$stale}}}"
has err 'the description of "b" shows the number 6'
lacks err 'the description of "a"'

# Following one amount through many names does not hide the next from its placeholder.
lets=$(for i in $(seq 20); do printf '{"let": "n%d", "be": "n%d + n%d"}, ' "$i" $((i - 1)) $((i - 1)); done)
check 0 "{\"cards\": {\"a\": {\"description\": \"Gain {block#2}.\",
    \"play\": [{\"let\": \"n0\", \"be\": \"turn\"}, $lets {\"block\": \"n20\"}, {\"block\": 3}]}}}"
echo '{"name": "second", "scenario": "started", "position": {"deck": ["a"]},
       "steps": ["/fight bully", {"describe": "first(hand)", "is": "Gain 3."}]}' >odd/tests/second.json
run 0 test "$runs" --mod odd
rm odd/tests/second.json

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
