#include "lookup.h"

#include <stdlib.h>
#include <string.h>

#include "faro/names.h"
#include "faro/tr.h"
#include "fight_view.h"
#include "items.h"
#include "table_view.h"

enum { MOST_MATCHES_IN_FULL = 3, MOST_LEVELS_SHOWN = 5 };

void add_deck(text *page, const viewpoint *view) {
    faro_zone deck =
        faro_zone_of(view->game, faro_find(view->content, FARO_ZONE, FARO_ZONE_DECK), view->viewer);
    if (view->has_run || faro_zone_count(view->game, deck) > 0) {
        add_zone_in_full(page, view, deck);
    } else {
        add_piles(page, view, false);
    }
}

void add_relics(text *page, const viewpoint *view) {
    if (!view->has_kit) {
        text_add(page, TR("This game has no relics.\n"));
        return;
    }
    add_zone_in_full(page, view, zone_named(view, FARO_BATTLER_ZONE_RELICS));
    add_zone_in_full(page, view, zone_named(view, FARO_BATTLER_ZONE_BELT));
    if (faro_zone_count(view->game, zone_named(view, FARO_RUNS_ZONE_MODIFIERS)) > 0) {
        add_zone_in_full(page, view, zone_named(view, FARO_RUNS_ZONE_MODIFIERS));
    }
}

void add_all_piles(text *page, const viewpoint *view) {
    if (is_in_a_fight(view, view->game)) {
        add_zone_in_full(page, view, zone_named(view, FARO_BATTLER_ZONE_DRAW));
        add_zone_in_full(page, view, zone_named(view, FARO_BATTLER_ZONE_DISCARD));
        add_zone_in_full(page, view, zone_named(view, FARO_BATTLER_ZONE_EXHAUST));
    }
    add_piles(page, view, is_in_a_fight(view, view->game));
}

static void list_fighter(sheet *rows, const viewpoint *view, faro_entity fighter,
                         const faro_text *intent) {
    text heading = {0};
    text own = {0};
    add_entity_label(&heading, view, fighter);
    capitalise(&heading, 0);
    if (seat_of_player(view, fighter) == FARO_NO_SEAT) {
        add_entity_text(&own, view, fighter, 0);
    }
    text_add(&heading, "%s%s", own.length > 0 ? ": " : "", text_string(&own));
    sheet_add_heading(rows, text_string(&heading));
    text_free(&heading);
    text_free(&own);
    faro_id move = (faro_id)stat_named(view, fighter, FARO_BATTLER_STAT_INTENT);
    if (faro_description(view->content, FARO_DEFINITION, move)[0] != '\0') {
        row *line = sheet_add(rows, ROW_PLAIN);
        text_add(&line->label, "%s", title_of(view, move));
        add_description(&line->words, view, intent);
    }
    faro_entity attachment = faro_entity_first_attachment(view->game, fighter);
    for (; attachment; attachment = faro_entity_next(view->game, attachment)) {
        if (is_on_show(view, attachment)) {
            fill_row(sheet_add(rows, ROW_PLAIN), view, attachment, 0);
        }
    }
}

void add_fighters(text *page, const viewpoint *view) {
    static const char *const sides[] = {FARO_BATTLER_ZONE_ENEMIES, FARO_BATTLER_ZONE_ALLIES};
    sheet rows = {0};
    for (int side = 0; side < COUNT_OF(sides); side++) {
        int count = 0;
        faro_entity *creatures = visible_in(view, sides[side], &count);
        faro_text *intents = describe_intents(view, creatures, count);
        for (int i = 0; i < count; i++) {
            list_fighter(&rows, view, creatures[i], &intents[i]);
        }
        free(intents);
        free(creatures);
    }
    faro_entity own = faro_game_player(view->game, view->viewer);
    if (faro_entity_first_attachment(view->game, own) != 0) {
        list_fighter(&rows, view, own, &(faro_text){0});
    }
    add_sheet(page, view, &rows);
}

