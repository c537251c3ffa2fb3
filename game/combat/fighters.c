#include "combat/fighters.h"

#include "combat/formation.h"
#include "combat/places.h"
#include "widgets/artwork.h"

#include <math.h>
#include <string.h>

fighter *fighters_find(fighter_row *row, faro_entity entity) {
    for (int i = 0; i < row->count; i++) {
        if (row->items[i].entity == entity) {
            return &row->items[i];
        }
    }
    return NULL;
}

static shown_status *status_on(fighter *shown, faro_entity entity) {
    for (int i = 0; i < shown->status_count; i++) {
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

void fighter_add_status(fighter *shown, const match *played, const backlog *coming,
                        faro_entity status, faro_id definition) {
    if (status_on(shown, status) == NULL &&
        faro_definition_kind(played->content, definition) == played->ids.status &&
        !faro_definition_is_hidden(played->content, definition)) {
        if (shown->status_count == MAX_STATUSES) {
            omission_note(played, OMITTED_STATUSES);
            return;
        }
        shown->statuses[shown->status_count++] = (shown_status){
            .entity = status,
            .definition = definition,
            .stacks = backlog_stat(coming, played, status, definition, played->ids.stacks),
            .potency = backlog_stat(coming, played, status, definition, played->ids.potency)};
    }
}

void fighter_pulse_status(fighter *shown, faro_id definition) {
    for (int i = 0; i < shown->status_count; i++) {
        if (shown->statuses[i].definition == definition) {
            shown->statuses[i].pulse = (faro_ui_tween){.duration = PULSE_SECONDS};
        }
    }
}

void fighter_leave(fighter *shown, fighter_fate fate) {
    if (shown->fate == FATE_STANDING) {
        shown->fate = fate;
        shown->plan = (intent){0};
        shown->departure = (faro_ui_tween){.duration = fate == FATE_VANISHED ? 0.35F : 0.7F};
    }
}

void fighters_stand_down(fighter_row *row, bool won) {
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        shown->plan = (intent){0};
        shown->layer_count = 0;
        if (won && shown->side == SIDE_ENEMY) {
            fighter_leave(shown, FATE_FLED);
        } else if (won) {
            shown->hop = (faro_ui_tween){.duration = LUNGE_SECONDS};
        }
    }
}

bool fighter_is_in_ranks(const fighter *shown) {
    return shown->ceiling > 0;
}

faro_ui_rect fighter_box(const fighter *shown) {
    float width = shown->size.x * shown->scale;
    float height = shown->size.y * shown->scale;
    return (faro_ui_rect){shown->x - width / 2, shown->ground - height, width, height};
}

faro_ui_point fighter_heart(const fighter *shown) {
    return faro_ui_rect_centre(fighter_box(shown));
}

/* A figure that reaches the top bar has its intent by its shoulder. */
faro_ui_point fighter_crown(const fighter *shown) {
    if (fighter_is_in_ranks(shown)) {
        return (faro_ui_point){shown->x, shown->ceiling + SMALL_INTENT_HEIGHT / 2};
    }
    faro_ui_rect box = fighter_box(shown);
    float highest = FIELD_TOP + INTENT_HEIGHT / 2 + 2;
    if (box.y < highest + 4) {
        return (faro_ui_point){box.x + box.width * 0.1F, highest};
    }
    return (faro_ui_point){shown->x, fmaxf(highest, box.y - INTENT_HEIGHT / 2 - 4)};
}

static float health_share(const fighter *shown) {
    if (shown->max_hp <= 0) {
        return 0;
    }
    return fmaxf(0, fminf(1, (float)((double)shown->hp / (double)shown->max_hp)));
}

typedef struct shown_stat {
    faro_id stat;
    faro_value *value;
} shown_stat;

enum { SHOWN_STAT_COUNT = 6 };

static shown_stat stat_at(fighter *shown, const known_ids *ids, int index) {
    const shown_stat stats[SHOWN_STAT_COUNT] = {{ids->hp, &shown->hp},
                                                {ids->max_hp, &shown->max_hp},
                                                {ids->block, &shown->block},
                                                {ids->phase, &shown->phase},
                                                {ids->minion, &shown->is_minion},
                                                {ids->guards, &shown->guards}};
    return stats[index];
}

void fighters_change(fighter_row *row, const match *played, faro_entity entity, faro_id stat,
                     faro_value value) {
    fighter *shown = fighters_find(row, entity);
    for (int i = 0; shown != NULL && i < SHOWN_STAT_COUNT; i++) {
        shown_stat each = stat_at(shown, &played->ids, i);
        *each.value = each.stat == stat ? value : *each.value;
    }
    shown_status *status = fighters_find_status(row, entity);
    if (status != NULL && (stat == played->ids.stacks || stat == played->ids.potency)) {
        *(stat == played->ids.stacks ? &status->stacks : &status->potency) = value;
    }
}

static void read_statuses(fighter *shown, const match *played, const backlog *coming) {
    fighter before = *shown;
    shown->status_count = 0;
    for (faro_entity status = faro_entity_first_attachment(played->game, shown->entity);
         status != 0; status = faro_entity_next(played->game, status)) {
        if (!backlog_is_unborn(coming, played, status)) {
            fighter_add_status(shown, played, coming, status,
                               faro_entity_definition(played->game, status));
        }
    }
    for (int i = 0; i < shown->status_count; i++) {
        const shown_status *known = status_on(&before, shown->statuses[i].entity);
        shown->statuses[i].pulse = known != NULL ? known->pulse : (faro_ui_tween){0};
    }
}

void fighter_read_figure(fighter *shown, const stage *host) {
    faro_ui_image figure = artwork_figure_in_phase(host->match, shown->definition,
                                                   (int)faro_number_to_whole(shown->phase));
    if (shown->figure.path != NULL && shown->figure.path != figure.path) {
        shown->old_figure = shown->figure;
        shown->change = (faro_ui_tween){.duration = 0.6F};
    }
    shown->figure = figure;
    shown->size = artwork_figure_size(host->ui, &figure);
}

static void read_fighter(fighter *shown, const stage *host, const backlog *coming) {
    const match *played = host->match;
    for (int i = 0; i < SHOWN_STAT_COUNT; i++) {
        shown_stat each = stat_at(shown, &played->ids, i);
        *each.value = backlog_stat(coming, played, shown->entity, shown->definition, each.stat);
    }
    /* One that came and went within a move may have rolled its maximum. */
    shown->max_hp = shown->max_hp > shown->hp ? shown->max_hp : shown->hp;
    read_statuses(shown, played, coming);
    fighter_read_figure(shown, host);
}

typedef struct standing {
    fighter_side side;
    int position; /* in its zone; below 0 if it is gone */
} standing;

static standing standing_of(const fighter *shown, const faro_game *game) {
    bool exists = faro_entity_exists(game, shown->entity);
    return (standing){shown->side, exists ? faro_entity_position(game, shown->entity) : -1};
}

static bool stands_before(standing one, standing other) {
    if (one.side != other.side) {
        return one.side < other.side;
    }
    return one.position >= 0 && one.position < other.position;
}

static fighter_side side_of(const match *played, faro_id definition) {
    faro_id kind = faro_definition_kind(played->content, definition);
    if (kind == played->ids.enemy) {
        return SIDE_ENEMY;
    }
    return kind == played->ids.ally ? SIDE_ALLY : SIDE_HERO;
}

fighter *fighters_admit(fighter_row *row, const stage *host, const backlog *coming,
                        faro_entity entity, faro_id definition) {
    if (row->count == MAX_FIGHTERS || fighters_find(row, entity) != NULL) {
        return NULL;
    }
    fighter added = {.entity = entity,
                     .definition = definition,
                     .side = side_of(host->match, definition),
                     .ground = GROUND,
                     .entrance = {.duration = 0.5F}};
    read_fighter(&added, host, coming);
    added.bar = health_share(&added);
    added.trail = added.bar;
    const faro_game *game = host->match->game;
    standing place = standing_of(&added, game);
    int index = 0;
    while (index < row->count && !stands_before(place, standing_of(&row->items[index], game))) {
        index++;
    }
    memmove(&row->items[index + 1], &row->items[index],
            (size_t)(row->count++ - index) * sizeof added);
    row->items[index] = added;
    return &row->items[index];
}

static bool read_entity(fighter_row *row, const stage *host, const backlog *coming,
                        faro_entity entity) {
    faro_id definition = faro_entity_definition(host->match->game, entity);
    fighter *shown = fighters_find(row, entity);
    if (shown == NULL) {
        return !backlog_is_unborn(coming, host->match, entity) &&
               fighters_admit(row, host, coming, entity, definition) != NULL;
    }
    float width = shown->size.x;
    shown->definition = definition;
    read_fighter(shown, host, coming);
    shown->fate = shown->hp > 0 ? FATE_STANDING : shown->fate;
    return shown->size.x != width;
}

/* A script can move a creature along its row. Returns whether any has moved. */
static bool sort_row(fighter_row *row, const faro_game *game) {
    bool moved = false;
    standing places[MAX_FIGHTERS];
    for (int i = 0; i < row->count; i++) {
        places[i] = standing_of(&row->items[i], game);
    }
    for (int i = 0; i < row->count; i++) {
        for (int later = i + 1; later < row->count; later++) {
            if (stands_before(places[later], places[i])) {
                fighter swapped = row->items[i];
                row->items[i] = row->items[later];
                row->items[later] = swapped;
                standing place = places[i];
                places[i] = places[later];
                places[later] = place;
                moved = true;
            }
        }
    }
    return moved;
}

bool fighters_read(fighter_row *row, const stage *host, const backlog *coming) {
    const match *played = host->match;
    faro_zone allies = match_zone(played, played->ids.allies_zone);
    faro_zone enemies = match_zone(played, played->ids.enemies_zone);
    for (int i = 1; i < row->count; i++) {
        faro_zone zone = faro_entity_zone(played->game, row->items[i].entity);
        if (zone != allies && zone != enemies) {
            fighter_leave(&row->items[i], FATE_VANISHED);
        }
    }
    bool changed = read_entity(row, host, coming, faro_game_player(played->game, OWN_SEAT));
    row->unshown = 0;
    for (int side = 0; side < 2; side++) {
        for (faro_entity each = faro_zone_first(played->game, side == 0 ? allies : enemies);
             each != 0; each = faro_entity_next(played->game, each)) {
            changed |= read_entity(row, host, coming, each);
            row->unshown += row->count == MAX_FIGHTERS && fighters_find(row, each) == NULL;
        }
    }
    return sort_row(row, played->game) || changed;
}

static void read_intents(fighter_row *row, const match *played) {
    fighter *creatures[MAX_FIGHTERS];
    faro_intent intents[MAX_FIGHTERS];
    int count = 0;
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        if (shown->side != SIDE_HERO && shown->fate == FATE_STANDING) {
            creatures[count] = shown;
            intents[count++] = (faro_intent){shown->entity, shown->plan.steps, INTENT_MAX_STEPS};
        }
    }
    faro_battler_intents(played->game, intents, count);
    for (int i = 0; i < count; i++) {
        intent plan = intent_of(played, &intents[i]);
        if (plan.move != creatures[i]->plan.move) {
            creatures[i]->new_plan = (faro_ui_tween){.duration = 0.25F};
        }
        creatures[i]->plan = plan;
    }
}

