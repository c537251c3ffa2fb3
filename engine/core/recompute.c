#include "core/recompute.h"

#include "base/number.h"
#include "core/abilities.h"
#include "core/action_handler.h"
#include "core/expression.h"
#include "core/fault.h"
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

/* ---- Ledgers. The state's holds the stats that rules depend on. The observer has its own for
 * the others, so that keeping events cannot change a result. ---- */

static ledger rules_ledger(faro_game *game) {
    return (ledger){game->ledger, &game->state.ledger_count};
}

static ledger observer_ledger(const faro_game *game) {
    return (ledger){game->observer->ledger, &game->observer->ledger_count};
}

static const ledger_line *find_line(ledger book, const entity *of, const stat_rule *stat) {
    for (uint32_t i = 0; i < *book.count; i++) {
        if (book.lines[i].entity == entity_index(of) &&
            book.lines[i].stat == (uint32_t)stat->entry.id) {
            return &book.lines[i];
        }
    }
    return NULL;
}

static void add_line(faro_game *game, ledger book, const entity *of, const stat_rule *stat,
                     faro_value value) {
    if (*book.count < game->ledger_limit) {
        book.lines[(*book.count)++] =
            (ledger_line){value, (uint32_t)stat->entry.id, entity_index(of)};
    } else if (book.lines == game->ledger) {
        fault_limit(game, "too many stats are modified at once", "entities",
                    game->content->limits.entities);
    }
}

static void note_change(faro_game *game, ledger book, const entity *of, const stat_rule *stat,
                        faro_value before) {
    if (!find_line(book, of, stat)) {
        add_line(game, book, of, stat, before);
    }
}

static void mark_lines(faro_game *game, ledger book, const stat_rule *stat, bool marked) {
    for (uint32_t i = 0; i < *book.count; i++) {
        if (book.lines[i].stat == (uint32_t)stat->entry.id) {
            uint16_t *flags = &game->entities[book.lines[i].entity].flags;
            *flags = (uint16_t)(marked ? *flags | ENTITY_MARKED : *flags & ~ENTITY_MARKED);
        }
    }
}

static void add_if_modified(faro_game *game, ledger book, entity *of, const stat_rule *stat) {
    if (of->flags & ENTITY_MARKED || !entity_exists(of)) {
        return;
    }
    faro_value base = entity_base(game, of, stat);
    uint32_t count = *book.count;
    if (stat_derive(game, of, stat) != base) {
        add_line(game, book, of, stat, base);
    }
    if (*book.count != count) {
        of->flags |= ENTITY_MARKED;
    }
}

static void add_modified_entities(faro_game *game, ledger book, const stat_rule *stat) {
    bool everyone = game->channels[game->content->core.borrowers] != 0;
    mark_lines(game, book, stat, true);
    for (uint16_t index = game->channels[stat->channel]; index; index = game->hooks[index].next) {
        const hook *modifier = &game->hooks[index];
        everyone |= !modifier->about || modifier->owned != NO_OWNER;
        add_if_modified(game, book, &game->entities[modifier->about], stat);
    }
    entity *end = game->entities + (everyone ? game->state.entity_top : 1);
    for (entity *each = game->entities + 1; each != end; each++) {
        if (stat->slots[each->kind]) {
            add_if_modified(game, book, each, stat);
        }
    }
    mark_lines(game, book, stat, false);
}

static void add_modified(faro_game *game, ledger book) {
    bool watched = book.lines == game->ledger;
    const stat_rule *const *stats = game->content->modified;
    for (int i = 0, count = game->content->modified_count; i < count; i++) {
        if (game->channels[stats[i]->channel] && stats[i]->watched == watched) {
            add_modified_entities(game, book, stats[i]);
        }
    }
}

/* A change is the four fields of its signal. */
enum { CHANGE_ENTITY, CHANGE_STAT, CHANGE_BEFORE, CHANGE_AFTER, CHANGE_SIZE };

static bool comes_before(const faro_value *change, const faro_value *other) {
    return change[CHANGE_ENTITY] != other[CHANGE_ENTITY]
               ? change[CHANGE_ENTITY] < other[CHANGE_ENTITY]
               : change[CHANGE_STAT] < other[CHANGE_STAT];
}

