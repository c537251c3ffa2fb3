#include "balance/readings.h"

#include "core/expression.h"

faro_value read_as_seat(faro_game *game, const expression *code, int seat) {
    if (!code) {
        return 0;
    }
    reading before = reading_begin(game);
    scope in = scope_of(game, player_of_seat(game, seat));
    faro_value value = evaluate(code, &in);
    reading_end(game, before);
    return value;
}

faro_number read_metric(faro_game *game, const metric *of, int seat) {
    return of->value ? read_as_seat(game, of->value, seat)
                     : faro_number_from_whole(faro_game_move_count(game));
}

static faro_id definition_in(const faro_game *game, faro_type type, faro_value value) {
    return type == FARO_TYPE_ENTITY       ? faro_entity_definition(game, value)
           : type == FARO_TYPE_DEFINITION ? (faro_id)value
                                          : 0;
}

static const faro_value *items_of(const faro_game *game, const expression *code,
                                  const faro_value *value, int *count) {
    *count = code->type.list ? list_count(*value) : 1;
    return code->type.list ? list_items(game, *value) : value;
}

void read_definitions(faro_game *game, const expression *code, int seat, text_store *store,
                      stored_list *ids) {
    reading before = reading_begin(game);
    scope in = scope_of(game, player_of_seat(game, seat));
    faro_value value = evaluate(code, &in);
    int count = 0;
    const faro_value *items = items_of(game, code, &value, &count);
    ids->count = 0;
    for (int i = 0; i < count; i++) {
        faro_value id = definition_in(game, code->type.base, items[i]);
        if (id) {
            store_append(store, ids, &id, sizeof id);
        }
    }
    reading_end(game, before);
}

/* A bare name is the easier to read, where it is enough. */
static const char *text_of(const faro_game *game, value_type type, faro_value value,
                           text_store *store) {
    const faro_content *content = game->content;
    if (type.base == FARO_TYPE_DEFINITION && value) {
        const entry *named = entry_at(content, FARO_DEFINITION, value);
        bool is_clear = faro_find_definition(content, named->kind, named->name) == named->id;
        return is_clear ? named->name : named->full_name;
    }
    char text[FARO_MOVE_TEXT_SIZE];
    return store_format(store, "%s", faro_value_format(game, type.base, value, text, sizeof text));
}

void read_texts(faro_game *game, const expression *code, faro_value it, text_store *store,
                stored_list *texts) {
    reading before = reading_begin(game);
    scope in = scope_of(game, player_of_seat(game, 0));
    in.locals = &it;
    faro_value value = evaluate(code, &in);
    int count = 0;
    const faro_value *items = items_of(game, code, &value, &count);
    for (int i = 0; i < count; i++) {
        const char *text = text_of(game, code->type, items[i], store);
        store_append(store, texts, (const void *)&text, sizeof text);
    }
    reading_end(game, before);
}

faro_id picked_definition(const faro_game *game, const faro_move *move) {
    return move->picks[0]
               ? definition_in(game, faro_game_pick_type(game, move->id, 0), move->picks[0])
               : 0;
}
