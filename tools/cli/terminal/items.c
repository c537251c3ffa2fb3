#include "items.h"

#include <stdlib.h>

#include "faro/names.h"
#include "faro/table.h"
#include "faro/tr.h"
#include "layout.h"
#include "tally.h"

const trait card_traits[] = {
    {FARO_BATTLER_STAT_UNPLAYABLE, TR_NOOP("Unplayable")},
    {FARO_BATTLER_STAT_INNATE, TR_NOOP("Innate")},
    {FARO_BATTLER_STAT_RETAIN, TR_NOOP("Retain")},
    {FARO_BATTLER_STAT_FLEETING, TR_NOOP("Fleeting")},
    {FARO_BATTLER_STAT_EXHAUSTS, TR_NOOP("Exhaust")},
    {FARO_RUNS_STAT_BOUND, TR_NOOP("Bound")},
    {FARO_RUNS_STAT_PASSIVE, TR_NOOP("Passive")},
    {NULL, NULL},
};

/* An entity, or else a definition at a level. */
typedef struct item {
    faro_entity entity;
    faro_id definition;
    int level;
} item;

static item item_of(const viewpoint *view, faro_entity entity) {
    return (item){.entity = entity, .definition = faro_entity_definition(view->game, entity)};
}

static faro_value item_stat(const viewpoint *view, item of, const char *name) {
    faro_id stat = faro_find(view->content, FARO_STAT, name);
    return of.entity ? faro_entity_stat(view->game, of.entity, stat)
                     : faro_definition_stat_at_level(view->content, of.definition, of.level, stat);
}

static bool is_kit_card(const viewpoint *view, faro_id definition) {
    return view->has_kit && is_of_kind(view, definition, FARO_KIND_CARD);
}

bool is_item(const viewpoint *view, faro_id definition) {
    return is_of_kind(view, definition, FARO_KIND_CARD) ||
           is_of_kind(view, definition, FARO_BATTLER_KIND_RELIC) ||
           is_of_kind(view, definition, FARO_BATTLER_KIND_CONSUMABLE);
}

/* In the player's language, as written, or as the title of the keyword of that name. */
static bool has_trait(const viewpoint *view, const char *description, const trait *sought) {
    text words = {0};
    text_add(&words, "%s", sought->word);
    faro_text_lower(words.bytes);
    faro_id keyword = faro_find(view->content, FARO_DEFINITION, text_string(&words));
    const char *wordings[] = {TR(sought->word), sought->word,
                              keyword ? title_of(view, keyword) : sought->word};
    bool found = false;
    for (int i = 0; i < COUNT_OF(wordings); i++) {
        text_clear(&words);
        text_add(&words, "%s.", wordings[i]);
        found |= has_words(description, text_string(&words));
    }
    text_free(&words);
    return found;
}

/* An author may have written a trait into the text already. */
static void add_with_traits(text *line, const viewpoint *view, item of, const char *description) {
    size_t start = line->length;
    text_add(line, "%s", description);
    for (const trait *each = card_traits; each->stat && is_kit_card(view, of.definition); each++) {

        if (item_stat(view, of, each->stat) && !has_trait(view, description, each)) {
            text_add(line, "%s%s.", line->length > start ? " " : "", TR(each->word));
        }
    }
}

void add_entity_text(text *line, const viewpoint *view, faro_entity entity, faro_entity target) {
    faro_text description;
    faro_game_describe(view->game, entity, target, &description);
    text words = {0};
    add_description(&words, view, &description);
    add_with_traits(line, view, item_of(view, entity), text_string(&words));
    text_free(&words);
}

void add_definition_text(text *line, const viewpoint *view, faro_id definition, int level) {
    faro_text description;
    faro_definition_describe_level(view->content, definition, level, &description);
    add_with_traits(line, view, (item){.definition = definition, .level = level}, description.text);
}

static void add_enchantments(text *line, const viewpoint *view, faro_entity card) {
    faro_entity attachment = faro_entity_first_attachment(view->game, card);
    for (; attachment; attachment = faro_entity_next(view->game, attachment)) {
        if (is_a(view, attachment, FARO_KIND_ENCHANTMENT) && is_on_show(view, attachment)) {
            text_add(line, " [%s]", title_of(view, faro_entity_definition(view->game, attachment)));
        }
    }
}

/* Adds the number between two texts, unless it is 0. */
static void add_if_any(text *line, const char *before, faro_number number, const char *after) {
    if (number != 0) {
        text_add(line, "%s", before);
        add_number(line, number);
        text_add(line, "%s", after);
    }
}

void add_full_label(text *line, const viewpoint *view, faro_entity entity) {
    add_entity_label(line, view, entity);
    if (is_a(view, entity, FARO_KIND_CARD)) {
        add_enchantments(line, view, entity);
    }
    add_if_any(line, " ", stat_named(view, entity, FARO_BATTLER_STAT_STACKS), "");
    add_if_any(line, " (", stat_named(view, entity, FARO_BATTLER_STAT_POTENCY), ")");
    add_if_any(line, " (", stat_named(view, entity, FARO_BATTLER_STAT_COUNTER), ")");
    faro_number most = stat_named(view, entity, FARO_BATTLER_STAT_MAX_CHARGES);
    if (most != 0) {
        text_add(line, TR(" [%s/%s charges]"),
                 DIGITS_OF(stat_named(view, entity, FARO_BATTLER_STAT_CHARGES)), DIGITS_OF(most));
    }
}

