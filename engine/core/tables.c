#include "core/tables.h"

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

const faro_place *faro_table_place(const faro_content *content, faro_id table, int number) {
    const table_rule *found = table_at(content, table);
    return number >= 1 && number <= found->place_count ? &found->places[number - 1] : NULL;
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

const faro_callout *faro_table_callout(const faro_content *content, faro_id table, faro_id signal) {
    const table_rule *found = table_at(content, table);
    for (int i = found->info.callout_count - 1; i >= 0; i--) {
        if (found->callouts[i].signal == signal) {
            return &found->callouts[i];
        }
    }
    return NULL;
}
