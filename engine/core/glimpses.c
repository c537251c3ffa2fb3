#include "core/glimpses.h"

#include "base/number.h"
#include "core/fault.h"
#include "core/plain_value.h"

/* A script that is run by itself has no real arguments, but for its target. With no target, all
 * that a number reads of one would be 0. */
bool number_can_be_seen(const cue *wanted, const text_piece *piece) {
    if (piece->needs_target && !wanted->target) {
        return false;
    }
    if (!wanted->is_direct) {
        return true;
    }
    return piece->value ? !reads_arguments(piece->value, piece->parameters, wanted->target)
                        : wanted->field != NULL;
}

void lookout_begin(lookout *post) {
    post->has_read = false;
    for (int i = 0; i < post->count; i++) {
        const text_number *number = &post->numbers[i];
        post->glimpses[i].site = NULL;
        post->glimpses[i].is_settled =
            number->found || !number_can_be_seen(post->wanted, number->piece);
    }
}

bool lookout_goes_on(const lookout *post) {
    for (int i = 0; i < post->count; i++) {
        if (!post->glimpses[i].is_settled) {
            return true;
        }
    }
    return false;
}

/* The site of a number that a frame's statement is, or NULL. */
static const text_site *site_at(const lookout *post, int index, const frame *running,
                                const statement *line) {
    const text_number *number = &post->numbers[index];
    const frame *outer = frame_outermost(post->wanted->game->spare, running);
    for (int i = 0; !post->glimpses[index].is_settled && i < number->piece->site_count; i++) {
        const text_site *site = &number->piece->sites[i];
        if (site->inner == line &&
            frame_runs(post->wanted->game->spare, outer, site->script, number->speaker) &&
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

static bool has_left_spread(const lookout *post, int index, const frame *running,
                            const statement *line) {
    const text_site *site = post->glimpses[index].site;
    return site &&
           frame_runs(post->wanted->game->spare, running, site->script,
                      post->numbers[index].speaker) &&
           (!site->first || line < site->first || line > site->last);
}

void lookout_watch_statement(lookout *post, scope *in, const frame *running,
                             const statement *line) {
    const cue *wanted = post->wanted;
    bool has_ended =
        line->type == DO_END && frame_runs(in->game, running, wanted->script, wanted->self->handle);
    for (int i = 0; i < post->count; i++) {
        const text_piece *piece = post->numbers[i].piece;
        glimpse *seen = &post->glimpses[i];
        const text_site *site = piece->is_amount ? NULL : site_at(post, i, running, line);
        if (site) {
            read_value(seen, site, piece, in);
            post->has_read = true;
        }
        seen->is_settled |= has_left_spread(post, i, running, line) ||
                            (has_ended && piece->sites[0].script == wanted->script &&
                             piece->sites[piece->site_count - 1].script == wanted->script);
    }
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

void lookout_watch_action(lookout *post, const sighting *seen) {
    for (int i = 0; i < post->count; i++) {
        const text_site *site = site_at(post, i, seen->caller, seen->line);
        if (site) {
            add_hit(&post->glimpses[i], site, seen, post->wanted->target);
        }
    }
}
