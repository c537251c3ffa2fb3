#include "layout.h"

faro_id layout_of(const faro_game *game) {
    return faro_table_of_scene(faro_game_content(game), faro_game_decision(game).scene);
}

const faro_widget *layout_widget(const faro_game *game, faro_widget_type type, faro_id id) {
    static const faro_widget NONE = {0};
    faro_id table = layout_of(game);
    const faro_widget *each = NULL;
    for (int i = 0; (each = faro_table_widget(faro_game_content(game), table, i)) != NULL; i++) {
        if (each->type == type && each->id == id) {
            return each;
        }
    }
    return &NONE;
}

const char *layout_mark(const faro_game *game, faro_entity card) {
    faro_id zone = faro_zone_id(game, faro_entity_zone(game, card));
    faro_id raised = layout_widget(game, FARO_WIDGET_ZONE, zone)->raised;
    return faro_entity_stat(game, card, raised) != 0 ? " *" : "";
}
