#include "core/show.h"

#include "base/hash.h"
#include "base/number.h"
#include "core/signal_bus.h"
#include "core/theme.h"
#include "core/visibility.h"

static const presentation *presentation_of(const definition *of) {
    static const presentation NONE = {0};
    return of->presentation ? of->presentation : &NONE;
}

bool faro_definition_is_hidden(const faro_content *content, faro_id definition_id) {
    return presentation_of(definition_at(content, definition_id))->hidden;
}

faro_id faro_definition_music(const faro_content *content, faro_id definition_id, faro_id usual) {
    const presentation *says = presentation_of(definition_at(content, definition_id));
    for (int i = 0; i < says->swap_count; i++) {
        if (!says->swaps[i].usual || says->swaps[i].usual == usual) {
            return says->swaps[i].played;
        }
    }
    return 0;
}

/* ---- Cues ---- */

/* It uses no stream, and still a replay shows the same lines. */
static int pick_variant(const faro_game *game, int count) {
    uint64_t moment =
        (uint64_t)game->state.move_count << 32 | (uint32_t)game->observer->event_count;
    return (int)(hash_combine(game->state.seed, moment) % (uint64_t)count);
}

static const entity *host_of(const faro_game *game, const entity *of) {
    while (of->handle && entity_is_attached(of)) {
        of = &game->entities[of->owner];
    }
    return of;
}

void cue_give(const statement *line, const scope *in) {
    faro_game *game = in->game;
    scope own = *in;
    reading before = reading_begin(game);
    faro_value targets =
        !line->value || evaluate(line->value, &own) ? evaluate(line->subject, &own) : 0;
    for (int i = 0; i < list_count(targets); i++) {
        const entity *target = host_of(game, entity_at(game, list_items(game, targets)[i]));
        faro_value fields[FARO_MAX_FIELDS] = {
            [CUE_TARGET] = target->handle,
            [CUE_OWNER] = entity_root_owner(game, target)->handle,
            [CUE_NUMBER] =
                faro_number_from_whole(line->cues.first + pick_variant(game, line->cues.count))};
        if (target->handle) {
            observer_log(game, game->content->core.cue, fields);
        }
    }
    reading_end(game, before);
}

static void give_cues(faro_game *game, const signal_cues *cues, int count, entity *self,
                      const signal_rule *signal, const faro_value *fields) {
    scope in = scope_of(game, self);
    /* An expression does not write its locals. */
    in.locals = (faro_value *)fields;
    for (int i = 0; self->handle && i < count; i++) {
        for (int j = 0; cues[i].signal == signal && j < cues[i].count; j++) {
            cue_give(&cues[i].lines[j], &in);
        }
    }
}

static void answer_as(faro_game *game, const definition *of, entity *self,
                      const signal_rule *signal, const faro_value *fields) {
    const presentation *says = presentation_of(of);
    give_cues(game, says->cues, says->cue_count, self, signal, fields);
}

/* A move's code runs as its creature, and a status's as its instance on the subject. */
static void answer_for_named(faro_game *game, const definition *named, entity *subject,
                             const signal_rule *signal, const faro_value *fields) {
    if (!named->presentation) {
        return;
    }
    entity *self =
        named->parent == entity_definition(game, subject)
            ? subject
            : entity_at(game, faro_find_attachment(game, subject->handle, named->entry.id));
    answer_as(game, named, self, signal, fields);
}

void cues_answer(faro_game *game, const signal_rule *signal, const faro_value *fields) {
    const faro_content *content = game->content;
    entity *subject = signal->has_subject ? entity_at(game, fields[0]) : game->entities;
    if (subject->kind != content->core.game->entry.id) {
        answer_as(game, entity_definition(game, subject), subject, signal, fields);
    }
    for (int i = 0; i < signal->fields.count; i++) {
        if (signal->fields.items[i].info.type == FARO_TYPE_DEFINITION) {
            answer_for_named(game, definition_at(content, fields[i]), subject, signal, fields);
        }
    }
    entity *whole = &game->entities[GAME_INDEX];
    answer_as(game, content->game_rules[0], whole, signal, fields);
    for (int i = 1; i < content->game_rule_count; i++) {
        answer_for_named(game, content->game_rules[i], whole, signal, fields);
    }
    give_cues(game, content->theme->cues, content->theme->cue_count, whole, signal, fields);
}

