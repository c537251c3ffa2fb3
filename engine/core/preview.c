/* The list of what a script would do: an enemy's intent, for one. */
#include "base/number.h"
#include "core/rehearsal.h"
#include "loops/for_each.h"

enum { MAX_HITS = 128, MAX_ORDINAL = 11 };

/* The first, second, ... time that a statement acts on one target. The last stands for the rest. */
typedef struct hit {
    const statement *line;
    faro_entity target;
    int ordinal;
    int count; /* in this trial */
    faro_preview preview;
} hit;

typedef struct listing {
    rehearsal rehearsal;
    const faro_game *copy;
    int waiting_effects; /* that the script has deferred in this trial */
    int hit_count;
    hit hits[MAX_HITS];
} listing;

static void begin_trial(rehearsal *of, faro_game *copy) {
    listing *list = (listing *)of;
    list->copy = copy;
    list->waiting_effects = 0;
}

/* The script itself, or a part of it that was deferred. */
static bool is_own(const listing *list, const frame *running) {
    const cue *wanted = &list->rehearsal.cue;
    const script *deferred =
        entity_definition(list->copy, &list->copy->entities[running->origin])->deferred;
    return running->stage == STAGE_SCRIPT &&
           (frame_runs(list->copy, running, wanted->script, wanted->self->handle) ||
            (list->waiting_effects && deferred &&
             frame_runs(list->copy, running, deferred, wanted->self->handle)));
}

/* A listener may run the script an extra time, before the run that was asked about. */
static bool is_within_listener(const faro_game *game, const frame *running) {
    while (running != game->frames && !running->hook) {
        running = &game->frames[running->parent];
    }
    return running->hook != 0;
}

static bool watch_statement(rehearsal *of, scope *in, const frame *running, const statement *line) {
    listing *list = (listing *)of;
    if (line->type == DO_SCHEDULE && line->effect->deferred) {
        list->waiting_effects += is_own(list, frame_outermost(in->game, running));
    }
    return line->type != DO_END || list->waiting_effects || !is_own(list, running) ||
           is_within_listener(in->game, running);
}

/* Returns NULL if there is no room for another. */
static hit *find_hit(listing *list, const sighting *seen) {
    int ordinal = 0;
    FOR_EACH (hit, each, list->hits, list->hit_count) {
        if (each->line == seen->line && each->target == seen->preview.target) {
            if (!each->count || each->ordinal == MAX_ORDINAL) {
                return each;
            }
            ordinal++;
        }
    }
    if (list->hit_count == MAX_HITS) {
        list->rehearsal.search.is_partial = true;
        return NULL;
    }
    list->hits[list->hit_count] =
        (hit){seen->line, seen->preview.target, ordinal, .preview = seen->preview};
    return &list->hits[list->hit_count++];
}

/* With no target given, what is aimed at it is listed all the same. */
static void watch_action(rehearsal *of, const sighting *seen) {
    listing *list = (listing *)of;
    if ((seen->misses && (of->cue.target || seen->preview.target)) ||
        !is_own(list, frame_outermost(list->copy, seen->caller))) {
        return;
    }
    hit *found = find_hit(list, seen);
    if (found) {
        found->count++;
        preview_widen(&found->preview, &seen->preview);
        search_measure(&of->search, (int)(found - list->hits), seen->preview.low);
    }
}

static void end_trial(rehearsal *of) {
    listing *list = (listing *)of;
    FOR_EACH (hit, each, list->hits, list->hit_count) {
        faro_preview *preview = &each->preview;
        preview->times = (int)number_max(preview->times, each->count);
        preview->least_times =
            of->trial_count == 1 ? each->count : (int)number_min(preview->least_times, each->count);
        each->count = 0;
    }
}

/* Adds each hit to the one before it of the same statement and target, if they are alike. */
static void join_alike(listing *list) {
    int kept = 0;
    FOR_EACH (const hit, each, list->hits, list->hit_count) {
        int last = kept - 1;
        while (last >= 0 &&
               (list->hits[last].line != each->line || list->hits[last].target != each->target)) {
            last--;
        }
        if (last >= 0 && previews_are_alike(&list->hits[last].preview, &each->preview)) {
            list->hits[last].preview.times += each->preview.times;
            list->hits[last].preview.least_times += each->preview.least_times;
        } else {
            list->hits[kept++] = *each;
        }
    }
    list->hit_count = kept;
}

static int list_actions(cue wanted, faro_preview *previews, int capacity) {
    static const watcher WATCHER = {begin_trial, watch_statement, watch_action, end_trial};
    listing list;
    rehearsal *of = &list.rehearsal;
    list.hit_count = 0;
    rehearse(of, wanted, &WATCHER);
    bool faults = of->faults;
    bool is_kept_from_it = !of->reaches_script && of->has_acted;
    bool is_cancelled = is_kept_from_it && !of->ends_game && !faults;
    if (!of->reaches_script && !wanted.is_direct) {
        wanted.is_direct = true;
        rehearse(of, wanted, &WATCHER);
    }
    join_alike(&list);
    for (int i = 0; i < list.hit_count && i < capacity; i++) {
        faro_preview *each = &previews[i];
        *each = list.hits[i].preview;
        each->certainty = faults ? FARO_UNKNOWN : rehearsal_certainty(of);
        each->cancelled |= is_cancelled;
        each->least_times = is_kept_from_it ? 0 : each->least_times;
    }
    return list.hit_count;
}

int faro_game_preview(const faro_game *game, faro_entity self, faro_id definition_id,
                      faro_id field_id, faro_entity target, faro_preview *previews, int capacity) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, definition_id), part);
    if (part->form != FIELD_SCRIPT || !given->count || !faro_entity_exists(game, self)) {
        return 0;
    }
    cue wanted = {game, entity_at(game, self),           given->script,
                  part, entity_at(game, target)->handle, !part->preview};
    return list_actions(wanted, previews, capacity);
}
