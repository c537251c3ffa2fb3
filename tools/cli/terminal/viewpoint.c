#include "viewpoint.h"

#include <stdlib.h>
#include <string.h>

#include "faro/names.h"
#include "faro/native.h"
#include "faro/show.h"
#include "faro/tr.h"
#include "seat_mention.h"

faro_value stat_named(const viewpoint *view, faro_entity entity, const char *stat) {
    return faro_entity_stat(view->game, entity, faro_find(view->content, FARO_STAT, stat));
}

faro_value game_stat(const viewpoint *view, const char *stat) {
    return stat_named(view, faro_game_entity(view->game), stat);
}

faro_value hero_stat(const viewpoint *view, const char *stat) {
    return stat_named(view, hero_of(view), stat);
}

faro_value defined_stat(const viewpoint *view, faro_id definition, const char *stat) {
    return faro_definition_stat(view->content, definition,
                                faro_find(view->content, FARO_STAT, stat));
}

faro_value defined_field(const viewpoint *view, faro_id definition, const char *field) {
    return faro_evaluate(view->game, hero_of(view), definition,
                         faro_find(view->content, FARO_FIELD, field));
}

faro_zone zone_named(const viewpoint *view, const char *zone) {
    return faro_zone_of(view->game, faro_find(view->content, FARO_ZONE, zone), 0);
}

bool is_named(const viewpoint *view, faro_category category, faro_id id, const char *name) {
    return strcmp(faro_full_name(view->content, category, id), name) == 0;
}

bool is_of_kind(const viewpoint *view, faro_id definition, const char *kind) {
    return is_named(view, FARO_KIND, faro_definition_kind(view->content, definition), kind);
}

bool is_a(const viewpoint *view, faro_entity entity, const char *kind) {
    return is_of_kind(view, faro_entity_definition(view->game, entity), kind);
}

bool is_on_show(const viewpoint *view, faro_entity attachment) {
    return !is_a(view, attachment, FARO_KIND_EFFECT) &&
           !faro_definition_is_hidden(view->content,
                                      faro_entity_definition(view->game, attachment));
}

bool is_built_in(const viewpoint *view, faro_category category, faro_id id) {
    static const char *const packs[] = {"faro:", "battler:", "counters:", "runs:"};
    const char *name = faro_full_name(view->content, category, id);
    for (int i = 0; i < COUNT_OF(packs); i++) {
        if (strncmp(name, packs[i], strlen(packs[i])) == 0) {
            return true;
        }
    }
    return false;
}

bool is_in_a_fight(const viewpoint *view, const faro_game *game) {
    faro_id turn = faro_find(view->content, FARO_STAT, FARO_BATTLER_STAT_TURN);
    return view->has_kit &&
           (faro_entity_stat(game, faro_game_entity(game), turn) > 0 ||
            is_named(view, FARO_SCENE, faro_game_decision(game).scene, FARO_BATTLER_SCENE_COMBAT));
}

faro_entity hero_of(const viewpoint *view) {
    return faro_game_player(view->game, 0);
}

const char *title_of(const viewpoint *view, faro_id definition) {
    return faro_title(view->content, FARO_DEFINITION, definition);
}

int seat_of_player(const viewpoint *view, faro_entity entity) {
    for (int seat = 0; seat < faro_game_seat_count(view->game); seat++) {
        if (faro_game_player(view->game, seat) == entity) {
            return seat;
        }
    }
    return FARO_NO_SEAT;
}

faro_entity *view_zone(const faro_game *game, faro_zone zone, int viewer, int *count) {
    *count = faro_zone_count(game, zone);
    faro_entity *entities = resize_or_exit(NULL, (size_t)*count, sizeof *entities);
    faro_zone_view(game, zone, viewer, entities, *count);
    return entities;
}

faro_entity *visible_in(const viewpoint *view, const char *zone, int *count) {
    int all = 0;
    faro_entity *entities = view_zone(view->game, zone_named(view, zone), view->viewer, &all);
    *count = 0;
    for (int i = 0; i < all; i++) {
        if (entities[i] != 0) {
            entities[(*count)++] = entities[i];
        }
    }
    return entities;
}

static bool is_in_sight(const faro_game *game, faro_entity entity, int viewer) {
    if (!game || !faro_entity_exists(game, entity)) {
        return false;
    }
    faro_zone zone = faro_entity_zone(game, entity);
    bool seen = zone == 0;
    int count = 0;
    faro_entity *entities = view_zone(game, zone, viewer, &count);
    for (int i = 0; i < count; i++) {
        seen |= entities[i] == entity;
    }
    free(entities);
    return seen;
}

/* The last card of a trick is played and turned over in one move. */
static bool was_shown_in_passing(const viewpoint *view, faro_entity entity) {
    for (int i = 0; view->earlier && i < faro_game_event_count(view->game); i++) {
        faro_event event;
        if (faro_game_event(view->game, i, view->viewer, &event) && event.definition != 0 &&
            event.fields[0] == entity) {
            return true;
        }
    }
    return false;
}

