/* Reads a card's face from the game. card_painting.c draws it. */
#include "widgets/card_face.h"

#include "faro/native.h"
#include "match/wording.h"
#include "terminal/utf8.h"
#include "widgets/artwork.h"
#include "widgets/description.h"

#include <stdio.h>
#include <string.h>

enum { TRAIT_COUNT = 5, MOST_GEMS = 3 };

static faro_id trait_stat(const match *played, unsigned index) {
    const known_ids *ids = &played->ids;
    const faro_id stats[TRAIT_COUNT] = {ids->unplayable, ids->innate, ids->retain, ids->fleeting,
                                        ids->exhausts};
    return stats[index];
}

static faro_value usual_stat(const card_face *face, const match *played, faro_id stat) {
    return faro_definition_stat_at_level(played->content, face->definition, face->level, stat);
}

static faro_value stat_of(const card_face *face, const match *played, faro_id stat) {
    return face->entity != 0 ? match_stat(played, face->entity, stat)
                             : usual_stat(face, played, stat);
}

static int compare(faro_number left, faro_number right) {
    return (left > right) - (left < right);
}

static void read_cost(card_cost *cost, const card_face *face, const match *played, faro_id stat) {
    faro_number amount = stat_of(face, played, stat);
    faro_number_format(amount, cost->amount);
    cost->change = compare(amount, usual_stat(face, played, stat));
}

static void read_costs(card_face *face, const match *played) {
    const known_ids *ids = &played->ids;
    if (ids->cost == 0 || stat_of(face, played, ids->unplayable) != 0) {
        return;
    }
    if (stat_of(face, played, ids->x_cost) != 0) {
        face->cost.amount[0] = 'X';
    } else {
        read_cost(&face->cost, face, played, ids->cost);
    }
    faro_id resource = card_resource(played, face->definition);
    if (resource != 0) {
        read_cost(&face->second_cost, face, played, ids->resource_cost);
        face->resource = (card_emblem){faro_title(played->content, FARO_STAT, resource),
                                       artwork_of_stat(played, resource, 0)};
    }
}

faro_id card_resource(const match *played, faro_id definition) {
    if (played->ids.resource == 0 ||
        faro_definition_kind(played->content, definition) != played->ids.card) {
        return 0;
    }
    return (faro_id)faro_evaluate(played->game, faro_game_player(played->game, played->viewer),
                                  definition, played->ids.resource);
}

/* Leaves out the last letter, so that "exhaust" counts as "Exhausts". */
static bool mentions(const char *text, const char *word) {
    char stem[128];
    (void)snprintf(stem, sizeof stem, "%s", word);
    size_t length = strlen(stem);
    while (length > 0 && utf8_is_continuation(stem[--length])) {
    }
    stem[length] = '\0';
    return length > 1 && faro_text_contains(text, stem);
}

/* A translation may word a keyword freely, or leave the description as it was written. */
static bool tells_of(const faro_text *description, const faro_content *content, faro_id stat) {
    const char *name = faro_name(content, FARO_STAT, stat);
    for (int i = 0; i < description->span_count; i++) {
        const faro_span *span = &description->spans[i];
        if (span->type == FARO_SPAN_KEYWORD &&
            mentions(faro_name(content, FARO_DEFINITION, span->definition), name)) {
            return true;
        }
    }
    return mentions(description->text, faro_title(content, FARO_STAT, stat)) ||
           mentions(description->text, name);
}

/* A trait can be gained in play, so it is written out unless the description has it already. */
static void read_traits(card_face *face, const match *played) {
    const char *separator = face->description.text[0] == '\0' ? "" : "\n";
    for (unsigned i = 0; i < TRAIT_COUNT; i++) {
        const char *title = faro_title(played->content, FARO_STAT, trait_stat(played, i));
        if (stat_of(face, played, trait_stat(played, i)) != 0 &&
            !tells_of(&face->description, played->content, trait_stat(played, i))) {
            face->traits |= 1U << i;
            description_append(&face->description, separator);
            description_append_keyword(&face->description, title, 0);
            description_append(&face->description, ".");
            separator = " ";
        }
    }
}

