#include "core/text_numbers.h"

#include "base/number.h"
#include "core/fault.h"
#include "core/plain_value.h"
#include "core/rehearsal.h"

enum { MAX_SPREAD = 16 };

/* What one trial has seen of a number. */
typedef struct glimpse {
    const text_site *site; /* NULL until it is reached */
    bool is_settled;
    bool misses;
    faro_preview preview; /* its `times` counts `targets` */
    faro_entity targets[MAX_SPREAD];
} glimpse;

/* What all have. One that lands in any trial is shown as it is in those. */
typedef struct finding {
    int trials;
    bool lands;
    faro_preview preview;
} finding;

typedef struct inquiry {
    rehearsal rehearsal;
    const faro_game *copy;
    text_number *numbers;
    int count;
    glimpse glimpses[MAX_TEXT_NUMBERS];
    finding findings[MAX_TEXT_NUMBERS];
} inquiry;

/* A script that is run by itself has no real arguments, but for its target. With no target, all
 * that a number reads of one would be 0. */
static bool can_be_seen(const cue *wanted, const text_piece *piece) {
    if (!wanted->is_direct) {
        return wanted->target || !piece->value || !reads_target(piece->value, piece->parameters);
    }
    return piece->value ? !reads_arguments(piece->value, piece->parameters, wanted->target)
                        : wanted->field != NULL;
}

static void begin_trial(rehearsal *of, faro_game *copy) {
    inquiry *asked = (inquiry *)of;
    asked->copy = copy;
    for (int i = 0; i < asked->count; i++) {
        const text_number *number = &asked->numbers[i];
        asked->glimpses[i].site = NULL;
        asked->glimpses[i].is_settled = number->found || !can_be_seen(&of->cue, number->piece);
    }
}

/* The site of a number that a frame's statement is, or NULL. */
static const text_site *site_at(const inquiry *asked, int index, const frame *running,
                                const statement *line) {
    const text_number *number = &asked->numbers[index];
    const frame *outer = frame_outermost(asked->copy, running);
    for (int i = 0; !asked->glimpses[index].is_settled && i < number->piece->site_count; i++) {
        const text_site *site = &number->piece->sites[i];
        if (site->inner == line && frame_runs(asked->copy, outer, site->script, number->speaker) &&
            (outer == running || site->script->statements + outer->step - 1 == site->line)) {
            return site;
        }
    }
    return NULL;
}

static void read_value(glimpse *seen, const text_site *site, const text_piece *piece, scope *in) {
    uint32_t top = in->game->state.stack_top;
    faro_number value = evaluate(piece->value, in);
    in->game->state.stack_top = top;
    *seen = (glimpse){.site = faulted(in->game) ? NULL : site,
                      .is_settled = true,
                      .preview = {.base = value, .low = value, .high = value, .times = 1}};
}

static bool has_left_spread(const inquiry *asked, int index, const frame *running,
                            const statement *line) {
    const text_site *site = asked->glimpses[index].site;
    return site && frame_runs(asked->copy, running, site->script, asked->numbers[index].speaker) &&
           (!site->first || line < site->first || line > site->last);
}

static bool watch_statement(rehearsal *of, scope *in, const frame *running, const statement *line) {
    inquiry *asked = (inquiry *)of;
    bool has_ended =
        line->type == DO_END && frame_runs(in->game, running, of->cue.script, of->cue.self->handle);
    bool goes_on = false;
    for (int i = 0; i < asked->count; i++) {
        const text_piece *piece = asked->numbers[i].piece;
        glimpse *seen = &asked->glimpses[i];
        const text_site *site = piece->is_amount ? NULL : site_at(asked, i, running, line);
        if (site) {
            read_value(seen, site, piece, in);
        }
        seen->is_settled |= has_left_spread(asked, i, running, line) ||
                            (has_ended && piece->sites[0].script == of->cue.script &&
                             piece->sites[piece->site_count - 1].script == of->cue.script);
        goes_on |= !seen->is_settled;
    }
    return goes_on;
}