bool can_see(const viewpoint *view, faro_entity entity) {
    return is_in_sight(view->game, entity, view->viewer) ||
           is_in_sight(view->earlier, entity, view->viewer) || was_shown_in_passing(view, entity);
}

bool can_see_pick(const viewpoint *view, faro_entity pick) {
    faro_decision decision = faro_game_decision(view->earlier ? view->earlier : view->game);
    return (decision.is_choice && decision.seat == view->viewer) || can_see(view, pick);
}

void add_seat_name(text *line, const viewpoint *view, int seat) {
    text_add(line, view->seats->bots[seat] ? TR("bot %d") : TR("player %d"), seat + 1);
}

void add_seat_label(text *line, const viewpoint *view, int seat) {
    if (seat == view->viewer) {
        text_add(line, TR("you"));
        return;
    }
    add_seat_name(line, view, seat);
    if (view->seats->bots[seat]) {
        text_add(line, " (%s)", view->seats->names[seat]);
    }
}

/* Tells apart creatures of one name, by the number that "pylon@2" would pick. */
static void add_rank(text *line, const faro_game *game, faro_entity enemy) {
    int rank = 0;
    int alike = 0;
    faro_entity other = faro_zone_first(game, faro_entity_zone(game, enemy));
    for (; other; other = faro_entity_next(game, other)) {
        alike += faro_entity_definition(game, other) == faro_entity_definition(game, enemy);
        rank = other == enemy ? alike : rank;
    }
    if (alike > 1) {
        text_add(line, " %d", rank);
    }
}

static void add_level(text *line, const viewpoint *view, faro_id definition, int level) {
    if (!view->has_kit || !is_of_kind(view, definition, FARO_KIND_CARD)) {
        text_add(line, TR(" (level %d)"), level);
    } else if (level == 2) {
        text_add(line, "+");
    } else {
        text_add(line, "+%d", level - 1);
    }
}

void add_definition_label(text *line, const viewpoint *view, faro_id definition, int level) {
    text_add(line, "%s", title_of(view, definition));
    if (level > 1) {
        add_level(line, view, definition, level);
    }
}

static void add_title(text *line, const viewpoint *view, const faro_game *game,
                      faro_entity entity) {
    faro_id definition = faro_entity_definition(game, entity);
    add_definition_label(line, view, definition, faro_entity_level(game, entity));
    if (is_of_kind(view, definition, FARO_BATTLER_KIND_ENEMY) ||
        is_of_kind(view, definition, FARO_BATTLER_KIND_ALLY)) {
        add_rank(line, game, entity);
    } else if (is_of_kind(view, definition, FARO_KIND_SLOT)) {
        text_add(line, " %d", faro_entity_position(game, entity) + 1);
    }
}

void add_entity_label(text *line, const viewpoint *view, faro_entity entity) {
    bool was_there = view->earlier && faro_entity_exists(view->earlier, entity);
    const faro_game *game = was_there ? view->earlier : view->game;
    int seat = seat_of_player(view, entity);
    if (seat != FARO_NO_SEAT) {
        add_seat_label(line, view, seat);
    } else if (entity == faro_game_entity(game)) {
        text_add(line, TR("the game"));
    } else if (!faro_entity_exists(game, entity)) {
        text_add(line, "%s", entity == 0 ? TR("a hidden card") : TR("something"));
    } else {
        add_title(line, view, game, entity);
    }
}

void add_lower_case(text *line, const char *words) {
    size_t start = line->length;
    text_add(line, "%s", words);
    /* Translators: a title inside a sentence begins small. Write "A" if it keeps its capitals */
    if (start < line->length && strcmp(TR_IN("letter case", "a"), "A") != 0) {
        faro_text_lower(line->bytes + start);
    }
}

void add_zone_label(text *line, const viewpoint *view, faro_zone zone) {
    faro_id id = faro_zone_id(view->game, zone);
    int seat = faro_zone_seat(view->game, zone);
    text title = {0};
    add_lower_case(&title, faro_title(view->content, FARO_ZONE, id));
    if (faro_zone_get(view->content, id).shared) {
        /* Translators: a zone, as in "the supply" */
        text_add(line, TR("the %s"), text_string(&title));
    } else if (seat == view->viewer) {
        text_add(line, TR("your %s"), text_string(&title));
    } else {
        text owner = {0};
        add_seat_name(&owner, view, seat);
        /* Translators: a zone, as in "player 2's hand" */
        text_add(line, TR("%s's %s"), text_string(&owner), text_string(&title));
        text_free(&owner);
    }
    text_free(&title);
}

static void add_seat_in_prose(text *line, const viewpoint *view, int seat, const char *prose,
                              size_t start) {
    size_t label = line->length;
    add_seat_label(line, view, seat);
    if (start == 0 || (start > 1 && prose[start - 2] == '.')) {
        capitalise(line, label);
    }
}

