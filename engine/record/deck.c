/* Stored decks. A deck remembers the levels that a game would not take, and adds them back when
 * it is written, so that switching a mod off and on again loses nothing. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "core/game_host.h"
#include "faro/record.h"
#include "record/stored_file.h"

enum { LEVEL_LIMIT = 1000000, NAME_SIZE = 512 };

/* Version 1 is the bare object. A level is never text, so a later one can say what it is. */
static const stored_format deck_format = {"faro-deck", "deck", 1};

struct faro_deck {
    arena memory;
    const node *cards;
    int64_t *skipped; /* levels, for each of `cards` */
};

static bool read_levels(faro_deck *deck, faro_report *report) {
    const node *cards = deck->cards;
    if (cards->type != NODE_OBJECT) {
        report_error(report, cards->where,
                     "a deck is an object from card id to level, such as {\"lucky_catch\": 2}, "
                     "not %s",
                     node_type_name(cards->type));
        return false;
    }
    if (is_of_newer_format(cards, &deck_format)) {
        return check_format(cards, &deck_format, report);
    }
    deck->skipped = arena_allocate(&deck->memory, (size_t)cards->count * sizeof *deck->skipped);
    if (!deck->skipped) {
        report_out_of_memory(report);
        return false;
    }
    bool sound = true;
    for (int i = 0; i < cards->count; i++) {
        sound &= expect_whole(&cards->items[i], 0, LEVEL_LIMIT, &deck->skipped[i], report);
    }
    return sound;
}

faro_deck *faro_deck_read(const char *path, faro_report *report) {
    const faro_host *host = report_host(report);
    faro_deck *deck = memory_allocate(host, 1, sizeof *deck);
    if (deck) {
        deck->memory.host = host;
    }
    const char *file = deck ? arena_copy_text(&deck->memory, path, strlen(path)) : NULL;
    faro_report *own = report_create(host);
    if (file && own) {
        deck->cards = json_read_file(&deck->memory, file, own);
    } else {
        report_out_of_memory(report);
    }
    bool sound = file && deck->cards && read_levels(deck, own) && !faro_report_error_count(own);
    report_merge_sorted(report, own);
    faro_report_destroy(own);
    if (!sound) {
        faro_deck_destroy(deck);
        return NULL;
    }
    return deck;
}

void faro_deck_destroy(faro_deck *deck) {
    if (deck) {
        arena_free(&deck->memory);
        faro_free(deck);
    }
}

static faro_id card_kind(const faro_content *content) {
    return faro_find(content, FARO_KIND, "faro:card");
}

/* The game's own card comes first, so that a mod which reuses its name cannot break a deck. */
static faro_id find_own_card(const faro_content *content, const char *name) {
    char full_name[NAME_SIZE];
    int length =
        snprintf(full_name, sizeof full_name, "%s:%s", faro_pack_of_game(content)->id, name);
    return length < NAME_SIZE ? faro_find_definition(content, card_kind(content), full_name) : 0;
}

static faro_id find_card(const faro_content *content, const char *name) {
    faro_id own = find_own_card(content, name);
    return own ? own : faro_find_definition(content, card_kind(content), name);
}

/* Takes levels until `left` is 0 or one is refused. */
static faro_status take_card(faro_game *game, const node *entry, int64_t *left,
                             faro_report *report) {
    const faro_content *content = faro_game_content(game);
    faro_move move = {.id = faro_find(content, FARO_MOVE, "faro:take"),
                      .picks = {find_card(content, entry->key)}};
    if (move.picks[0] == 0) {
        char reason[NAME_SIZE];
        report_warning(report, entry->key_where, "skipped, and kept in the deck: %s",
                       faro_explain_missing(content, FARO_DEFINITION, card_kind(content),
                                            entry->key, reason, sizeof reason));
        return FARO_OK;
    }
    for (; *left > 0; --*left) {
        faro_status status = faro_game_apply(game, &move);
        if (status == FARO_REFUSED) {
            report_warning(report, entry->where,
                           "%d of the %s levels of \"%s\" skipped, and kept in the deck: %s",
                           (int)*left, entry->text, entry->key, faro_game_error(game));
            return FARO_OK;
        }
        if (status != FARO_OK) {
            report_error(report, entry->key_where, "taking \"%s\" faults: %s", entry->key,
                         faro_game_error(game));
            return status;
        }
    }
    return FARO_OK;
}

faro_status faro_deck_take(faro_deck *deck, faro_game *game, faro_report *report) {
    faro_status status = FARO_OK;
    for (int i = 0; i < deck->cards->count; i++) {
        deck->skipped[i] = deck->cards->items[i].value / FARO_ONE;
        if (status == FARO_OK) {
            status = take_card(game, &deck->cards->items[i], &deck->skipped[i], report);
        }
    }
    return status;
}

/* `levels` is by definition. A card that is written is set to 0 there. */
static void write_stored_cards(json_writer *writer, const faro_deck *deck,
                               const faro_content *content, int64_t *levels) {
    for (int i = 0; i < deck->cards->count; i++) {
        const char *name = deck->cards->items[i].key;
        faro_id card = find_card(content, name);
        int64_t level = deck->skipped[i] + levels[card];
        levels[card] = 0;
        if (level > 0 || card == 0) {
            write_whole(writer, name, level);
        }
    }
}

static void write_cards(json_writer *writer, const faro_deck *deck, const faro_game *game,
                        int64_t *levels) {
    const faro_content *content = faro_game_content(game);
    faro_zone zone = faro_zone_of(game, faro_find(content, FARO_ZONE, "faro:deck"), 0);
    faro_entity first = faro_zone_first(game, zone);
    for (faro_entity card = first; card; card = faro_entity_next(game, card)) {
        levels[faro_entity_definition(game, card)] += faro_entity_level(game, card);
    }
    write_open(writer, NULL, '{');
    if (deck) {
        write_stored_cards(writer, deck, content, levels);
    }
    for (faro_entity card = first; card; card = faro_entity_next(game, card)) {
        faro_id id = faro_entity_definition(game, card);
        const char *name = faro_name(content, FARO_DEFINITION, id);
        bool is_own = find_own_card(content, name) == id;
        if (levels[id] > 0) {
            write_whole(writer, is_own ? name : faro_full_name(content, FARO_DEFINITION, id),
                        levels[id]);
        }
        levels[id] = 0;
    }
    write_close(writer, '}');
}

faro_status faro_deck_write(const faro_deck *deck, const faro_game *game, const char *path,
                            faro_report *report) {
    output_file *file = begin_file(host_of_game(game), path, report);
    if (!file) {
        return FARO_BAD_INPUT;
    }
    size_t definitions = (size_t)faro_count(faro_game_content(game), FARO_DEFINITION);
    int64_t *levels = memory_allocate(host_of_game(game), definitions + 1, sizeof *levels);
    json_writer writer = {.host = host_of_game(game), .tall_depth = 1, .out_of_memory = !levels};
    if (levels) {
        write_cards(&writer, deck, game, levels);
    }
    faro_free(levels);
    output_file_write(file, writer.text, writer.length);
    return finish_file(file, path, &writer, report);
}
