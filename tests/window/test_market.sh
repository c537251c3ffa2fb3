#!/usr/bin/env bash
# Whole games of Market with real input: against a bot, and between two people at one screen.
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"
market=$source_dir/external/games/market
curtains=0

take_turn() {
    local wanted
    for wanted in "$@"; do
        if find_region card on "$wanted"; then
            click card on "$wanted"
            return
        fi
    done
    press_key e
}

# The arguments are the cards to play or buy, the best first.
play_to_the_end() {
    until [[ $state == victory || $state == defeat || $state == tie ]]; do
        ((moves < 150)) || fail "the game does not end"
        case $state in
        action_phase | buy_phase) take_turn "$@" ;;
        events) skip_events ;;
        hand_over)
            expect "the curtain hides every card" '^0$' "$(count_regions card)"
            curtains=$((curtains + 1))
            press_key Return
            ;;
        *) read_block ;;
        esac
    done
}

mkdir -p "$FARO_DATA/market"
echo '{"format": "faro-settings", "version": 1, "settings": {"speed": 4, "reduced_motion": true}}' \
    >"$FARO_DATA/market/settings.json"
start_display 320x180

open_window "$market" --seed 2 --size 320x180 --no-save --bot human --bot human --record "$scratch/people.jsonl"
expect "nine piles and one hand show" '^14$' "$(count_regions card)"
click card off Manor
expect "a card that is too dear says so" '^Not enough money' "$message"
play_to_the_end Scribe Hut Blight Penny
need_region result on 'A tie'
close_window
verify "$market" "$scratch/people.jsonl"
expect "an action card was played" '"play scribe' "$(cat "$scratch/people.jsonl")"
turns=$(grep -cE '"(buy |end_turn)' "$scratch/people.jsonl")
expect "the screen is handed over after each turn but the last" "^$((turns - 1))\$" "$curtains"

open_window "$market" --seed 2 --size 320x180 --no-save --record "$scratch/bot.jsonl"
play_to_the_end Manor Crown Shilling
close_window
verify "$market" "$scratch/bot.jsonl"
expect "the game ends with the last Manor" '^8$' "$(grep -c '"buy manor' "$scratch/bot.jsonl")"

# Three people and a bot answer one attack, each person behind the curtain.
mkdir "$scratch/raid"
echo '{"id": "raid", "version": "1.0.0", "requires": {"market": "*"}}' >"$scratch/raid/pack.json"
echo '{"scenarios": {"id": "raid", "players": 4, "scene": "action_phase", "setup": [
  {"open_stalls": "[bailiff, watchdog]"}, {"create": "bailiff", "to": "hand"},
  {"create": "watchdog", "to": "players[2].hand"}]}}' >"$scratch/raid/raid.json"

take_the_screen() {
    skip_events
    until [[ $state == hand_over ]]; do
        read_block
    done
    expect "the curtain hides a choice" '^0 0$' "$(count_regions card) $(count_regions item)"
    press_key Return
}

open_window "$market" --mod "$scratch/raid" --scenario raid --seed 2 --size 320x180 --no-save \
    --bot human --bot human --bot human --bot broker --record "$scratch/raid.jsonl"
hands=$(printf '%s\n' "${regions[@]}" | awk '$1 == "zone" && $3 < 40 && $5 != "Trash" { print $2, $5 }' | sort -n | cut -d ' ' -f 2 | xargs)
expect "each rival's piles lie together" '^(Hand Played Deck Discards ?){3}$' "$hands"
click card on Bailiff
take_the_screen
click item on Watchdog
press_key Return
take_the_screen
click confirm on Skip
take_the_screen
expect "the attacker goes on to buy" '^buy_phase$' "$state"
close_window

echo '{"scenarios": {"id": "sale", "players": 2, "scene": "action_phase", "setup": [{"open_stalls": "fair_cards"},
  {"create": ["tinker", "crown"], "to": "hand"}]}}' >"$scratch/raid/sale.json"
echo 'play tinker' >"$scratch/moves"
look "$market" --mod "$scratch/raid" --scenario sale --seed 1 --moves "$scratch/moves" --click 610,640
expect "a choice leaves the hand in sight, and its cards can be selected there" '^choice$' "$state"
need_region confirm on Confirm
verify "$market" --mod "$scratch/raid" "$scratch/raid.jsonl"
expect "one reacts, one refuses and the bot pays" '^play bailiff pick watchdog confirm pick penny$' \
    "$(sed -n 's/.*"move": "\([^"#]*\).*/\1/p' "$scratch/raid.jsonl" | xargs)"