void add_zone_contents(text *line, const viewpoint *view, faro_zone zone) {
    tally list = {0};
    text label = {0};
    int count = 0;
    faro_entity *entities = view_zone(view->game, zone, view->viewer, &count);
    for (int i = 0; i < count; i++) {
        if (entities[i] == 0) {
            list.hidden++;
            continue;
        }
        text_clear(&label);
        add_full_label(&label, view, entities[i]);
        text_add(&label, "%s", layout_mark(view->game, entities[i]));
        tally_add(&list, text_string(&label));
    }
    tally_write(&list, line);
    tally_free(&list);
    text_free(&label);
    free(entities);
}

static faro_id resource_of(const viewpoint *view, faro_id card) {
    return (faro_id)defined_field(view, card, FARO_BATTLER_FIELD_RESOURCE);
}

static void add_cost(text *line, const viewpoint *view, item card) {
    if (!is_kit_card(view, card.definition)) {
        add_if_any(line, "(", item_stat(view, card, FARO_BATTLER_STAT_USE_COST), ")");
        return;
    }
    text_add(line, "(");
    if (item_stat(view, card, FARO_BATTLER_STAT_UNPLAYABLE)) {
        text_add(line, "-");
    } else if (item_stat(view, card, FARO_BATTLER_STAT_X_COST)) {
        text_add(line, "X");
    } else {
        add_number(line, item_stat(view, card, FARO_BATTLER_STAT_COST));
    }
    faro_id resource = resource_of(view, card.definition);
    faro_number second = item_stat(view, card, FARO_BATTLER_STAT_RESOURCE_COST);
    if (resource != 0 && second != 0) {
        add_if_any(line, ", ", second, " ");
        add_lower_case(line, faro_title(view->content, FARO_STAT, resource));
    }
    text_add(line, ")");
}

void fill_row(row *line, const viewpoint *view, faro_entity entity, faro_entity target) {
    add_full_label(&line->label, view, entity);
    add_cost(&line->cost, view, item_of(view, entity));
    add_entity_text(&line->words, view, entity, target);
}

void fill_definition_row(row *line, const viewpoint *view, faro_id definition, int level) {
    add_definition_label(&line->label, view, definition, level);
    add_if_any(&line->label, " ", defined_stat(view, definition, FARO_BATTLER_STAT_STACKS), "");
    add_cost(&line->cost, view, (item){.definition = definition, .level = level});
    add_definition_text(&line->words, view, definition, level);
}

void list_upgrade(sheet *rows, const viewpoint *view, faro_entity entity) {
    viewpoint after = *view;
    after.game = view->scratch;
    if (faro_game_fork_upgraded(after.game, view->game, entity)) {
        row *line = sheet_add(rows, ROW_PLAIN);
        fill_row(line, &after, entity, 0);
        text_clear(&line->label);
        text_add(&line->label, TR("-> upgraded"));
    }
}

static bool pays_for_a_card(const viewpoint *view, faro_id stat) {
    int count = 0;
    faro_entity *cards = visible_in(view, FARO_BATTLER_ZONE_HAND, &count);
    bool pays = false;
    for (int i = 0; i < count; i++) {
        pays |= resource_of(view, faro_entity_definition(view->game, cards[i])) == stat;
    }
    free(cards);
    return pays;
}

static bool is_a_maximum(const viewpoint *view, faro_id definition, faro_id stat) {
    for (int i = 0; faro_definition_stat_at(view->content, definition, i) != 0; i++) {
        faro_id other = faro_definition_stat_at(view->content, definition, i);
        if (faro_stat_get(view->content, other).maximum == stat && is_plain_stat(view, other)) {
            return true;
        }
    }
    return false;
}

/* Every character has every other's stats, so one that is at rest is left out. So are a creature's
 * `values`, which have no description. */
static bool is_in_use(const viewpoint *view, faro_entity fighter, faro_id stat) {
    faro_id definition = faro_entity_definition(view->game, fighter);
    faro_value value = faro_entity_stat(view->game, fighter, stat);
    if (fighter != hero_of(view) && faro_description(view->content, FARO_STAT, stat)[0] == '\0') {
        return false;
    }
    if (faro_stat_get(view->content, stat).type == FARO_TYPE_WORD) {
        return value != 0 && value != faro_definition_stat(view->content, definition, stat);
    }
    return (value != 0 || (fighter == hero_of(view) && pays_for_a_card(view, stat))) &&
           !is_a_maximum(view, definition, stat);
}

void add_own_stats(text *line, const viewpoint *view, faro_entity fighter) {
    faro_id definition = faro_entity_definition(view->game, fighter);
    for (int i = 0; faro_definition_stat_at(view->content, definition, i) != 0; i++) {
        faro_id stat = faro_definition_stat_at(view->content, definition, i);
        if (is_own_stat(view, stat) && is_in_use(view, fighter, stat) &&
            !faro_scene_has_widget(view->content, faro_game_decision(view->game).scene,
                                   FARO_WIDGET_STAT, stat)) {
            text_separate(line, ", ");
            add_stat(line, view, fighter, stat);
        }
    }
}

bool is_own_stat(const viewpoint *view, faro_id stat) {
    return is_plain_stat(view, stat) && !is_built_in(view, FARO_STAT, stat);
}