/* The first hit on each target counts, unless the one that was asked about is among them. */
static void add_hit(glimpse *seen, const text_site *site, const sighting *hit, faro_entity wanted) {
    faro_entity target = hit->preview.target;
    bool is_wanted = wanted && target == wanted;
    if (!seen->site || is_wanted || (seen->misses && !hit->misses)) {
        *seen = (glimpse){site, is_wanted || !site->first, hit->misses, hit->preview, {target}};
        seen->preview.times = 1;
        return;
    }
    int known = (int)number_min(seen->preview.times, MAX_SPREAD);
    for (int i = 0; i < known; i++) {
        if (seen->targets[i] == target) {
            return;
        }
    }
    if (!hit->misses) {
        seen->targets[seen->preview.times++ % MAX_SPREAD] = target;
        preview_widen(&seen->preview, &hit->preview);
    }
}

static void watch_action(rehearsal *of, const sighting *seen) {
    inquiry *asked = (inquiry *)of;
    for (int i = 0; i < asked->count; i++) {
        const text_site *site = site_at(asked, i, seen->caller, seen->line);
        if (site) {
            add_hit(&asked->glimpses[i], site, seen, of->cue.target);
        }
    }
}

static void end_trial(rehearsal *of) {
    inquiry *asked = (inquiry *)of;
    for (int i = 0; i < asked->count; i++) {
        glimpse *seen = &asked->glimpses[i];
        finding *all = &asked->findings[i];
        if (!seen->site || (seen->misses && all->lands)) {
            seen->site = NULL;
            continue;
        }
        if (!all->trials || (!all->lands && !seen->misses)) {
            *all = (finding){0, !seen->misses, seen->preview};
            all->preview.least_times = seen->preview.times;
        }
        all->trials++;
        preview_widen(&all->preview, &seen->preview);
        all->preview.times = (int)number_max(all->preview.times, seen->preview.times);
        all->preview.least_times = (int)number_min(all->preview.least_times, seen->preview.times);
        search_measure(&of->search, i, seen->preview.low);
        search_measure(&of->search, i, seen->preview.high);
        seen->site = NULL;
    }
}

/* `is_real` is false if it would not happen just now. */
static void inquire(inquiry *asked, cue wanted, bool is_real) {
    static const watcher WATCHER = {begin_trial, watch_statement, watch_action, end_trial};
    const rehearsal *of = &asked->rehearsal;
    for (int i = 0; i < asked->count; i++) {
        asked->glimpses[i].site = NULL;
        asked->findings[i] = (finding){0};
    }
    rehearse(&asked->rehearsal, wanted, &WATCHER);
    for (int i = 0; i < asked->count; i++) {
        text_number *number = &asked->numbers[i];
        const finding *all = &asked->findings[i];
        if (number->found || (!all->trials && !of->faults)) {
            continue;
        }
        bool is_sure = all->trials == of->trial_count;
        number->found = true;
        number->preview = all->preview;
        number->preview.times = is_real && all->lands ? all->preview.times : 0;
        number->preview.least_times =
            number->preview.times && is_sure ? all->preview.least_times : 0;
        number->preview.certainty = is_sure && of->faults ? FARO_SEARCHED : rehearsal_certainty(of);
    }
}

/* The first that has a "preview", or else the first. NULL if the definition has no script. */
static const field *main_script(const faro_content *content, const definition *of) {
    const field *first = NULL;
    for (faro_id id = content->names.counts[FARO_FIELD] - 1; id > 0; id--) {
        const field *part = field_at(content, id);
        if (part->form == FIELD_SCRIPT && definition_field(of, part)->count &&
            (!first || part->preview || !first->preview)) {
            first = part;
        }
    }
    return first;
}

void preview_numbers(const faro_game *game, const entity *self, const definition *of,
                     faro_entity target, text_number *numbers, int count) {
    inquiry asked;
    asked.numbers = numbers;
    asked.count = count;
    const field *part = count ? main_script(game->content, of) : NULL;
    bool is_reached = false;
    if (part) {
        const script *code = definition_field(of, part)->script;
        inquire(&asked, (cue){game, self, code, part, target, !part->preview}, true);
        is_reached = part->preview && asked.rehearsal.reaches_script;
    }
    asked.count = 1;
    for (asked.numbers = numbers; asked.numbers < numbers + count; asked.numbers++) {
        const text_site *site = asked.numbers->piece->sites;
        const entity *speaker = entity_at(game, asked.numbers->speaker);
        bool is_direct = !is_reached || site->field != part || speaker != self;
        cue wanted = {game, speaker, site->root, site->field, target, is_direct, site};
        if (!asked.numbers->found && can_be_seen(&wanted, asked.numbers->piece)) {
            inquire(&asked, wanted, false);
        }
    }
}
