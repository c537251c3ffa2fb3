#include "core/tables.h"

#include "core/plain_value.h"

faro_id faro_table_naming(const faro_content *content, faro_id scene_id) {
    for (faro_id id = faro_count(content, FARO_TABLE); id > 0; id--) {
        const table_rule *each = table_at(content, id);
        for (int i = 0; i < each->scene_count; i++) {
            if (each->scenes[i] == scene_id) {
                return id;
            }
        }
    }
    return 0;
}

faro_id faro_table_of_scene(const faro_content *content, faro_id scene_id) {
    faro_id found = faro_table_naming(content, scene_id);
    for (faro_id id = faro_count(content, FARO_TABLE); id > 0 && !found; id--) {
        found = table_at(content, id)->is_for_all ? id : 0;
    }
    return found;
}

const faro_table *faro_table_get(const faro_content *content, faro_id table) {
    static const faro_table EMPTY = {.background = ""};
    const table_rule *found = table_at(content, table);
    return found->entry.id ? &found->info : &EMPTY;
}

const faro_widget *faro_table_widget(const faro_content *content, faro_id table, int index) {
    const table_rule *found = table_at(content, table);
    return index >= 0 && index < found->info.widget_count ? &found->widgets[index].info : NULL;
}

const char *faro_table_place(const faro_content *content, faro_id table, int number) {
    const table_rule *found = table_at(content, table);
    return number >= 1 && number <= found->place_count ? found->places[number - 1].name : "";
}

const faro_gesture *faro_table_gesture(const faro_content *content, faro_id table, faro_id move) {
    static const faro_gesture USUAL = {.clicks = true};
    const table_rule *found = table_at(content, table);
    for (int i = found->gesture_count - 1; i >= 0; i--) {
        if (found->gestures[i].move == move) {
            return &found->gestures[i];
        }
    }
    return &USUAL;
}

/* The viewer's player speaks, so that whatever is hidden from that seat stays unknown. */
bool faro_widget_read(const faro_game *game, const faro_widget *widget, int viewer, int seat,
                      faro_text *text) {
    const widget_rule *rule = (const widget_rule *)widget;
    definition holder = *definition_at(game->content, 0);
    holder.text = rule->text;
    holder.text_count = rule->text_count;
    uint8_t seats = (uint8_t)(rule->reveals ? 0 : 1U << (unsigned)viewer % FARO_MAX_SEATS);
    text_source source = {.content = game->content,
                          .game = state_borrow(game),
                          .of = &holder,
                          .self = entity_at(game, faro_game_player(game, viewer)),
                          .level = 1,
                          .audience = &seats,
                          .target = faro_game_player(game, seat == FARO_NO_SEAT ? viewer : seat)};
    if (!source.self->handle) {
        return false;
    }
    if (rule->condition.value) {
        plain_value holds;
        plain_value_read(&source, &rule->condition, &holds);
        if (holds.certainty == FARO_UNKNOWN || !holds.low) {
            return false;
        }
    }
    if (text) {
        describe_source(&source, text);
    }
    return true;
}
