#include "core/recompute.h"

#include "base/number.h"
#include "core/abilities.h"
#include "core/action_handler.h"
#include "core/expression.h"
#include "core/fault.h"
#include "core/ledger.h"
#include "core/observed_stats.h"
#include "core/recomputing.h"
#include "core/signal_bus.h"
#include "loops/for_each.h"

typedef struct working {
    const stat_rule *stat;
    faro_number sum;
    faro_number modifier;
    bool enchanted;
    faro_stat_step *steps; /* where to explain it, if anyone asks */
    int capacity;
    int step_count;
} working;

static faro_value value_so_far(const working *work) {
    return work->modifier == FARO_ONE ? work->sum : number_multiply(work->sum, work->modifier);
}

static void note_step(working *work, faro_stat_step step) {
    if (work->steps && work->step_count < work->capacity) {
        work->steps[work->step_count] = step;
    }
    work->step_count++;
}

static void apply_step(working *work, faro_stat_step_type type, faro_entity source,
                       faro_value operand) {
    faro_value before = work->steps ? value_so_far(work) : 0;
    if (type == FARO_STEP_FLAT) {
        work->sum = number_add(work->sum, operand);
    } else if (type == FARO_STEP_ADDITIVE) {
        work->modifier = number_add(work->modifier, operand);
    } else if (type == FARO_STEP_MULTIPLICATIVE) {
        work->modifier = number_multiply(work->modifier, number_add(FARO_ONE, operand));
    } else {
        work->sum = operand;
        work->modifier = FARO_ONE;
    }
    note_step(work, (faro_stat_step){type, source, operand, before,
                                     work->steps ? value_so_far(work) : 0});
}

static void apply_modifiers(faro_game *game, const entity *of, working *work) {
    uint32_t top = game->state.stack_top;
    matches found = matches_begin(game);
    matches_collect(game, &found, work->stat->channel, of);
    faro_value subject = of->handle;
    for (int i = 0; i < found.count && spend_work(game, 1); i++) {
        match each = matches_get(game, &found, i);
        scope in = {.game = game, .locals = &subject, .self = each.self, .origin = each.origin};
        if (each.ability->condition && !evaluate(each.ability->condition, &in)) {
            continue;
        }
        apply_step(work, each.ability->step, each.self->handle,
                   evaluate(each.ability->operand, &in));
        work->enchanted |= each.origin->kind == game->content->core.enchantment->entry.id;
    }
    game->state.stack_top = top;
}

static faro_value work_out(faro_game *game, const entity *of, working *work) {
    const stat_rule *stat = work->stat;
    faro_value base = entity_base(game, of, stat);
    for (const recomputing *open = game->recomputing; open; open = open->outer) {
        if (open->of == of && open->stat == stat) {
            return base;
        }
    }
    if (game->nesting >= MAX_NESTING) {
        fault_raise(game, "the stat \"%s\" is needed by a chain of more than %d others",
                    stat->entry.name, MAX_NESTING);
        return base;
    }
    recomputing open = {of, stat, game->recomputing};
    game->recomputing = &open;
    game->nesting++;
    apply_step(work, FARO_STEP_BASE, 0, base);
    apply_modifiers(game, of, work);
    game->nesting--;
    game->recomputing = open.outer;
    faro_value value = value_so_far(work);
    bool floored = work->enchanted && !stat->has_minimum;
    faro_value held = stat->type.round == ROUND_NONE ? value : number_floor(value);
    held = stat_hold(stat, floored ? number_max(held, 0) : held);
    if (held != value) {
        note_step(work, (faro_stat_step){FARO_STEP_LIMIT, 0, held, value, held});
    }
    return held;
}

HOT_INLINE faro_value derive_afresh(faro_game *game, const entity *of, const stat_rule *stat) {
    working work = {.stat = stat};
    if (game->running) {
        return work_out(game, of, &work);
    }
    reading before = reading_begin(game);
    faro_value value = work_out(game, of, &work);
    reading_end(game, before);
    return value;
}

