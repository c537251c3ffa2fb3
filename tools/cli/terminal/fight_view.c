#include "fight_view.h"

#include "faro/battler.h"
#include "faro/names.h"

enum { HEALTH_COLUMN = 22, BAR_LENGTH = 10, MOST_PREVIEWS = 16 };
enum { COST_COLUMN = 22, TEXT_COLUMN = 27 };

typedef struct intent_verb {
    const char *action;
    const char *verb;
} intent_verb;

static const intent_verb intent_verbs[] = {
    {FARO_BATTLER_ACTION_ATTACK, "attack for"},
    {FARO_BATTLER_ACTION_DAMAGE, "deal"},
    {FARO_BATTLER_ACTION_LOSE_HP, "drain"},
    {FARO_BATTLER_ACTION_BLOCK, "block"},
    {FARO_BATTLER_ACTION_HEAL, "heal"},
    {FARO_BATTLER_ACTION_APPLY, "apply"},
    {FARO_ACTION_CREATE, "add"},
    {FARO_ACTION_DRAW, "draw"},
};

static void add_verb(text *line, const viewpoint *view, faro_entity enemy,
                     const faro_preview *preview) {
    if (preview->target == enemy &&
        preview->action == faro_find(view->content, FARO_ACTION, FARO_BATTLER_ACTION_APPLY)) {
        text_add(line, "gain");
        return;
    }
    for (int i = 0; i < LENGTH_OF(intent_verbs); i++) {
        if (preview->action == faro_find(view->content, FARO_ACTION, intent_verbs[i].action)) {
            text_add(line, "%s", intent_verbs[i].verb);
            return;
        }
    }
    add_lower_case(line, faro_title(view->content, FARO_ACTION, preview->action));
}

static void add_preview(text *line, const viewpoint *view, faro_entity enemy,
                        const faro_preview *preview) {
    add_verb(line, view, enemy, preview);
    if (preview->action != faro_find(view->content, FARO_ACTION, FARO_ACTION_CREATE)) {
        text_add(line, " ");
        add_number(line, preview->cancelled ? preview->base : preview->low);
    }
    if (!preview->cancelled && preview->high != preview->low) {
        text_add(line, " to ");
        add_number(line, preview->high);
    }
    if (preview->definition != 0) {
        text_add(line, " %s", faro_title(view->content, FARO_DEFINITION, preview->definition));
    }
    if (preview->times > 1) {
        text_add(line, " x%d", preview->times);
    }
    text_add(line, "%s", preview->cancelled ? " (prevented)" : "");
}

static void add_intent(text *line, const viewpoint *view, faro_entity enemy) {
    faro_id move = (faro_id)stat_named(view, enemy, FARO_BATTLER_STAT_INTENT);
    if (move == 0) {
        return;
    }
    faro_preview previews[MOST_PREVIEWS];
    int count = faro_battler_intent(view->game, enemy, previews, MOST_PREVIEWS);
    text_add(line, "intends %s", faro_title(view->content, FARO_DEFINITION, move));
    for (int i = 0; i < count; i++) {
        text_add(line, "%s", i == 0 ? ": " : ", ");
        add_preview(line, view, enemy, &previews[i]);
    }
}

static void add_statuses(text *line, const viewpoint *view, faro_entity fighter) {
    faro_entity status = faro_entity_first_attachment(view->game, fighter);
    for (; status; status = faro_entity_next(view->game, status)) {
        text_separate(line, ", ");
        add_entity_label(line, view, status);
        faro_number stacks = stat_named(view, status, FARO_BATTLER_STAT_STACKS);
        if (stacks != 0) {
            text_add(line, " ");
            add_number(line, stacks);
        }
    }
}

static void add_health(text *page, const viewpoint *view, faro_entity fighter) {
    faro_number health = stat_named(view, fighter, FARO_BATTLER_STAT_HP);
    faro_number maximum = stat_named(view, fighter, FARO_BATTLER_STAT_MAX_HP);
    double share = faro_number_to_double(faro_number_divide(health, maximum));
    text_add(page, "[");
    for (int i = 0; i < BAR_LENGTH; i++) {
        text_add(page, "%c", share * BAR_LENGTH > i ? '#' : '.');
    }
    text_add(page, "] ");
    add_number(page, health);
    text_add(page, "/");
    add_number(page, maximum);
    text_add(page, " hp");
    faro_number block = stat_named(view, fighter, FARO_BATTLER_STAT_BLOCK);
    if (block > 0) {
        text_add(page, ", ");
        add_number(page, block);
        text_add(page, " block");
    }
}

