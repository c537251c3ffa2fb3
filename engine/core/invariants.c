#include "core/invariants.h"

#include <stdio.h>
#include <string.h>

#include "core/expression.h"
#include "core/fault.h"
#include "core/scenes.h"

enum { VALUE_TEXT_SIZE = 160 };

static bool applies(const faro_game *game, const invariant *rule) {
    if ((game->state.choice && !rule->in_choices) || (game->state.over && !rule->at_end)) {
        return false;
    }
    bool in_scene = rule->scene_count == 0;
    for (int i = 0; i < rule->scene_count; i++) {
        in_scene |= rule->scenes[i] == current_scene(game)->entry.id;
    }
    return in_scene;
}

static void explain(const invariant *rule, scope *in, char *text, size_t size) {
    char value[VALUE_TEXT_SIZE];
    (void)faro_value_format(in->game, FARO_TYPE_ENTITY, in->self->handle, value, sizeof value);
    const char *message =
        faulted(in->game) ? "It passes a limit before it is worked out." : rule->message;
    (void)snprintf(text, size, "the invariant \"%s\" is broken%s%s: %s", rule->entry.full_name,
                   rule->each ? " for " : "", rule->each ? value : "", message);
    for (int i = 0; i < rule->exhibit_count && !faulted(in->game); i++) {
        const exhibit *shown = &rule->exhibits[i];
        size_t length = strlen(text);
        (void)faro_value_format(in->game, public_type(shown->value->type),
                                evaluate(shown->value, in), value, sizeof value);
        (void)snprintf(text + length, size - length, "%s%s is %s%s", i ? ", " : " (", shown->text,
                       value, i + 1 == rule->exhibit_count ? ")" : "");
    }
}

static bool holds_for(const invariant *rule, scope in, char *text, size_t size) {
    faro_value it = in.self->handle;
    in.locals = &it;
    bool holds = evaluate(rule->holds, &in) && !faulted(in.game);
    if (!holds) {
        explain(rule, &in, text, size);
    }
    return holds;
}

static bool holds(faro_game *game, const invariant *rule, char *text, size_t size) {
    scope in = scope_of(game, player_of_seat(game, game->state.active));
    faro_value list = rule->each ? evaluate(rule->each, &in) : 0;
    if (!rule->each || faulted(game)) {
        return holds_for(rule, in, text, size);
    }
    for (int i = 0; i < list_count(list); i++) {
        entity *each = entity_at(game, list_items(game, list)[i]);
        if (entity_exists(each) && !holds_for(rule, scope_of(game, each), text, size)) {
            return false;
        }
    }
    return true;
}

const invariant *invariants_next_broken(const faro_game *game, const invariant *after, char *text,
                                        size_t size) {
    /* A game that a fault has ended stands in the middle of a move. */
    if (game->state.faulted || !game->state.scenario) {
        return NULL;
    }
    for (faro_id id = after ? after->entry.id + 1 : 1;
         id <= faro_count(game->content, FARO_INVARIANT); id++) {
        const invariant *rule = (const invariant *)entry_at(game->content, FARO_INVARIANT, id);
        if (!applies(game, rule)) {
            continue;
        }
        reading before = reading_begin(state_borrow(game));
        bool is_kept = holds(state_borrow(game), rule, text, size);
        reading_end(state_borrow(game), before);
        if (!is_kept) {
            return rule;
        }
    }
    return NULL;
}
