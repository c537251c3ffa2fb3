#include "known_ids.h"

#include "faro/names.h"

known_ids known_ids_find(const faro_content *content) {
    return (known_ids){
        .card = faro_find(content, FARO_KIND, FARO_KIND_CARD),
        .enemy = faro_find(content, FARO_KIND, FARO_BATTLER_KIND_ENEMY),
        .status = faro_find(content, FARO_KIND, FARO_BATTLER_KIND_STATUS),
        .pick = faro_find(content, FARO_MOVE, FARO_MOVE_PICK),
        .confirm = faro_find(content, FARO_MOVE, FARO_MOVE_CONFIRM),
        .recover = faro_find(content, FARO_MOVE, FARO_MOVE_RECOVER),
        .play = faro_find(content, FARO_MOVE, FARO_BATTLER_MOVE_PLAY),
        .end_turn = faro_find(content, FARO_MOVE, FARO_BATTLER_MOVE_END_TURN),
        .draw_zone = faro_find(content, FARO_ZONE, FARO_BATTLER_ZONE_DRAW),
        .hand_zone = faro_find(content, FARO_ZONE, FARO_BATTLER_ZONE_HAND),
        .discard_zone = faro_find(content, FARO_ZONE, FARO_BATTLER_ZONE_DISCARD),
        .exhaust_zone = faro_find(content, FARO_ZONE, FARO_BATTLER_ZONE_EXHAUST),
        .playing_zone = faro_find(content, FARO_ZONE, FARO_BATTLER_ZONE_PLAYING),
        .relics_zone = faro_find(content, FARO_ZONE, FARO_BATTLER_ZONE_RELICS),
        .enemies_zone = faro_find(content, FARO_ZONE, FARO_BATTLER_ZONE_ENEMIES),
        .hp = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_HP),
        .max_hp = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_MAX_HP),
        .block = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_BLOCK),
        .energy = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_ENERGY),
        .max_energy = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_MAX_ENERGY),
        .turn = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_TURN),
        .cost = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_COST),
        .x_cost = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_X_COST),
        .unplayable = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_UNPLAYABLE),
        .fleeting = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_FLEETING),
        .exhausts = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_EXHAUSTS),
        .retain = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_RETAIN),
        .type = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_TYPE),
        .stacks = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_STACKS),
        .debuff = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_DEBUFF),
        .intent = faro_find(content, FARO_STAT, FARO_BATTLER_STAT_INTENT),
    };
}