/* Changes are signalled by serial and stat, since the order of lines does not survive a save. */
static void sort_last_change(const faro_value *first, faro_value *change) {
    for (; change > first && comes_before(change, change - CHANGE_SIZE); change -= CHANGE_SIZE) {
        for (int i = 0; i < CHANGE_SIZE; i++) {
            faro_value moved = change[i];
            change[i] = change[i - CHANGE_SIZE];
            change[i - CHANGE_SIZE] = moved;
        }
    }
}

/* Brings a ledger up to date, and leaves what changed on the stack. Returns how many. */
static int take_changes(faro_game *game, ledger book) {
    const faro_value *first = game->areas[AREA_STACK] + game->state.stack_top;
    int count = 0;
    uint32_t kept = 0;
    add_modified(game, book);
    for (uint32_t i = 0; i < *book.count; i++) {
        ledger_line line = book.lines[i];
        const entity *of = &game->entities[line.entity];
        const stat_rule *stat = stat_at(game->content, line.stat);
        if (!entity_exists(of)) {
            continue;
        }
        faro_value now = stat_read(game, of, stat);
        faro_value *change = now != line.value ? stack_reserve(game, CHANGE_SIZE) : NULL;
        if (change) {
            change[CHANGE_ENTITY] = of->handle;
            change[CHANGE_STAT] = line.stat;
            change[CHANGE_BEFORE] = line.value;
            change[CHANGE_AFTER] = now;
            sort_last_change(first, change);
            count++;
        }
        if (now != entity_base(game, of, stat) && stat->watched == (book.lines == game->ledger)) {
            line.value = now;
            book.lines[kept++] = line;
        }
    }
    *book.count = kept;
    return count;
}

static bool has_emptied(faro_value before, faro_value after) {
    return before > 0 ? after <= 0 : before < 0 && after == 0;
}

void recompute_stir_observer(faro_game *game) {
    if (game->observer) {
        game->observer->is_settled = false;
    }
}

static void log_write(faro_game *game, const entity *of, const stat_rule *stat, faro_value before,
                      faro_value after) {
    ledger book = observer_ledger(game);
    if (game->channels[stat->channel] || find_line(book, of, stat)) {
        note_change(game, book, of, stat, before);
        recompute_stir_observer(game);
        return;
    }
    const faro_value fields[CHANGE_SIZE] = {of->handle, stat->entry.id, before, after};
    observer_log(game, game->content->core.stat_changed, fields);
}

OUT_OF_LINE void recompute_stir_both(faro_game *game) {
    game->state.attention |= game->state.watched_modifiers ? ATTEND_UNSETTLED : 0;
    recompute_stir_observer(game);
}

OUT_OF_LINE void recompute_stir_if_read(faro_game *game, const entity *of) {
    const faro_content *content = game->content;
    recompute_stir_observer(game);
    if (content->stirring_kinds >> of->kind & 1 ||
        (of->place ? content->places[of->place].zone->stirs : content->attachments_stir)) {
        recompute_stir(game);
    }
}

OUT_OF_LINE void recompute_note_write(faro_game *game, const stat_rule *stat) {
    game->state.suppression |= stat == game->content->core.silenced;
    recompute_stir(game);
}