void add_description(text *line, const viewpoint *view, const faro_text *description) {
    int start = 0;
    for (int i = 0; i < description->span_count; i++) {
        const faro_span *span = &description->spans[i];
        if (span->type == FARO_SPAN_SEAT) {
            text_add(line, "%.*s", span->start - start, description->text + start);
            add_seat_in_prose(line, view, span->seat, description->text, (size_t)span->start);
            start = span->start + span->length;
        }
    }
    text_add(line, "%s", description->text + start);
}

void add_engine_words(text *line, const viewpoint *view, const char *words) {
    size_t done = 0;
    for (seat_mention found; find_seat_mention(view->game, words, done, &found);
         done = found.start + found.length) {
        text_add(line, "%.*s", (int)(found.start - done), words + done);
        add_seat_in_prose(line, view, found.seat, words, found.start);
    }
    text_add(line, "%s", words + done);
}

void add_number(text *line, faro_number number) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    text_add(line, "%s", faro_number_format(number, digits));
}

void add_value_label(text *line, const viewpoint *view, faro_type type, faro_value value) {
    char written[FARO_MOVE_TEXT_SIZE];
    if (type == FARO_TYPE_ENTITY) {
        add_entity_label(line, view, value);
    } else if (type == FARO_TYPE_DEFINITION && value != 0) {
        text_add(line, "%s", faro_title(view->content, FARO_DEFINITION, (faro_id)value));
    } else if (type == FARO_TYPE_ZONE && value != 0) {
        add_zone_label(line, view, value);
    } else if (type == FARO_TYPE_WORD && value != 0) {
        text_add(line, "%s", faro_title(view->content, FARO_WORD, (faro_id)value));
    } else {
        text_add(line, "%s", faro_value_format(view->game, type, value, written, sizeof written));
    }
}

void add_move_label(text *line, const viewpoint *view, const faro_move *move, int pick_count) {
    const faro_game *decided = view->earlier ? view->earlier : view->game;
    text_add(line, "%s", faro_title(view->content, FARO_MOVE, move->id));
    for (int i = 0; i < pick_count && faro_parameter_get(view->content, FARO_MOVE, move->id, i);
         i++) {
        faro_type type = faro_game_pick_type(decided, move->id, i);
        faro_value pick = move->picks[i];
        if (pick != 0 || type == FARO_TYPE_NUMBER || type == FARO_TYPE_BOOLEAN) {
            bool hidden = type == FARO_TYPE_ENTITY && !can_see_pick(view, pick);
            text_add(line, " ");
            size_t start = line->length;
            add_value_label(line, view, type, hidden ? 0 : pick);
            /* Translators: the target of a move, as in "Play Jab on Crab" */
            text_frame(line, start, i == 1 && type == FARO_TYPE_ENTITY ? TR("on %s") : "%s");
        }
    }
}

void add_stat(text *line, const viewpoint *view, faro_entity entity, faro_id stat) {
    faro_stat_info info = faro_stat_get(view->content, stat);
    add_lower_case(line, faro_title(view->content, FARO_STAT, stat));
    if (info.type != FARO_TYPE_BOOLEAN) {
        text_add(line, " ");
        add_value_label(line, view, info.type, faro_entity_stat(view->game, entity, stat));
    }
    if (info.maximum != 0) {
        text_add(line, "/");
        add_number(line, faro_entity_stat(view->game, entity, info.maximum));
    }
}

bool is_plain_stat(const viewpoint *view, faro_id stat) {
    faro_stat_info info = faro_stat_get(view->content, stat);
    return !info.hidden && info.type != FARO_TYPE_ENTITY && !(info.type & FARO_TYPE_LIST);
}

bool has_words(const char *sentence, const char *words) {
    text whole = {0};
    text part = {0};
    add_lower_case(&whole, sentence);
    add_lower_case(&part, words);
    bool found = strstr(text_string(&whole), text_string(&part)) != NULL;
    text_free(&whole);
    text_free(&part);
    return found;
}

void add_stats(text *line, const viewpoint *view, faro_entity entity, bool with_zeros) {
    faro_id definition = faro_entity_definition(view->game, entity);
    size_t start = line->length;
    for (int i = 0; faro_definition_stat_at(view->content, definition, i) != 0; i++) {
        faro_id stat = faro_definition_stat_at(view->content, definition, i);
        faro_stat_info info = faro_stat_get(view->content, stat);
        faro_value value = faro_entity_stat(view->game, entity, stat);
        bool is_a_player = !info.hidden && info.type == FARO_TYPE_ENTITY &&
                           !is_built_in(view, FARO_STAT, stat) &&
                           seat_of_player(view, value) != FARO_NO_SEAT;
        if ((is_plain_stat(view, stat) || is_a_player) &&
            (value != 0 || (with_zeros && info.type == FARO_TYPE_NUMBER))) {
            text_add(line, "%s", line->length > start ? ", " : "");
            add_stat(line, view, entity, stat);
        }
    }
}

void capitalise(text *line, size_t start) {
    if (start < line->length) {
        faro_text_capitalise(line->bytes + start);
    }
}
