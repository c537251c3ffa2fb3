#include "combat/fighters.h"

#include "combat/places.h"

#include <math.h>
#include <string.h>

#define WIDEST_ROOM 236.0F
/* With less room each, the enemies spread towards the hero. */
#define CROWDED_ROOM 130.0F
#define CROWDED_LEFT 370.0F

fighter *fighters_find(fighter_row *row, faro_entity entity) {
    for (int i = 0; i < row->count; i++) {
        if (row->items[i].entity == entity) {
            return &row->items[i];
        }
    }
    return NULL;
}

static shown_status *status_on(fighter *shown, faro_entity entity) {
    for (int i = 0; i < shown->status_count && entity != 0; i++) {
        if (shown->statuses[i].entity == entity) {
            return &shown->statuses[i];
        }
    }
    return NULL;
}

shown_status *fighters_find_status(fighter_row *row, faro_entity entity) {
    shown_status *status = NULL;
    for (int i = 0; i < row->count && status == NULL; i++) {
        status = status_on(&row->items[i], entity);
    }
    return status;
}

void fighters_remove_status(fighter_row *row, faro_entity status) {
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        shown_status *found = status_on(shown, status);
        if (found != NULL) {
            shown->status_count--;
            size_t after = (size_t)(shown->statuses + shown->status_count - found);
            memmove(found, found + 1, after * sizeof *found);
        }
    }
}

void fighter_show_status(fighter *shown, shown_status status) {
    int index = 0;
    while (index < shown->status_count && shown->statuses[index].definition != status.definition) {
        index++;
    }
    if (index == MAX_STATUSES) {
        return;
    }
    if (index == shown->status_count) {
        shown->statuses[shown->status_count++] = status;
    }
    shown->statuses[index].pulse = (faro_ui_tween){.duration = 0.4F};
}

void fighter_fall(fighter *shown) {
    if (!shown->fallen) {
        shown->fallen = true;
        shown->plan = (intent){0};
        shown->fall = (faro_ui_tween){.duration = 0.7F};
    }
}

faro_ui_rect fighter_box(const fighter *shown) {
    float width = fminf(shown->room * 1.08F, WIDEST_ROOM);
    float height = fminf(width * 1.3F, 268);
    return (faro_ui_rect){shown->x - width / 2, GROUND - height, width, height};
}

static float health_share(const fighter *shown) {
    if (shown->max_hp <= 0) {
        return 0;
    }
    return fmaxf(0, fminf(1, (float)((double)shown->hp / (double)shown->max_hp)));
}

static void read_statuses(fighter *shown, const match *played) {
    fighter before = *shown;
    shown->status_count = 0;
    for (faro_entity status = faro_entity_first_attachment(played->game, shown->entity);
         status != 0 && shown->status_count < MAX_STATUSES;
         status = faro_entity_next(played->game, status)) {
        faro_id definition = faro_entity_definition(played->game, status);
        if (faro_definition_kind(played->content, definition) != played->ids.status) {
            continue;
        }
        const shown_status *known = status_on(&before, status);
        shown->statuses[shown->status_count++] =
            (shown_status){status, definition, match_stat(played, status, played->ids.stacks),
                           known != NULL ? known->pulse : (faro_ui_tween){0}};
    }
}

static void read_fighter(fighter *shown, const match *played) {
    shown->definition = faro_entity_definition(played->game, shown->entity);
    shown->hp = match_stat(played, shown->entity, played->ids.hp);
    shown->max_hp = match_stat(played, shown->entity, played->ids.max_hp);
    shown->block = match_stat(played, shown->entity, played->ids.block);
    read_statuses(shown, played);
    if (!shown->is_hero && !faro_game_result(played->game).over) {
        shown->plan = intent_of(played, shown->entity);
    }
}

