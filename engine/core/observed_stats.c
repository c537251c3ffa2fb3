#include "core/observed_stats.h"

#include "core/abilities.h"
#include "core/ledger.h"
#include "core/recompute.h"
#include "core/signal_bus.h"

#define EVERY_STAT (~(input_set)0)

static ledger observer_ledger(const faro_game *game) {
    return (ledger){game->observer->ledger, &game->observer->ledger_count};
}

static bool is_observed_modifier(const ability *of) {
    return of->type == MODIFIER && !of->stat->watched;
}

/* ---- What is in doubt ---- */

static void doubt_entity(doubts *open, uint16_t index, input_set stats) {
    if (!(stats & ~open->whole_stats)) {
        return;
    }
    int at = 0;
    while (at < open->count && open->entities[at] != index) {
        at++;
    }
    if (at < open->count) {
        open->stats[at] |= stats;
    } else if (at < MOST_DOUBTED) {
        open->entities[at] = index;
        open->stats[open->count++] = stats;
    } else {
        open->whole_stats |= stats;
    }
}

/* A new owner puts everything in doubt, so this need not know the last. */
static void doubt_subjects(doubts *open, const entity *bearer, const ability *modifier) {
    if (modifier_is_aura(modifier)) {
        open->whole_stats |= modifier->stat->bit;
    } else {
        doubt_entity(open, modifier->reach == REACH_SELF ? entity_index(bearer) : bearer->owner,
                     modifier->stat->bit);
    }
}

void observed_note_anything(faro_game *game) {
    game->observer->doubts.whole_stats = EVERY_STAT;
}

void observed_note_input(faro_game *game, input_set changed) {
    game->observer->doubts.inputs |= changed;
}

void observed_note_departure(faro_game *game, const entity *bearer, const ability *modifier) {
    doubts *open = &game->observer->doubts;
    if (is_observed_modifier(modifier)) {
        doubt_subjects(open, bearer, modifier);
        /* With no modifier left, not even rounding sets a value apart from its base. */
        open->whole_stats |= game->channels[modifier->stat->channel] ? 0 : modifier->stat->bit;
    }
}

void observed_note_bearer(faro_game *game, const entity *bearer) {
    doubts *open = &game->observer->doubts;
    const definition *source = entity_definition(game, bearer);
    for (int i = 0; i < source->ability_count; i++) {
        if (bearer->live >> i & 1 && is_observed_modifier(source->abilities[i])) {
            doubt_subjects(open, bearer, source->abilities[i]);
            open->live_inputs |= source->abilities[i]->inputs;
        }
    }
}

void observed_note_place(faro_game *game, const entity *of) {
    doubts *open = &game->observer->doubts;
    open->inputs |= INPUT_PLACES;
    doubt_entity(open, entity_index(of), open->aura_stats);
}

void observed_note_base(faro_game *game, const entity *of, const stat_rule *stat) {
    doubts *open = &game->observer->doubts;
    open->inputs |= stat->bit;
    doubt_entity(open, entity_index(of),
                 stat->subject_readers | (game->channels[stat->channel] ? stat->bit : 0));
    const definition *source = entity_definition(game, of);
    for (int i = 0; i < source->ability_count; i++) {
        if (of->live >> i & 1 && source->abilities[i]->bearer_inputs & stat->bit) {
            doubt_subjects(open, of, source->abilities[i]);
        }
    }
}

void observed_log_write(faro_game *game, const entity *of, const stat_rule *stat,
                        faro_value before) {
    ledger book = observer_ledger(game);
    if (stat->channel && (game->channels[stat->channel] || ledger_find(book, of, stat))) {
        ledger_note(game, book, of, stat, before);
        return;
    }
    const faro_value fields[CHANGE_SIZE] = {of->handle, stat->entry.id, before,
                                            entity_base(game, of, stat)};
    observer_log(game, game->content->core.stat_changed, fields);
}

/* Turns the inputs that have changed into doubts about the subjects of their readers. */
static void doubt_readers(faro_game *game, doubts *open, input_set changed) {
    const faro_content *content = game->content;
    open->live_inputs &= ~changed;
    for (int i = 0; i < content->modified_count; i++) {
        const stat_rule *stat = content->modified[i];
        uint16_t index = stat->inputs & changed ? game->channels[stat->channel] : 0;
        for (; index; index = game->hooks[index].next) {
            const ability *modifier = content->abilities[game->hooks[index].ability];
            if (modifier->inputs & changed) {
                doubt_subjects(open, &game->entities[game->hooks[index].bearer], modifier);
                open->live_inputs |= modifier->inputs;
            }
        }
    }
}