OUT_OF_LINE static faro_value derive_once(faro_game *game, stat_memo *memo, const entity *of,
                                          const stat_rule *stat) {
    FOR_EACH (const struct remembered_stat, each, memo->stats, memo->count) {
        if (each->of == of && each->stat == stat) {
            return each->value;
        }
    }
    faro_value value = derive_afresh(game, of, stat);
    if (memo->count < MEMO_SIZE && !faulted(game)) {
        memo->stats[memo->count++] = (struct remembered_stat){of, stat, value};
    }
    return value;
}

OUT_OF_LINE faro_value stat_derive(faro_game *game, const entity *of, const stat_rule *stat) {
    if (!entity_slot(game, of, stat)) {
        return 0;
    }
    /* Within another stat, or within an outline, it may come out otherwise. */
    if (UNLIKELY(game->recomputing) && !game->recomputing->stat && !game->is_outlining &&
        entity_index(of) < FIRST_PLAYER_INDEX + game->state.seat_count) {
        return derive_once(game, (stat_memo *)game->recomputing, of, stat);
    }
    return derive_afresh(game, of, stat);
}

int faro_entity_explain(const faro_game *game, faro_entity entity_handle, faro_id stat,
                        faro_stat_step *steps, int capacity) {
    const entity *of = entity_for_host(game, entity_handle);
    working work = {.stat = stat_at(game->content, stat), .steps = steps, .capacity = capacity};
    if (!entity_slot(game, of, work.stat)) {
        return 0;
    }
    reading before = reading_begin(state_borrow(game));
    (void)work_out(state_borrow(game), of, &work);
    reading_end(state_borrow(game), before);
    return work.step_count;
}

/* ---- The rules' pass ---- */

static ledger rules_ledger(faro_game *game) {
    return (ledger){game->ledger, &game->state.ledger_count};
}

