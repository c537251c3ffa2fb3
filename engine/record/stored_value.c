#include "record/stored_value.h"

enum { SERIAL_SHIFT = 32 };

void write_definition(json_writer *writer, const faro_content *content, const definition *of) {
    write_string(writer, "id", of->entry.full_name);
    write_string(writer, "kind", faro_full_name(content, FARO_KIND, of->entry.kind));
}

void write_place(json_writer *writer, const char *key, const place_rule *where) {
    write_string(writer, key, where->zone->entry.full_name);
    if (!where->zone->shared) {
        write_whole(writer, "seat", where->seat);
    }
}

static void write_reference(json_writer *writer, const faro_content *content, faro_type type,
                            faro_value value) {
    if (type == FARO_TYPE_ENTITY) {
        write_whole(writer, "entity", faro_entity_serial(value));
    } else if (type == FARO_TYPE_DEFINITION) {
        write_definition(writer, content, definition_at(content, value));
    } else if (type == FARO_TYPE_ZONE) {
        write_place(writer, "zone", &content->places[value]);
    } else {
        faro_category category = type == FARO_TYPE_STAT ? FARO_STAT : FARO_SCENE;
        write_string(writer, faro_category_name(category),
                     faro_full_name(content, category, (faro_id)value));
    }
}

void write_value(json_writer *writer, const char *key, const faro_content *content, faro_type type,
                 faro_value value) {
    if (type == FARO_TYPE_NUMBER) {
        write_number(writer, key, value);
    } else if (type == FARO_TYPE_BOOLEAN) {
        write_boolean(writer, key, value != 0);
    } else if (value == 0) {
        write_null(writer, key);
    } else if (type == FARO_TYPE_WORD) {
        write_string(writer, key, faro_name(content, FARO_WORD, (faro_id)value));
    } else {
        write_open(writer, key, '{');
        write_reference(writer, content, type, value);
        write_close(writer, '}');
    }
}

static const char *text_of(const node *string) {
    return string && string->type == NODE_STRING ? string->text : "";
}

static faro_id read_name(const faro_content *content, faro_category category, const node *object,
                         const char *key) {
    return faro_find(content, category, text_of(node_get(object, key)));
}

faro_id read_definition(const faro_content *content, const node *object) {
    faro_id kind_id = read_name(content, FARO_KIND, object, "kind");
    return kind_id ? faro_find_definition(content, kind_id, text_of(node_get(object, "id"))) : 0;
}

uint16_t read_place(const faro_content *content, const node *object, const char *key) {
    const zone *of = zone_at(content, read_name(content, FARO_ZONE, object, key));
    int64_t seat = 0;
    if (!of->entry.id ||
        (!of->shared && !read_whole_number(object, "seat", 0, FARO_MAX_SEATS - 1, &seat, NULL))) {
        return 0;
    }
    int64_t index = of->first_place + seat;
    return index < content->place_count && content->places[index].zone == of ? (uint16_t)index : 0;
}

bool type_admits_kind(value_type type, faro_id kind_id) {
    return !type.kinds || (type.kinds & kind_bit(kind_id)) != 0;
}

static faro_id read_word(const faro_content *content, value_type type, const node *stored) {
    faro_id word = stored->type == NODE_STRING ? faro_find(content, FARO_WORD, stored->text) : 0;
    bool allowed = type.word_count == 0;
    for (int i = 0; i < type.word_count; i++) {
        allowed |= type.words[i] == word;
    }
    return allowed ? word : 0;
}

static faro_value read_reference(const faro_content *content, value_type type, const node *stored) {
    int64_t serial = 0;
    switch (type.base) {
    case FARO_TYPE_WORD:
        return read_word(content, type, stored);
    case FARO_TYPE_ENTITY:
        return read_whole_number(stored, "entity", 1, INT32_MAX, &serial, NULL)
                   ? serial << SERIAL_SHIFT
                   : 0;
    case FARO_TYPE_DEFINITION: {
        faro_id id = read_definition(content, stored);
        return type_admits_kind(type, faro_definition_kind(content, id)) ? id : 0;
    }
    case FARO_TYPE_ZONE:
        return read_place(content, stored, "zone");
    case FARO_TYPE_STAT:
        return read_name(content, FARO_STAT, stored, "stat");
    case FARO_TYPE_SCENE:
        return read_name(content, FARO_SCENE, stored, "scene");
    default:
        return 0;
    }
}

bool read_value(const faro_content *content, value_type type, const node *stored,
                faro_value *value) {
    if (type.base == FARO_TYPE_NUMBER || type.base == FARO_TYPE_BOOLEAN) {
        *value = stored->value;
        return stored->type == (type.base == FARO_TYPE_NUMBER ? NODE_NUMBER : NODE_BOOLEAN);
    }
    *value = read_reference(content, type, stored);
    return *value != 0 || stored->type == NODE_NULL;
}

void set_serial(entity *of, uint32_t serial) {
    of->handle = (faro_entity)((uint64_t)serial << SERIAL_SHIFT | entity_index(of));
}