/* A card has a gem for each rarity that drafts give more often than its own. */
static void read_rarity(card_face *face, const match *played) {
    const faro_content *content = played->content;
    face->rarity = (faro_id)usual_stat(face, played, played->ids.rarity);
    faro_number weight = faro_definition_stat(content, face->rarity, played->ids.card_weight);
    int count = face->rarity == 0 ? 0 : faro_count(content, FARO_DEFINITION);
    for (faro_id other = 1; other <= count && face->gems < MOST_GEMS; other++) {
        face->gems += faro_definition_stat(content, other, played->ids.card_weight) > weight;
    }
}

/* The first enchantment among an attachment and those after it, or 0. */
static faro_entity enchantment_from(const match *played, faro_entity each) {
    while (each != 0 &&
           faro_definition_kind(played->content, faro_entity_definition(played->game, each)) !=
               played->ids.enchantment) {
        each = faro_entity_next(played->game, each);
    }
    return each;
}

static faro_entity first_enchantment(const match *played, faro_entity card) {
    return card == 0 ? 0
                     : enchantment_from(played, faro_entity_first_attachment(played->game, card));
}

static faro_entity next_enchantment(const match *played, faro_entity each) {
    return enchantment_from(played, faro_entity_next(played->game, each));
}

static void read_enchantments(card_face *face, const match *played) {
    faro_entity each = first_enchantment(played, face->entity);
    for (int i = 0; i < CARD_MAX_ENCHANTMENTS && each != 0; i++) {
        faro_id definition = faro_entity_definition(played->game, each);
        face->enchantments[i] = (card_emblem){match_title(played, definition),
                                              faro_definition_art(played->content, definition)};
        each = next_enchantment(played, each);
    }
}

static void read_card(card_face *face, const match *played) {
    faro_id type = (faro_id)stat_of(face, played, played->ids.type);
    face->title = match_title(played, face->definition);
    face->art = faro_definition_art(played->content, face->definition);
    face->type_name = faro_name(played->content, FARO_WORD, type);
    face->type_title = faro_title(played->content, FARO_WORD, type);
    face->frame = faro_theme_frame(played->content, played->game, face->entity, face->definition);
    read_costs(face, played);
    read_traits(face, played);
    read_rarity(face, played);
    read_enchantments(face, played);
}

/* A face is found in the cache by its bytes, so these clear its padding too. */

void card_face_of_entity(card_face *face, const match *played, faro_entity card,
                         faro_entity target) {
    memset(face, 0, sizeof *face);
    if (faro_entity_exists(played->game, card)) {
        face->entity = card;
        face->definition = faro_entity_definition(played->game, card);
        face->level = faro_entity_level(played->game, card);
        describe_entity(played, card, target, &face->description);
        read_card(face, played);
    }
}

void card_face_of_level(card_face *face, const match *played, faro_id definition, int level) {
    memset(face, 0, sizeof *face);
    if (definition != 0) {
        face->definition = definition;
        face->level = level;
        faro_definition_describe_level(played->content, definition, level, &face->description);
        read_card(face, played);
    }
}

void card_face_of_definition(card_face *face, const match *played, faro_id definition) {
    card_face_of_level(face, played, definition, 1);
}

bool card_face_of_upgrade(card_face *face, const match *played, faro_entity card) {
    card_face_of_entity(face, played, card, 0);
    match upgraded = *played;
    upgraded.game = faro_game_create(played->content, NULL);
    if (upgraded.game == NULL) {
        return false;
    }
    bool has_level = faro_game_fork_upgraded(upgraded.game, played->game, card);
    if (has_level) {
        faro_text before = face->description;
        card_face_of_entity(face, &upgraded, card, 0);
        description_compare(&face->description, &before);
        face->cost.change = compare(match_stat(&upgraded, card, played->ids.cost),
                                    match_stat(played, card, played->ids.cost));
    }
    faro_game_destroy(upgraded.game);
    return has_level;
}

void card_face_explain(const card_face *face, const match *played, tooltip *tip) {
    for (faro_entity each = first_enchantment(played, face->entity); each != 0;
         each = next_enchantment(played, each)) {
        tooltip_add_entity(tip, played, each);
    }
    tooltip_add_keywords(tip, played, &face->description);
    for (unsigned i = 0; i < TRAIT_COUNT; i++) {
        if ((face->traits & (1U << i)) != 0) {
            tooltip_add_stat(tip, played, 0, trait_stat(played, i));
        }
    }
    if (face->resource.title != NULL) {
        tooltip_add_stat(tip, played, 0, card_resource(played, face->definition));
    }
    tooltip_add_changed_stats(tip, played, face->entity);
}