static bool is_same_word(const char *left, const char *right) {
    return strlen(left) == strlen(right) && has_words(left, right);
}

static bool is_called(const viewpoint *view, faro_category category, faro_id id, const char *name) {
    return is_same_word(faro_title(view->content, category, id), name) ||
           is_same_word(faro_name(view->content, category, id), name);
}

static void add_zones_called(text *page, const viewpoint *view, const char *name) {
    for (faro_id id = 1; id <= faro_count(view->content, FARO_ZONE); id++) {
        bool wanted = is_shown_pile(view, id) && is_called(view, FARO_ZONE, id, name);
        int seats = faro_zone_get(view->content, id).shared ? 1 : faro_game_seat_count(view->game);
        for (int seat = 0; wanted && seat < seats; seat++) {
            add_zone_in_full(page, view, faro_zone_of(view->game, id, seat));
        }
    }
}

static void list_stat(sheet *rows, const viewpoint *view, faro_id stat, const char *word) {
    row *line = sheet_add(rows, ROW_PLAIN);
    text_add(&line->label, "%s", word);
    const char *description = faro_description(view->content, FARO_STAT, stat);
    text_add(&line->words, "%s", description[0] != '\0' ? description : TR("It has no text."));
}

/* The kit's other stats are described for authors. */
static const char *keyword_for(const viewpoint *view, faro_id stat) {
    static const char *const known[] = {FARO_BATTLER_STAT_HP,     FARO_BATTLER_STAT_BLOCK,
                                        FARO_BATTLER_STAT_ENERGY, FARO_BATTLER_STAT_MINION,
                                        FARO_BATTLER_STAT_GUARDS, FARO_BATTLER_STAT_CHARGES,
                                        FARO_RUNS_STAT_GOLD};
    for (const trait *each = card_traits; each->stat; each++) {
        if (is_named(view, FARO_STAT, stat, each->stat)) {
            return TR(each->word);
        }
    }
    bool is_keyword = is_own_stat(view, stat);
    for (int i = 0; i < COUNT_OF(known); i++) {
        is_keyword |= is_named(view, FARO_STAT, stat, known[i]);
    }
    return is_keyword && faro_description(view->content, FARO_STAT, stat)[0] != '\0'
               ? faro_title(view->content, FARO_STAT, stat)
               : NULL;
}

static void add_keywords_called(text *page, const viewpoint *view, const char *name) {
    sheet rows = {0};
    for (faro_id stat = 1; stat <= faro_count(view->content, FARO_STAT); stat++) {
        const char *word = keyword_for(view, stat);
        if (!word && !view->has_kit && is_own_stat(view, stat)) {
            word = faro_title(view->content, FARO_STAT, stat);
        }
        if (word && (is_same_word(word, name) || is_called(view, FARO_STAT, stat, name))) {
            list_stat(&rows, view, stat, word);
        }
    }
    add_sheet(page, view, &rows);
}

static bool has_row(const sheet *rows, const char *label) {
    for (int i = 0; i < rows->count; i++) {
        if (is_same_word(text_string(&rows->rows[i].label), label)) {
            return true;
        }
    }
    return false;
}

/* Explains what the rows above mention: definitions in brackets, traits, and the game's stats. */
static void list_glossary(sheet *rows, const viewpoint *view, const faro_text *description) {
    text said = {0};
    for (int i = 0; i < rows->count; i++) {
        text_add(&said, "%s %s ", text_string(&rows->rows[i].cost),
                 text_string(&rows->rows[i].words));
    }
    for (int i = 0; i < description->span_count; i++) {
        const faro_span *span = &description->spans[i];
        int first = 0;
        while (description->spans[first].definition != span->definition) {
            first++;
        }
        if (span->type == FARO_SPAN_KEYWORD && first == i) {
            fill_definition_row(sheet_add(rows, ROW_PLAIN), view, span->definition, 1);
        }
    }
    for (faro_id stat = 1; view->has_kit && stat <= faro_count(view->content, FARO_STAT); stat++) {
        const char *word = keyword_for(view, stat);
        bool is_trait = faro_stat_get(view->content, stat).type == FARO_TYPE_BOOLEAN;
        if (word && (is_trait || is_own_stat(view, stat)) && has_words(text_string(&said), word) &&
            !has_row(rows, word)) {
            list_stat(rows, view, stat, word);
        }
    }
    text_free(&said);
}