/* Adds a line under a fighter, unless it is empty, and clears it. */
static void add_detail(text *page, const viewpoint *view, text *line) {
    if (line->length > 0) {
        text_pad(page, HEALTH_COLUMN);
        text_add_wrapped(page, text_string(line), view->width);
        text_add(page, "\n");
    }
    text_clear(line);
}

static void add_fighter(text *page, const viewpoint *view, faro_entity fighter) {
    text line = {0};
    add_entity_label(&line, view, fighter);
    capitalise(&line, 0);
    text_add(page, "  %s ", text_string(&line));
    text_pad(page, HEALTH_COLUMN);
    add_health(page, view, fighter);
    text_add(page, "\n");
    text_clear(&line);
    add_statuses(&line, view, fighter);
    add_detail(page, view, &line);
    add_intent(&line, view, fighter);
    add_detail(page, view, &line);
    text_free(&line);
}

static void add_relics(text *page, const viewpoint *view) {
    text line = {0};
    faro_entity relic = faro_zone_first(view->game, zone_named(view, FARO_BATTLER_ZONE_RELICS, 0));
    for (; relic; relic = faro_entity_next(view->game, relic)) {
        text_add(&line, "%s", line.length > 0 ? ", " : "relics: ");
        add_entity_label(&line, view, relic);
    }
    add_detail(page, view, &line);
    text_free(&line);
}

static int pile_size(const viewpoint *view, const char *zone) {
    return faro_zone_count(view->game, zone_named(view, zone, 0));
}

void add_fight(text *page, const viewpoint *view) {
    faro_entity hero = faro_game_player(view->game, 0);
    faro_entity enemy = faro_zone_first(view->game, zone_named(view, FARO_BATTLER_ZONE_ENEMIES, 0));
    for (; enemy; enemy = faro_entity_next(view->game, enemy)) {
        add_fighter(page, view, enemy);
    }
    add_fighter(page, view, hero);
    add_relics(page, view);
    text_add(page, "\n  Energy ");
    add_number(page, stat_named(view, hero, FARO_BATTLER_STAT_ENERGY));
    text_add(page, "/");
    add_number(page, stat_named(view, hero, FARO_BATTLER_STAT_MAX_ENERGY));
    text_add(page, " ");
    text_pad(page, HEALTH_COLUMN);
    text_add(page, "draw %d, discard %d, exhaust %d\n", pile_size(view, FARO_BATTLER_ZONE_DRAW),
             pile_size(view, FARO_BATTLER_ZONE_DISCARD),
             pile_size(view, FARO_BATTLER_ZONE_EXHAUST));
}

static void add_cost(text *page, const viewpoint *view, faro_entity card) {
    text_add(page, "(");
    if (stat_named(view, card, FARO_BATTLER_STAT_UNPLAYABLE)) {
        text_add(page, "-");
    } else if (stat_named(view, card, FARO_BATTLER_STAT_X_COST)) {
        text_add(page, "X");
    } else {
        add_number(page, stat_named(view, card, FARO_BATTLER_STAT_COST));
    }
    text_add(page, ") ");
}

static bool plays_a_card(const viewpoint *view, const menu_entry *entry) {
    return entry->moves->id == faro_find(view->content, FARO_MOVE, FARO_BATTLER_MOVE_PLAY) &&
           faro_entity_zone(view->game, entry->moves->picks[0]) ==
               zone_named(view, FARO_BATTLER_ZONE_HAND, 0);
}

static void add_card(text *page, const viewpoint *view, const menu *choices, faro_entity card) {
    int index = 0;
    while (index < choices->count && !(plays_a_card(view, &choices->entries[index]) &&
                                       choices->entries[index].moves->picks[0] == card)) {
        index++;
    }
    faro_entity target = 0;
    if (index < choices->count) {
        const menu_entry *entry = &choices->entries[index];
        target = entry->count == 1 ? entry->moves->picks[1] : 0;
        text_add(page, "%4d  ", index + 1);
    } else {
        text_add(page, "%4s  ", "-");
    }
    add_entity_label(page, view, card);
    text_add(page, " ");
    text_pad(page, COST_COLUMN);
    add_cost(page, view, card);
    faro_text description;
    faro_game_describe(view->game, card, target, &description);
    text_pad(page, TEXT_COLUMN);
    text_add_wrapped(page, description.text, view->width);
    text_add(page, "\n");
}

void add_fight_moves(text *page, const viewpoint *view, const menu *choices) {
    faro_entity card = faro_zone_first(view->game, zone_named(view, FARO_BATTLER_ZONE_HAND, 0));
    for (; card; card = faro_entity_next(view->game, card)) {
        add_card(page, view, choices, card);
    }
    for (int i = 0; i < choices->count; i++) {
        if (!plays_a_card(view, &choices->entries[i])) {
            add_menu_entry(page, view, choices, i);
        }
    }
}
