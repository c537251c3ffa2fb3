/* What widgets say, and which of those at the places of views are to be shown. */
#include "core/plain_value.h"
#include "core/tables.h"

/* The viewer's player speaks, so that whatever is hidden from that seat stays unknown. Returns
 * whether the condition holds, and then writes the pieces if `text` is not NULL. */
static bool speak(const faro_game *game, const widget_rule *rule, int viewer, faro_entity target,
                  worded_text words, faro_text *text) {
    uint8_t seats = (uint8_t)(rule->reveals ? 0 : 1U << (unsigned)viewer % FARO_MAX_SEATS);
    faro_entity player = faro_game_player(game, viewer);
    text_source source = {.content = game->content,
                          .game = state_borrow(game),
                          .of = definition_at(game->content, 0),
                          .self = entity_at(game, player),
                          .level = 1,
                          .audience = &seats,
                          .target = target ? target : player};
    if (!source.self->handle || !faro_entity_exists(game, source.target)) {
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
        describe_worded(source, &words, text);
    }
    return true;
}

bool faro_widget_read(const faro_game *game, const faro_widget *widget, int viewer,
                      faro_entity target, faro_text *text) {
    const widget_rule *rule = (const widget_rule *)widget;
    worded_text words = {.pieces = rule->text, .count = rule->text_count};
    return speak(game, rule, viewer, target, words, text);
}

void faro_widget_explain(const faro_game *game, const faro_widget *widget, int viewer,
                         faro_entity target, faro_text *tooltip) {
    const widget_rule *rule = (const widget_rule *)widget;
    worded_text words = {.pieces = rule->tooltip, .count = rule->tooltip_count};
    if (!speak(game, rule, viewer, target, words, tooltip)) {
        *tooltip = (faro_text){0};
    }
}

faro_number faro_widget_maximum(const faro_game *game, const faro_widget *bar, faro_entity holder) {
    if (!bar->maximum_stat) {
        return bar->maximum;
    }
    const faro_content *content = game->content;
    bool is_of_game =
        stat_at(content, bar->maximum_stat)->holders == kind_bit(content->core.game->entry.id);
    return faro_entity_stat(game, is_of_game ? faro_game_entity(game) : holder, bar->maximum_stat);
}

const char *faro_widget_title(const faro_content *content, const faro_widget *widget) {
    faro_category category = widget->type == FARO_WIDGET_STAT ? FARO_STAT : FARO_MOVE;
    category = widget->type == FARO_WIDGET_ZONE ? FARO_ZONE : category;
    return widget->title ? widget->title : faro_title(content, category, widget->id);
}

/* ---- At the places of views ---- */

bool place_is_in_scene(const faro_place *where, faro_id scene_id) {
    bool found = where->scene_count == 0;
    for (int i = 0; !found && i < where->scene_count; i++) {
        found = where->scenes[i] == scene_id;
    }
    return found;
}

bool scene_offers_move(const faro_content *content, faro_id scene_id, faro_id move) {
    int index = 0;
    while (faro_scene_move(content, scene_id, index) &&
           faro_scene_move(content, scene_id, index) != move) {
        index++;
    }
    return faro_scene_move(content, scene_id, index) != 0;
}

/* Goes through the widgets that belong in a scene, whatever their conditions. Start with zeros. */
typedef struct widget_walk {
    faro_id table;
    int index;
    const faro_widget *widget;
    const faro_place *place;
} widget_walk;

static bool walk_on(widget_walk *walk, const faro_content *content, faro_id scene_id) {
    while (walk->table <= faro_count(content, FARO_TABLE)) {
        const table_rule *in = table_at(content, walk->table);
        if (!in->is_for_views || walk->index == in->info.widget_count) {
            *walk = (widget_walk){.table = walk->table + 1};
            continue;
        }
        walk->widget = &in->widgets[walk->index++].info;
        walk->place = &in->places[walk->widget->place - 1];
        if (place_is_in_scene(walk->place, scene_id) &&
            (walk->widget->type != FARO_WIDGET_BUTTON ||
             scene_offers_move(content, scene_id, walk->widget->id))) {
            return true;
        }
    }
    return false;
}

/* Returns the new count. */
static int add_placed(faro_placed_widget each, faro_placed_widget *found, int count, int capacity) {
    if (count < capacity) {
        found[count] = each;
    }
    return count + 1;
}

int faro_game_widgets(const faro_game *game, int viewer, faro_placed_widget *found, int capacity) {
    faro_id scene_id = faro_game_decision(game).scene;
    int count = 0;
    for (widget_walk walk = {0}; walk_on(&walk, game->content, scene_id);) {
        faro_placed_widget each = {walk.widget, walk.place, walk.table, 0,
                                   walk.widget->of == FARO_OF_GAME
                                       ? faro_game_entity(game)
                                       : faro_game_player(game, viewer)};
        if (!walk.place->each) {
            if (faro_widget_read(game, each.widget, viewer, 0, NULL)) {
                count = add_placed(each, found, count, capacity);
            }
            continue;
        }
        each.target = faro_zone_first(game, faro_zone_of(game, walk.place->each, viewer));
        for (; each.target; each.target = faro_entity_next(game, each.target)) {
            each.holder = each.target;
            if (faro_entity_is_seen(game, each.target, viewer) &&
                faro_widget_read(game, each.widget, viewer, each.target, NULL)) {
                count = add_placed(each, found, count, capacity);
            }
        }
    }
    return count;
}

bool faro_scene_has_widget(const faro_content *content, faro_id scene_id, faro_widget_type type,
                           faro_id id) {
    for (widget_walk walk = {0}; walk_on(&walk, content, scene_id);) {
        if ((walk.widget->type == type && walk.widget->id == id) ||
            (type == FARO_WIDGET_STAT && id && walk.widget->slots == id)) {
            return true;
        }
    }
    return false;
}
