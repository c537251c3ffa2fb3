/* The ids, in one loaded content, of the names of the core and the battler kit that the window
 * reads. A name that the content lacks is 0. */
#ifndef PLAY_MATCH_KNOWN_IDS_H
#define PLAY_MATCH_KNOWN_IDS_H

#include "faro/content.h"

typedef struct known_ids {
    faro_id card, enemy, status;
    faro_id pick, confirm, recover, play, end_turn;
    faro_id draw_zone, hand_zone, discard_zone, exhaust_zone, playing_zone;
    faro_id relics_zone, enemies_zone;
    faro_id hp, max_hp, block, energy, max_energy, turn;
    faro_id cost, x_cost, unplayable, fleeting, exhausts, retain, type;
    faro_id stacks, debuff, intent;
    faro_id ally, enchantment, invoke, use, allies_zone, resource, innate;
    faro_id resource_cost, potency, charges, counter, use_cost, phase, minion;
    faro_id guards, rarity, card_weight, act, encounter;
} known_ids;

known_ids known_ids_find(const faro_content *content);

#endif