void fighters_read_outlook(fighter_row *row, const match *played) {
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        int layers = faro_entity_layers(played->game, shown->entity, played->ids.hp, OWN_SEAT,
                                        shown->layers, MAX_BAR_LAYERS);
        shown->layer_count = omission_cut(played, OMITTED_BAR_LAYERS, layers, MAX_BAR_LAYERS);
    }
    read_intents(row, played);
}

static bool update_fighter(fighter *shown, float seconds, bool still) {
    faro_ui_tween *tweens[] = {&shown->entrance, &shown->lunge,    &shown->hop,
                               &shown->hit,      &shown->guard,    &shown->change,
                               &shown->new_plan, &shown->departure};
    float slide = still ? 0 : 0.08F;
    bool moved = faro_ui_approach(&shown->x, shown->goal_x, slide, 0.5F, seconds);
    moved |= faro_ui_approach(&shown->scale, shown->goal_scale, slide, 0.005F, seconds);
    moved |= faro_ui_approach(&shown->bar_length, formation_bar_length(shown), 0.08F, 1, seconds);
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

bool fighters_update(fighter_row *row, float seconds, bool still) {
    bool moved = faro_ui_tween_advance(&row->quake, seconds);
    int kept = 0;
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        moved |= update_fighter(shown, seconds, still);
        if (shown->side == SIDE_HERO || shown->fate == FATE_STANDING ||
            faro_ui_tween_is_running(&shown->departure)) {
            if (kept != i) {
                row->items[kept] = *shown;
            }
            kept++;
        }
    }
    row->count = kept;
    return moved;
}