OUT_OF_LINE void stat_write_with_care(faro_game *game, entity *of, const stat_rule *stat,
                                      faro_value value, bool may_empty) {
    unsigned slot = entity_slot(game, of, stat);
    if (!slot) {
        return;
    }
    if (stat->type.list) {
        entity_store(game, of, stat, value);
        recompute_stir_observer(game);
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
        note_change(game, rules_ledger(game), of, stat, before);
        game->state.attention |= ATTEND_UNSETTLED;
    }
    if (UNLIKELY(stat->stirs)) {
        recompute_note_write(game, stat);
    }
    if (UNLIKELY(game->observer)) {
        game->observer->is_settled &= !stat->stirs_observer;
        if (!stat->watched) {
            log_write(game, of, stat, before, value);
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
    const faro_value *change = game->areas[AREA_STACK] + top;
    int count = take_changes(game, rules_ledger(game));
    uint32_t end = game->state.stack_top;
    bool moved = false;
    for (int i = 0; i < count; i++, change += CHANGE_SIZE) {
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

/* What silences or borrows may read anything, and so makes every modifier restless. */
static bool may_silence_or_borrow(const faro_game *game) {
    const core_names *core = &game->content->core;
    return game->channels[core->silenced->channel] || game->channels[core->borrowers];
}

static bool is_restless(const faro_game *game) {
    return game->state.watched_modifiers &&
           (game->state.restless_modifiers || may_silence_or_borrow(game));
}

OUT_OF_LINE void recompute_pass(faro_game *game) {
    while (signal_changes(game) && spend_step(game) && !faulted(game)) {
    }
    if (!is_restless(game)) {
        game->state.attention &= ~(uint32_t)ATTEND_UNSETTLED;
    }
}

/* Whether what a restless modifier is about may differ from the observer's ledger. */
static bool has_drifted(faro_game *game, const hook *modifier, const stat_rule *stat) {
    if (!modifier->about || modifier->owned != NO_OWNER) {
        return true;
    }
    const entity *of = &game->entities[modifier->about];
    const ledger_line *line = find_line(observer_ledger(game), of, stat);
    return stat_derive(game, of, stat) != (line ? line->value : entity_base(game, of, stat));
}

/* Looks at the restless modifiers of the observer's stats, and notes whether there are any. */
static bool any_has_drifted(faro_game *game) {
    const faro_content *content = game->content;
    game->observer->has_restless = false;
    for (int i = 0; i < content->modified_count; i++) {
        const stat_rule *stat = content->modified[i];
        uint16_t index = stat->watched ? 0 : game->channels[stat->channel];
        for (; index; index = game->hooks[index].next) {
            if (!content->abilities[game->hooks[index].ability]->restless) {
                continue;
            }
            game->observer->has_restless = true;
            if (has_drifted(game, &game->hooks[index], stat)) {
                return true;
            }
        }
    }
    return false;
}

static void log_changes(faro_game *game) {
    const faro_value *change = game->areas[AREA_STACK] + game->state.stack_top;
    int count = take_changes(game, observer_ledger(game));
    for (int i = 0; i < count; i++, change += CHANGE_SIZE) {
        observer_log(game, game->content->core.stat_changed, change);
    }
    game->observer->is_settled = !game->state.muted_count && !may_silence_or_borrow(game);
    game->observer->has_restless = true; /* until the next call has looked */
}

void recompute_observe(faro_game *game) {
    const observer *watching = game->observer;
    /* This runs after every statement, and mostly there is nothing that could have changed. */
    if ((watching->is_settled && !watching->has_restless) ||
        (!watching->ledger_count && game->state.modifier_count == game->state.watched_modifiers)) {
        return;
    }
    reading before = reading_begin(game);
    if (!watching->is_settled || any_has_drifted(game)) {
        log_changes(game);
    }
    reading_end(game, before);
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
            note_change(game, rules_ledger(game), of, maximum, most);
        }
    }
}

static void adopt(faro_game *game, ledger book) {
    reading before = reading_begin(game);
    *book.count = 0;
    (void)take_changes(game, book);
    reading_end(game, before);
}

void recompute_adopt_observer(faro_game *game) {
    if (game->observer) {
        adopt(game, observer_ledger(game));
        recompute_stir_observer(game);
    }
}

void recompute_adopt(faro_game *game) {
    adopt(game, rules_ledger(game));
    recompute_adopt_observer(game);
}

static void forget(const faro_game *game, ledger book, uint16_t also) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *book.count; i++) {
        if (entity_exists(&game->entities[book.lines[i].entity]) && book.lines[i].entity != also) {
            book.lines[kept++] = book.lines[i];
        }
    }
    *book.count = kept;
}

void recompute_forget(faro_game *game, uint16_t also) {
    forget(game, rules_ledger(game), also);
    if (game->observer) {
        forget(game, observer_ledger(game), also);
    }
}