static void add_look_heading(text *page, const viewpoint *view, faro_id definition) {
    faro_id rarity = (faro_id)defined_stat(view, definition, FARO_RUNS_STAT_RARITY);
    faro_id type = (faro_id)defined_stat(view, definition, FARO_BATTLER_STAT_TYPE);
    text_add(page, "  %s (", title_of(view, definition));
    add_lower_case(page, title_of(view, rarity));
    text_add(page, "%s%s%s", rarity ? " " : "", faro_title(view->content, FARO_WORD, type),
             type ? " " : "");
    add_lower_case(page, faro_title(view->content, FARO_KIND,
                                    faro_definition_kind(view->content, definition)));
    text_add(page, ")\n");
}

static void add_definition_look(text *page, const viewpoint *view, faro_id definition) {
    sheet rows = {0};
    int levels = view->has_kit ? faro_definition_max_level(view->content, definition) : 1;
    for (int level = 1; level <= levels && level <= MOST_LEVELS_SHOWN; level++) {
        row *line = sheet_add(&rows, ROW_PLAIN);
        fill_definition_row(line, view, definition, level);
        text_add(&line->words, "%s", line->words.length == 0 ? TR("It has no text.") : "");
    }
    faro_text description;
    faro_definition_describe(view->content, definition, &description);
    list_glossary(&rows, view, &description);
    add_look_heading(page, view, definition);
    add_sheet(page, view, &rows);
}

static void add_entity_look(text *page, const viewpoint *view, faro_entity entity) {
    sheet rows = {0};
    fill_row(sheet_add(&rows, ROW_PLAIN), view, entity, 0);
    list_upgrade(&rows, view, entity);
    faro_text description;
    faro_game_describe(view->game, entity, 0, &description);
    list_glossary(&rows, view, &description);
    add_look_heading(page, view, faro_entity_definition(view->game, entity));
    add_sheet(page, view, &rows);
}

static faro_entity status_on(const viewpoint *view, faro_entity fighter, faro_id definition) {
    faro_entity status = faro_entity_first_attachment(view->game, fighter);
    while (status && faro_entity_definition(view->game, status) != definition) {
        status = faro_entity_next(view->game, status);
    }
    return status;
}

/* A status that is on an enemy or on the hero is read with its present numbers. */
static void add_named_look(text *page, const viewpoint *view, faro_id definition) {
    int count = 0;
    faro_entity *enemies = visible_in(view, FARO_BATTLER_ZONE_ENEMIES, &count);
    faro_entity status = view->has_kit ? status_on(view, hero_of(view), definition) : 0;
    for (int i = 0; i < count && !status; i++) {
        status = status_on(view, enemies[i], definition);
    }
    free(enemies);
    if (status) {
        add_entity_look(page, view, status);
    } else {
        add_definition_look(page, view, definition);
    }
}

/* What lies ahead in a run, and what is secret, cannot be read up. */
static bool can_be_looked_up(const viewpoint *view, faro_id definition) {
    static const char *const kinds[] = {
        FARO_KIND_CARD,          FARO_KIND_ENCHANTMENT,        FARO_KIND_PLAYER,
        FARO_BATTLER_KIND_RELIC, FARO_BATTLER_KIND_CONSUMABLE, FARO_BATTLER_KIND_STATUS,
        FARO_BATTLER_KIND_ENEMY, FARO_BATTLER_KIND_ALLY,       FARO_RUNS_KIND_MODIFIER,
        FARO_RUNS_KIND_ROOM};
    bool known = !is_built_in(view, FARO_KIND, faro_definition_kind(view->content, definition));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        known |= is_of_kind(view, definition, kinds[i]);
    }
    return known && !is_named(view, FARO_DEFINITION, definition, FARO_PLAYER_PLAYER);
}