/* ---- The pass ---- */

static void survey_modifiers(const faro_game *game, doubts *open, const stat_rule *stat) {
    for (uint16_t index = game->channels[stat->channel]; index; index = game->hooks[index].next) {
        const ability *modifier = game->content->abilities[game->hooks[index].ability];
        open->live_inputs |= modifier->inputs;
        open->aura_stats |= modifier_is_aura(modifier) ? stat->bit : 0;
    }
}

static void update_whole_stats(faro_game *game, doubts *open, changes *found) {
    const faro_content *content = game->content;
    ledger book = observer_ledger(game);
    open->aura_stats &= ~open->whole_stats;
    for (int i = 0; i < content->modified_count; i++) {
        const stat_rule *stat = content->modified[i];
        if (stat->bit & open->whole_stats && !stat->watched && game->channels[stat->channel]) {
            survey_modifiers(game, open, stat);
            ledger_add_modified(game, book, stat);
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *book.count; i++) {
        ledger_line line = book.lines[i];
        if (!(stat_at(content, line.stat)->bit & open->whole_stats) ||
            ledger_update_line(game, &line, found)) {
            book.lines[kept++] = line;
        }
    }
    *book.count = kept;
}

static void update_one(faro_game *game, const entity *of, const stat_rule *stat, changes *found) {
    ledger book = observer_ledger(game);
    ledger_line *line = ledger_find(book, of, stat);
    ledger_line unwritten = {entity_base(game, of, stat), (uint32_t)stat->entry.id,
                             entity_index(of)};
    bool is_needed = ledger_update_line(game, line ? line : &unwritten, found);
    if (is_needed && !line) {
        ledger_note(game, book, of, stat, unwritten.value);
    } else if (line && !is_needed) {
        *line = book.lines[--*book.count];
    }
}

static void update_entity(faro_game *game, const entity *of, input_set stats, changes *found) {
    for (int i = 0; stats && entity_exists(of) && i < game->content->modified_count; i++) {
        const stat_rule *stat = game->content->modified[i];
        if (stat->bit & stats && !stat->watched && stat->slots[of->kind]) {
            update_one(game, of, stat, found);
        }
    }
}

/* Brings the ledger up to date, and leaves what changed on the stack. */
static changes take_changes(faro_game *game, doubts *open) {
    changes found = changes_begin(game);
    if (open->whole_stats) {
        update_whole_stats(game, open, &found);
    }
    for (int i = 0; i < open->count; i++) {
        update_entity(game, &game->entities[open->entities[i]], open->stats[i] & ~open->whole_stats,
                      &found);
    }
    open->whole_stats = 0;
    open->count = 0;
    return found;
}

/* It runs after every statement, and mostly there is nothing that could have changed. */
void observed_log_changes(faro_game *game) {
    const state *now = &game->state;
    if (!game->observer->ledger_count && now->modifier_count == now->watched_modifiers) {
        return;
    }
    doubts *open = &game->observer->doubts;
    faro_id scene_id = now->scene_depth ? now->scenes[now->scene_depth - 1] : 0;
    input_set changed = open->inputs | INPUT_UNKNOWN | (scene_id != open->scene ? INPUT_SCENE : 0);
    open->scene = scene_id;
    open->inputs = 0;
    if (changed & open->live_inputs) {
        doubt_readers(game, open, changed & open->live_inputs);
    }
    /* While abilities may be suppressed or borrowed, and once after, anything may have changed. */
    input_set unknown = now->muted_count || recompute_may_silence_or_borrow(game) ? EVERY_STAT : 0;
    open->whole_stats |= unknown;
    if (!open->whole_stats && !open->count) {
        return;
    }
    reading before = reading_begin(game);
    changes found = take_changes(game, open);
    for (int i = 0; i < found.count; i++) {
        observer_log(game, game->content->core.stat_changed,
                     found.first + (ptrdiff_t)i * CHANGE_SIZE);
    }
    reading_end(game, before);
    open->whole_stats = unknown;
}

void observed_adopt(faro_game *game) {
    doubts *open = &game->observer->doubts;
    *open = (doubts){.whole_stats = EVERY_STAT};
    game->observer->ledger_count = 0;
    reading before = reading_begin(game);
    (void)take_changes(game, open);
    reading_end(game, before);
    /* Whoever has put a state here may not have finished with it. */
    observed_note_anything(game);
}

void observed_forget(faro_game *game, uint16_t also) {
    ledger_forget(game, observer_ledger(game), also);
    observed_note_input(game, INPUT_HANDLES);
}