bool faro_event_cue(const faro_content *content, const faro_event *event, faro_cue *cue) {
    int64_t number = faro_number_to_whole(event->fields[CUE_NUMBER]);
    if (event->signal != content->core.cue->entry.id || number < 0 ||
        number >= content->cue_count) {
        return false;
    }
    *cue = content->cues[number];
    cue->target = event->fields[CUE_TARGET];
    cue->owner = event->fields[CUE_OWNER];
    return true;
}

/* ---- Bar layers ---- */

typedef struct layer_list {
    const stat_rule *bar;
    bool is_first_bar;
    faro_number low; /* the layers so far reach from here */
    faro_number high;
    faro_number maximum;
    faro_layer *layers;
    int count;
    int capacity;
} layer_list;

static const stat_rule *first_bar(const faro_content *content, const entity *holder) {
    const stat_rule *first = NULL;
    for (int i = content->bar_count - 1; i >= 0; i--) {
        first = content->bars[i]->slots[holder->kind] ? content->bars[i] : first;
    }
    return first;
}

static void add_layer(layer_list *list, faro_layer layer, faro_number amount) {
    if (layer.gain) {
        layer.low = list->high;
        layer.high = list->high = number_min(number_add(list->high, amount), list->maximum);
    } else {
        layer.high = list->low;
        layer.low = list->low = number_max(faro_number_subtract(list->low, amount), 0);
    }
    if (layer.low >= layer.high) {
        return;
    }
    if (list->count < list->capacity) {
        list->layers[list->count] = layer;
    }
    list->count++;
}

static void add_layers_of(faro_game *game, layer_list *list, entity *source, int viewer) {
    const presentation *says = presentation_of(entity_definition(game, source));
    for (int i = 0; i < says->layer_count; i++) {
        const layer_rule *rule = &says->layers[i];
        if ((rule->bar ? rule->bar != list->bar : !list->is_first_bar) ||
            !seat_is_among(viewer, entity_seen_by(game, source))) {
            continue;
        }
        scope in = scope_of(game, source);
        faro_layer layer = rule->look;
        layer.source = source->handle;
        add_layer(list, layer, number_max(evaluate_nested(rule->amount, &in), 0));
    }
}

int faro_entity_layers(const faro_game *game, faro_entity holder, faro_id stat, int viewer,
                       faro_layer *layers, int capacity) {
    faro_game *read = state_borrow(game);
    const stat_rule *bar = stat_at(game->content, stat);
    if (!faro_entity_exists(game, holder) || !bar->bar_maximum) {
        return 0;
    }
    entity *own = entity_at(game, holder);
    faro_number value = faro_entity_stat(game, holder, stat);
    layer_list list = {.bar = bar,
                       .is_first_bar = bar == first_bar(game->content, own),
                       .low = value,
                       .high = value,
                       .maximum = faro_entity_stat(game, holder, bar->bar_maximum->entry.id),
                       .layers = layers,
                       .capacity = capacity};
    reading before = reading_begin(read);
    add_layers_of(read, &list, own, viewer);
    for (uint16_t index = own->attachments.first; index; index = game->entities[index].next) {
        add_layers_of(read, &list, &read->entities[index], viewer);
    }
    for (int i = 1; i < game->content->place_count; i++) {
        const place_rule *where = &game->content->places[i];
        bool counts = where->in_play && where->player == entity_index(own);
        for (uint16_t index = counts ? game->places[i].contents.first : 0; index;
             index = game->entities[index].next) {
            add_layers_of(read, &list, &read->entities[index], viewer);
        }
    }
    reading_end(read, before);
    return list.count;
}
