#include "serve/sight.h"

#include <stdio.h>
#include <string.h>

#include "core/entities.h"

void write_full_name(json_writer *writer, const char *key, const faro_content *content,
                     faro_category category, faro_id id) {
    if (!id) {
        write_null(writer, key);
    } else {
        write_string(writer, key,
                     category == FARO_WORD ? faro_name(content, category, id)
                                           : faro_full_name(content, category, id));
    }
}

void write_serial(json_writer *writer, const char *key, faro_entity entity_handle) {
    if (entity_handle) {
        write_whole(writer, key, faro_entity_serial(entity_handle));
    } else {
        write_null(writer, key);
    }
}

void write_seat(json_writer *writer, const char *key, int seat) {
    if (seat >= 0) {
        write_whole(writer, key, seat);
    } else {
        write_null(writer, key);
    }
}

void write_zone_members(json_writer *writer, const faro_game *game, faro_zone zone_value) {
    write_full_name(writer, "zone", game->content, FARO_ZONE, faro_zone_id(game, zone_value));
    write_seat(writer, "seat", faro_zone_seat(game, zone_value));
}

void write_single(json_writer *writer, const char *key, const faro_game *game, faro_type type,
                  faro_value value) {
    static const faro_category categories[] = {[FARO_TYPE_DEFINITION] = FARO_DEFINITION,
                                               [FARO_TYPE_WORD] = FARO_WORD,
                                               [FARO_TYPE_STAT] = FARO_STAT,
                                               [FARO_TYPE_SCENE] = FARO_SCENE};
    if (type == FARO_TYPE_NUMBER) {
        write_number(writer, key, value);
    } else if (type == FARO_TYPE_BOOLEAN) {
        write_boolean(writer, key, value != 0);
    } else if (!value || type == FARO_TYPE_NONE || type > FARO_TYPE_SCENE) {
        write_null(writer, key);
    } else if (type == FARO_TYPE_ENTITY) {
        write_serial(writer, key, value);
    } else if (type == FARO_TYPE_ZONE) {
        write_open(writer, key, '{');
        write_zone_members(writer, game, value);
        write_close(writer, '}');
    } else {
        write_full_name(writer, key, game->content, categories[type], (faro_id)value);
    }
}

void write_seen(json_writer *writer, const char *key, const faro_game *game, faro_type type,
                faro_value value, int viewer) {
    if (!(type & FARO_TYPE_LIST)) {
        bool is_hidden = type == FARO_TYPE_ENTITY && !faro_entity_is_shown(game, value, viewer);
        write_single(writer, key, game, type, is_hidden ? 0 : value);
        return;
    }
    int count = 0;
    const faro_value *items = faro_list_items(game, value, &count);
    write_open(writer, key, '[');
    for (int i = 0; i < count; i++) {
        write_seen(writer, NULL, game, (faro_type)(type & ~(unsigned)FARO_TYPE_LIST), items[i],
                   viewer);
    }
    write_close(writer, ']');
}

void write_type(json_writer *writer, faro_type type) {
    static const char *const names[] = {"any",  "number", "boolean", "entity", "definition",
                                        "word", "zone",   "stat",    "scene"};
    unsigned base = type & ~(unsigned)FARO_TYPE_LIST;
    char text[sizeof "list of definition"];
    (void)snprintf(text, sizeof text, "%s%s", type & FARO_TYPE_LIST ? "list of " : "",
                   names[base < COUNT_OF(names) ? base : 0]);
    write_string(writer, "type", text);
}

void write_parameters(json_writer *writer, const faro_content *content, faro_category category,
                      faro_id id) {
    const faro_parameter_info *each = NULL;
    write_open(writer, "parameters", '[');
    for (int i = 0; (each = faro_parameter_get(content, category, id, i)); i++) {
        write_open(writer, NULL, '{');
        write_string(writer, "name", each->name);
        write_type(writer, each->type);
        if (each->title) {
            write_string(writer, "title", each->title);
        }
        write_close(writer, '}');
    }
    write_close(writer, ']');
}

void mask_pick(char text[FARO_MOVE_TEXT_SIZE], const char *spelt, const char *mask) {
    size_t length = strlen(spelt);
    char *at = strchr(text, ' ');
    while (at && (strncmp(at + 1, spelt, length) != 0 || !strchr(" ", at[1 + length]))) {
        at = strchr(at + 1, ' ');
    }
    /* A text that was cut short may hold a part of the pick, so it keeps only its verb. */
    char *start = at ? at : text + strcspn(text, " ");
    char rest[FARO_MOVE_TEXT_SIZE];
    (void)snprintf(rest, sizeof rest, "%s", at ? at + 1 + length : "");
    (void)snprintf(start, FARO_MOVE_TEXT_SIZE - (size_t)(start - text), " %s%s", mask, rest);
}