/* Brings the ledger up to date, and leaves what changed on the stack. */
static changes take_changes(faro_game *game) {
    ledger book = rules_ledger(game);
    changes found = changes_begin(game);
    const stat_rule *const *stats = game->content->modified;
    for (int i = 0, count = game->content->modified_count; i < count; i++) {
        if (game->channels[stats[i]->channel] && stats[i]->watched) {
            ledger_add_modified(game, book, stats[i]);
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *book.count; i++) {
        ledger_line line = book.lines[i];
        if (ledger_update_line(game, &line, &found) && stat_at(game->content, line.stat)->watched) {
            book.lines[kept++] = line;
        }
    }
    *book.count = kept;
    return found;
}

static bool has_emptied(faro_value before, faro_value after) {
    return before > 0 ? after <= 0 : before < 0 && after == 0;
}

static void stir_rules(faro_game *game) {
    game->state.attention |= game->state.watched_modifiers ? ATTEND_UNSETTLED : 0;
}

OUT_OF_LINE void recompute_stir_both(faro_game *game) {
    stir_rules(game);
    if (game->observer) {
        observed_note_anything(game);
    }
}

OUT_OF_LINE void recompute_stir_for_bearer(faro_game *game, const entity *bearer) {
    stir_rules(game);
    if (game->observer) {
        observed_note_bearer(game, bearer);
    }
}

OUT_OF_LINE void recompute_stir_if_read(faro_game *game, const entity *of) {
    const faro_content *content = game->content;
    if (content->stirring_kinds >> of->kind & 1 ||
        (of->place ? content->places[of->place].zone->stirs : content->attachments_stir)) {
        stir_rules(game);
    }
    if (game->observer) {
        observed_note_place(game, of);
    }
}

OUT_OF_LINE void recompute_note_write(faro_game *game, const entity *of, const stat_rule *stat) {
    if (stat == game->content->core.silenced) {
        game->state.suppression = true;
        recompute_stir(game);
    } else if (stat->stirs) {
        stir_rules(game);
    }
    if (game->observer && stat->stirs_observer) {
        observed_note_base(game, of, stat);
    }
}

OUT_OF_LINE void stat_write_with_care(faro_game *game, entity *of, const stat_rule *stat,
                                      faro_value value, bool may_empty) {
    unsigned slot = entity_slot(game, of, stat);
    if (!slot) {
        return;
    }
    if (stat->type.list) {
        entity_store(game, of, stat, value);
        return;
    }
    faro_value before = entity_row(game, of)[slot];
    if (stat->bar_maximum && value > before) {
        value = number_min(value, stat_read(game, of, stat->bar_maximum));
    }
    value = stat_hold(stat, value);
    faro_value *row = value == before ? NULL : entity_writable_row(game, of);
    if (!row) {
        return;
    }
    row[slot] = value;
    if (stat->watched || (may_empty && stat->when_empty && has_emptied(before, value))) {
        ledger_note(game, rules_ledger(game), of, stat, before);
        game->state.attention |= ATTEND_UNSETTLED;
    }
    if (UNLIKELY(stat->stirs || game->observer)) {
        recompute_note_write(game, of, stat);
        if (game->observer && !stat->watched) {
            observed_log_write(game, of, stat, before);
        }
    }
}

/* Returns whether any bar follows this stat. */
static bool move_bars(faro_game *game, entity *of, const faro_value *change) {
    faro_number before = change[CHANGE_BEFORE];
    faro_number after = change[CHANGE_AFTER];
    bool moved = false;
    for (int i = 0; i < game->content->bar_count; i++) {
        const stat_rule *bar = game->content->bars[i];
        if (bar->bar_maximum->entry.id != change[CHANGE_STAT]) {
            continue;
        }
        faro_number value = entity_base(game, of, bar);
        if (bar->on_maximum == BAR_RATIO) {
            value = number_scale(value, after, before);
            value = bar->type.round == ROUND_NONE ? value : number_floor(value);
        } else if (bar->on_maximum == BAR_SHIFT) {
            value = number_add(value, number_subtract(after, before));
        }
        stat_write(game, of, bar, number_min(value, after));
        moved = true;
    }
    return moved;
}

/* Returns whether it moved a bar, which is then a change in its turn. */
static bool signal_changes(faro_game *game) {
    uint32_t top = game->state.stack_top;
    changes found = take_changes(game);
    const faro_value *change = found.first;
    uint32_t end = game->state.stack_top;
    bool moved = false;
    for (int i = 0; i < found.count; i++, change += CHANGE_SIZE) {
        entity *of = entity_at(game, change[CHANGE_ENTITY]);
        const stat_rule *stat = stat_at(game->content, change[CHANGE_STAT]);
        if (stat->watched) {
            signal_emit(game, game->content->core.stat_changed, change);
            moved |= move_bars(game, of, change);
        }
        if (stat->when_empty && has_emptied(change[CHANGE_BEFORE], change[CHANGE_AFTER])) {
            (void)enqueue_script(game, stat->when_empty, of, of, NULL);
        }
    }
    if (game->state.stack_top == end) {
        game->state.stack_top = top;
    }
    return moved;
}

static bool is_restless(const faro_game *game) {
    return game->state.watched_modifiers &&
           (game->state.restless_modifiers || recompute_may_silence_or_borrow(game));
}

OUT_OF_LINE void recompute_pass(faro_game *game) {
    while (signal_changes(game) && spend_step(game) && !faulted(game)) {
    }
    if (!is_restless(game)) {
        game->state.attention &= ~(uint32_t)ATTEND_UNSETTLED;
    }
}

void recompute_observe(faro_game *game) {
    observed_log_changes(game);
}

OUT_OF_LINE void recompute_welcome(faro_game *game, entity *of) {
    for (int i = 0; i < game->content->bar_count; i++) {
        const stat_rule *bar = game->content->bars[i];
        const stat_rule *maximum = bar->bar_maximum;
        if (!entity_slot(game, of, bar)) {
            continue;
        }
        faro_number base = entity_base(game, of, maximum);
        faro_number most = stat_read(game, of, maximum);
        faro_number value = entity_base(game, of, bar);
        entity_store(game, of, bar, stat_hold(bar, value >= base ? most : number_min(value, most)));
        if (most != base) {
            ledger_note(game, rules_ledger(game), of, maximum, most);
        }
    }
}

void recompute_adopt_observer(faro_game *game) {
    if (game->observer) {
        observed_adopt(game);
    }
}

void recompute_adopt(faro_game *game) {
    reading before = reading_begin(game);
    game->state.ledger_count = 0;
    (void)take_changes(game);
    reading_end(game, before);
    recompute_adopt_observer(game);
}

void recompute_forget(faro_game *game, uint16_t also) {
    ledger_forget(game, rules_ledger(game), also);
    if (game->observer) {
        observed_forget(game, also);
    }
}