static void add_near_definitions(text *page, const viewpoint *view, const char *name) {
    int total = faro_count(view->content, FARO_DEFINITION);
    const char **titles = (const char **)resize_or_exit(NULL, (size_t)total, sizeof *titles);
    text matches = {0};
    text in_full = {0};
    int known = 0;
    int count = 0;
    for (faro_id id = 1; id <= total; id++) {
        if (!can_be_looked_up(view, id)) {
            continue;
        }
        titles[known++] = title_of(view, id);
        if (has_words(title_of(view, id), name)) {
            text_separate(&matches, ", ");
            text_add(&matches, "%s", title_of(view, id));
            if (count++ < MOST_MATCHES_IN_FULL) {
                add_named_look(&in_full, view, id);
            }
        }
    }
    const char *nearest = faro_nearest_name(name, titles, known);
    if (count > MOST_MATCHES_IN_FULL) {
        add_paragraph(page, view, TR("Which one? "), text_string(&matches));
    } else if (count > 0) {
        text_add(page, "%s", text_string(&in_full));
    } else {
        text_add(page,
                 nearest ? TR("Nothing is called \"%s\"; did you mean \"%s\"?\n")
                         : TR("Nothing is called \"%s\".\n"),
                 name, nearest);
    }
    text_free(&matches);
    text_free(&in_full);
    free((void *)titles);
}

static void add_moves_called(text *page, const viewpoint *view, const char *name) {
    sheet rows = {0};
    for (faro_id move = 1; move <= faro_count(view->content, FARO_MOVE); move++) {
        if (!is_built_in(view, FARO_MOVE, move) && !faro_move_get(view->content, move).console &&
            is_called(view, FARO_MOVE, move, name)) {
            row *line = sheet_add(&rows, ROW_PLAIN);
            const char *words = move_text(view, move);
            text_add(&line->label, "%s", faro_title(view->content, FARO_MOVE, move));
            text_add(&line->words, "%s", words[0] != '\0' ? words : TR("It has no text."));
        }
    }
    add_sheet(page, view, &rows);
}

void add_close_look(text *page, const viewpoint *view, const char *name) {
    size_t start = page->length;
    text bare = {0};
    const char *plus = strrchr(name, '+');
    text_add(&bare, "%.*s", (int)(plus && plus > name ? (size_t)(plus - name) : strlen(name)),
             name);
    for (faro_id id = 1; id <= faro_count(view->content, FARO_DEFINITION); id++) {
        if (can_be_looked_up(view, id) &&
            (is_called(view, FARO_DEFINITION, id, name) ||
             is_called(view, FARO_DEFINITION, id, text_string(&bare)))) {
            add_named_look(page, view, id);
        }
    }
    if (page->length == start) {
        add_keywords_called(page, view, name);
    }
    add_zones_called(page, view, name);
    if (page->length == start) {
        add_moves_called(page, view, name);
    }
    if (page->length == start) {
        add_near_definitions(page, view, text_string(&bare));
    }
    text_free(&bare);
}

void add_entry_look(text *page, const viewpoint *view, const menu_entry *entry) {
    const faro_move *move = entry->moves;
    faro_type type = faro_game_pick_type(view->game, move->id, 0);
    if (type == FARO_TYPE_ENTITY && move->picks[0] != 0 && can_see_pick(view, move->picks[0])) {
        add_entity_look(page, view, move->picks[0]);
    } else if (type == FARO_TYPE_DEFINITION && move->picks[0] != 0) {
        add_definition_look(page, view, (faro_id)move->picks[0]);
    } else {
        const char *description = faro_description(view->content, FARO_MOVE, move->id);
        add_paragraph(page, view, "",
                      description[0] ? description
                                     : faro_title(view->content, FARO_MOVE, move->id));
    }
}
