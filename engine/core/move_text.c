/* Moves and values as text: the form in replays, rule tests and the terminal. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/entities.h"
#include "core/undo.h"

typedef struct writer {
    char *text;
    size_t size;
    size_t length;
} writer;

static writer writer_on(char *text, size_t size) {
    writer out = {.size = size};
    out.text = text;
    return out;
}

static void write_text(writer *out, const char *text) {
    for (; *text && out->length + 1 < out->size; text++) {
        out->text[out->length++] = *text;
    }
    if (out->size) {
        out->text[out->length] = '\0';
    }
}

static void write_entity(writer *out, const faro_game *game, faro_entity handle) {
    char serial[FARO_NUMBER_TEXT_SIZE];
    (void)snprintf(serial, sizeof serial, "#%" PRIu32, faro_entity_serial(handle));
    write_text(out, entity_definition(game, entity_at(game, handle))->entry.name);
    write_text(out, serial);
}

static void write_word(writer *out, const char *word) {
    const char *quote = strchr(word, ' ') || !*word ? "\"" : "";
    write_text(out, quote);
    write_text(out, word);
    write_text(out, quote);
}

static void write_single(writer *out, const faro_game *game, faro_type type, faro_value value) {
    const faro_content *content = game->content;
    char number[FARO_NUMBER_TEXT_SIZE];
    if (type == FARO_TYPE_NUMBER) {
        write_text(out, faro_number_format(value, number));
    } else if (type == FARO_TYPE_BOOLEAN) {
        write_text(out, value ? "true" : "false");
    } else if (!value) {
        write_text(out, "none");
    } else if (type == FARO_TYPE_ENTITY) {
        write_entity(out, game, value);
    } else if (type == FARO_TYPE_DEFINITION) {
        write_text(out, entry_or_blank(content, FARO_DEFINITION, value)->full_name);
    } else if (type == FARO_TYPE_ZONE) {
        write_text(out, faro_name(content, FARO_ZONE, faro_zone_id(game, value)));
    } else if (type == FARO_TYPE_WORD) {
        write_word(out, entry_or_blank(content, FARO_WORD, value)->name);
    } else {
        faro_category category = type == FARO_TYPE_STAT ? FARO_STAT : FARO_SCENE;
        const entry *named = entry_or_blank(content, category, value);
        write_text(out, faro_find(content, category, named->name) ? named->name : named->full_name);
    }
}

const char *faro_value_format(const faro_game *game, faro_type type, faro_value value, char *text,
                              size_t size) {
    writer out = writer_on(text, size);
    if (!(type & FARO_TYPE_LIST)) {
        write_single(&out, game, type, value);
        return text;
    }
    int count = 0;
    const faro_value *items = faro_list_items(game, value, &count);
    write_text(&out, "[");
    for (int i = 0; i < count; i++) {
        write_text(&out, i ? ", " : "");
        write_single(&out, game, (faro_type)(type & ~(unsigned)FARO_TYPE_LIST), items[i]);
    }
    write_text(&out, "]");
    return text;
}

const char *faro_move_format(const faro_game *game, const faro_move *move, char *text,
                             size_t size) {
    writer out = writer_on(text, size);
    int count = 0;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        faro_type type = faro_game_pick_type(game, move->id, i);
        bool zero_counts = type == FARO_TYPE_NUMBER || type == FARO_TYPE_BOOLEAN;
        count = type && (move->picks[i] || zero_counts) ? i + 1 : count;
    }
    /* Packs may have console moves of one name. */
    const entry *verb = entry_or_blank(game->content, FARO_MOVE, move->id);
    write_text(&out, verb->name[0] == '/' ? verb->full_name : verb->name);
    if (is_undo_or_redo(game->content, move->id)) {
        write_text(&out, " ");
        write_single(&out, game, FARO_TYPE_NUMBER, move->picks[0]);
    }
    for (int i = 0; i < count; i++) {
        write_text(&out, " ");
        write_single(&out, game, faro_game_pick_type(game, move->id, i), move->picks[i]);
    }
    return text;
}
