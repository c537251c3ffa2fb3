#include "core/text_numbers.h"

#include "base/number.h"

void inquiry_begin_trial(rehearsal *of, faro_game *copy) {
    (void)copy;
    lookout_begin(&((inquiry *)of)->post);
}

bool inquiry_watch_statement(rehearsal *of, scope *in, const frame *running,
                             const statement *line) {
    lookout *post = &((inquiry *)of)->post;
    lookout_watch_statement(post, in, running, line);
    return lookout_goes_on(post);
}

void inquiry_watch_action(rehearsal *of, const sighting *seen) {
    lookout_watch_action(&((inquiry *)of)->post, seen);
}

void inquiry_end_trial(rehearsal *of) {
    inquiry *asked = (inquiry *)of;
    for (int i = 0; i < asked->post.count; i++) {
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
    const rehearsal *of = &asked->rehearsal;
    for (int i = 0; i < asked->post.count; i++) {
        asked->glimpses[i].site = NULL;
        asked->findings[i] = (finding){0};
    }
    rehearse(&asked->rehearsal, wanted, asked->watching);
    for (int i = 0; i < asked->post.count; i++) {
        text_number *number = &asked->post.numbers[i];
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

bool inquiry_cue(const faro_game *game, const number_request *request, cue *made) {
    const field *part = request->count ? main_script(game->content, request->of) : NULL;
    if (part) {
        const script *code = definition_field(request->of, part)->script;
        *made = (cue){game, request->self, code, part, request->target, !part->preview};
    }
    return part != NULL;
}

void inquiry_make(inquiry *asked, const faro_game *game, const number_request *request,
                  const watcher *watching) {
    asked->watching = watching;
    asked->post =
        (lookout){&asked->rehearsal.cue, request->numbers, asked->glimpses, request->count};
    cue first = {0};
    bool is_reached = false;
    if (inquiry_cue(game, request, &first)) {
        inquire(asked, first, true);
        is_reached = !first.is_direct && asked->rehearsal.reaches_script;
    }
    asked->post.count = 1;
    for (int i = 0; i < request->count; i++) {
        text_number *number = &request->numbers[i];
        const text_site *site = number->piece->sites;
        const entity *speaker = entity_at(game, number->speaker);
        bool is_direct = !is_reached || site->field != first.field || speaker != request->self;
        cue wanted = {game, speaker, site->root, site->field, request->target, is_direct, site};
        if (!number->found && number_can_be_seen(&wanted, number->piece)) {
            asked->post.numbers = number;
            inquire(asked, wanted, false);
        }
    }
}

void preview_numbers(const faro_game *game, const number_request *request) {
    static const watcher WATCHER = {inquiry_begin_trial, inquiry_watch_statement,
                                    inquiry_watch_action, inquiry_end_trial};
    inquiry asked;
    inquiry_make(&asked, game, request, &WATCHER);
}