/* Returns NULL if it is shown already or there is no room. */
static fighter *admit(fighter_row *row, const match *played, faro_entity entity, bool is_hero) {
    if (row->count == MAX_FIGHTERS || fighters_find(row, entity) != NULL) {
        return NULL;
    }
    fighter *shown = &row->items[row->count++];
    *shown = (fighter){.entity = entity, .is_hero = is_hero, .entrance = {.duration = 0.5F}};
    read_fighter(shown, played);
    shown->bar = health_share(shown);
    shown->trail = shown->bar;
    return shown;
}

static void arrange_enemies(fighter_row *row, const match *played) {
    faro_zone zone = match_zone(played, played->ids.enemies_zone);
    float count = fminf((float)faro_zone_count(played->game, zone), MAX_FIGHTERS - 1);
    float left = fmaxf(CROWDED_LEFT, fminf(ENEMIES_LEFT, ENEMIES_RIGHT - count * CROWDED_ROOM));
    float room = fminf(WIDEST_ROOM + 24, (ENEMIES_RIGHT - left) / count);
    float x = (left + ENEMIES_RIGHT - room * (count - 1)) / 2;
    for (faro_entity enemy = faro_zone_first(played->game, zone); enemy != 0;
         enemy = faro_entity_next(played->game, enemy)) {
        fighter *shown = fighters_find(row, enemy);
        if (shown != NULL) {
            shown->x = shown->room > 0 ? shown->x : x;
            shown->goal_x = x;
            shown->room = room;
            x += room;
        }
    }
}

/* Enemies move only to make room for a newcomer, so a target never slips from under the pointer
 * because its neighbour died. */
void fighters_admit(fighter_row *row, const match *played) {
    fighter *hero = admit(row, played, faro_game_player(played->game, OWN_SEAT), true);
    if (hero != NULL) {
        hero->x = HERO_X;
        hero->goal_x = HERO_X;
        hero->room = WIDEST_ROOM;
    }
    int known = row->count;
    faro_zone zone = match_zone(played, played->ids.enemies_zone);
    for (faro_entity enemy = faro_zone_first(played->game, zone); enemy != 0;
         enemy = faro_entity_next(played->game, enemy)) {
        admit(row, played, enemy, false);
    }
    if (row->count > known) {
        arrange_enemies(row, played);
    }
}

void fighters_catch_up(fighter_row *row, const match *played) {
    fighters_admit(row, played);
    faro_result result = faro_game_result(played->game);
    bool hero_lost = result.over && (result.winners & (1U << OWN_SEAT)) == 0;
    faro_zone enemies = match_zone(played, played->ids.enemies_zone);
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        if (!shown->is_hero && faro_entity_zone(played->game, shown->entity) != enemies) {
            /* The end of a fight clears them away, but those who won it should be seen to stand. */
            if (!hero_lost) {
                fighter_fall(shown);
            }
            continue;
        }
        read_fighter(shown, played);
        shown->fallen = shown->fallen && shown->hp <= 0;
    }
}

static bool update_fighter(fighter *shown, float seconds) {
    faro_ui_tween *tweens[] = {&shown->entrance, &shown->lunge, &shown->hop,
                               &shown->hit,      &shown->guard, &shown->fall};
    bool moved = faro_ui_approach(&shown->x, shown->goal_x, 0.08F, 0.5F, seconds);
    moved |= faro_ui_approach(&shown->bar, health_share(shown), 0.05F, 0.003F, seconds);
    moved |= faro_ui_approach(&shown->trail, shown->bar, 0.2F, 0.006F, seconds);
    for (size_t i = 0; i < sizeof tweens / sizeof(faro_ui_tween *); i++) {
        moved |= faro_ui_tween_advance(tweens[i], seconds);
    }
    for (int i = 0; i < shown->status_count; i++) {
        moved |= faro_ui_tween_advance(&shown->statuses[i].pulse, seconds);
    }
    return moved;
}

bool fighters_update(fighter_row *row, float seconds) {
    bool moved = false;
    int kept = 0;
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        moved |= update_fighter(shown, seconds);
        if (shown->is_hero || !shown->fallen || faro_ui_tween_is_running(&shown->fall)) {
            memmove(&row->items[kept++], shown, sizeof *shown);
        }
    }
    row->count = kept;
    return moved;
}
