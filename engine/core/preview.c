#include "core/preview.h"

#include "base/number.h"
#include "loops/for_each.h"

enum { MAX_ORDINAL = 11 };

/* The script itself, or a part of it that was deferred. */
static bool is_own(const role *played, const faro_game *copy, const frame *running) {
    const cue *wanted = played->wanted;
    const script *deferred = entity_definition(copy, &copy->entities[running->origin])->deferred;
    return running->stage == STAGE_SCRIPT &&
           (frame_runs(copy, running, wanted->script, wanted->self->handle) ||
            (played->waiting_effects && deferred &&
             frame_runs(copy, running, deferred, wanted->self->handle)));
}

/* A listener may run the script an extra time, before the run that was asked about. */
static bool is_within_listener(const faro_game *game, const frame *running) {
    while (running != game->frames && !running->hook) {
        running = &game->frames[running->parent];
    }
    return running->hook != 0;
}

bool role_goes_on(role *played, const faro_game *copy, const frame *running,
                  const statement *line) {
    if (line->type == DO_SCHEDULE && line->effect->deferred) {
        played->waiting_effects += is_own(played, copy, frame_outermost(copy, running));
    }
    return line->type != DO_END || played->waiting_effects || !is_own(played, copy, running) ||
           is_within_listener(copy, running);
}

/* With no target given, what is aimed at it is listed all the same. */
bool role_owns(const role *played, const faro_game *copy, const sighting *seen) {
    return !(seen->misses && (played->wanted->target || seen->preview.target)) &&
           is_own(played, copy, frame_outermost(copy, seen->caller));
}

void listing_begin_trial(rehearsal *of, faro_game *copy) {
    (void)copy;
    ((listing *)of)->own = (role){.wanted = &of->cue};
}

bool listing_watch_statement(rehearsal *of, scope *in, const frame *running,
                             const statement *line) {
    return role_goes_on(&((listing *)of)->own, in->game, running, line);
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

void listing_add(listing *list, const sighting *seen) {
    hit *found = find_hit(list, seen);
    if (found) {
        found->count++;
        preview_widen(&found->preview, &seen->preview);
        search_measure(&list->rehearsal.search, (int)(found - list->hits), seen->preview.low);
    }
}

void listing_watch_action(rehearsal *of, const sighting *seen) {
    listing *list = (listing *)of;
    if (role_owns(&list->own, of->cue.game->spare, seen)) {
        listing_add(list, seen);
    }
}

void listing_end_trial(rehearsal *of) {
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

int listing_make(listing *list, cue wanted, const watcher *watching, faro_preview *previews,
                 int capacity) {
    rehearsal *of = &list->rehearsal;
    list->hit_count = 0;
    rehearse(of, wanted, watching);
    bool faults = of->faults;
    bool is_kept_from_it = !of->reaches_script && of->has_acted;
    bool is_cancelled = is_kept_from_it && !of->ends_game && !faults;
    if (!of->reaches_script && !wanted.is_direct) {
        wanted.is_direct = true;
        rehearse(of, wanted, watching);
    }
    join_alike(list);
    for (int i = 0; i < list->hit_count && i < capacity; i++) {
        faro_preview *each = &previews[i];
        *each = list->hits[i].preview;
        each->certainty = faults ? FARO_UNKNOWN : rehearsal_certainty(of);
        each->cancelled |= is_cancelled;
        each->least_times = is_kept_from_it ? 0 : each->least_times;
    }
    return list->hit_count;
}

bool preview_cue(const faro_game *game, faro_entity self, faro_id definition_id, faro_id field_id,
                 faro_entity target, cue *made) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, definition_id), part);
    if (part->form != FIELD_SCRIPT || !given->count || !faro_entity_exists(game, self)) {
        return false;
    }
    *made = (cue){game, entity_at(game, self),           given->script,
                  part, entity_at(game, target)->handle, !part->preview};
    return true;
}

int faro_game_preview(const faro_game *game, faro_entity self, faro_id definition_id,
                      faro_id field_id, faro_entity target, faro_preview *previews, int capacity) {
    static const watcher WATCHER = {listing_begin_trial, listing_watch_statement,
                                    listing_watch_action, listing_end_trial};
    cue wanted;
    listing list;
    return preview_cue(game, self, definition_id, field_id, target, &wanted)
               ? listing_make(&list, wanted, &WATCHER, previews, capacity)
               : 0;
}
