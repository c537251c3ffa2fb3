#include "core/shared_numbers.h"

#include <string.h>

#include "core/game_host.h"
#include "core/shared_trials.h"

typedef struct shared_inquiry {
    inquiry asked; /* first, so that the rehearsal leads here */
    company all;
    const number_request *requests;
    share *sated; /* an action has shown it all, so that its trial ends at the next statement */
} shared_inquiry;

/* A trial that forces the way to a number does so for all who have that text, and they share it. */
static const text_piece *forced_piece(const inquiry *asked) {
    return asked->rehearsal.cue.forced ? asked->post.numbers->piece : NULL;
}

/* ---- Keeping a trial ---- */

/* As a member's own inquiry would begin this trial. NULL if it would not make it, or if memory runs
 * out. */
static lookout *post_lookout(shared_inquiry *shared, const share *own) {
    const number_request *request = &shared->requests[own->wanted - shared->all.cues];
    const text_piece *forced = forced_piece(&shared->asked);
    int first = 0;
    while (forced && first < request->count && request->numbers[first].piece != forced) {
        first++;
    }
    if (first == request->count) {
        return NULL;
    }
    int count = forced ? 1 : request->count;
    lookout *post = company_allocate(&shared->all, sizeof *post);
    glimpse *glimpses = company_allocate(&shared->all, (size_t)count * sizeof *glimpses);
    if (!post || !glimpses) {
        return NULL;
    }
    *post = (lookout){own->wanted, request->numbers + first, glimpses, count};
    lookout_begin(post);
    return post;
}

static lookout *lookout_of(shared_inquiry *shared, share *own) {
    if (own && !own->seen) {
        own->seen = post_lookout(shared, own);
        own->is_spoilt = !own->seen;
    }
    return own ? own->seen : NULL;
}

static bool watch_statement(rehearsal *of, scope *in, const frame *running, const statement *line) {
    shared_inquiry *shared = (shared_inquiry *)of;
    company *all = &shared->all;
    share *own = company_meet_statement(all, running);
    if (shared->sated && shared->sated != own) {
        company_end_share(all, shared->sated);
    }
    shared->sated = NULL;
    lookout *post = lookout_of(shared, own);
    if (post) {
        company_step_aside(all);
        lookout_watch_statement(post, in, running, line);
        company_step_back(all, own);
        if (!lookout_goes_on(post)) {
            company_end_share(all, own);
        }
    }
    bool goes_on = inquiry_watch_statement(of, in, running, line);
    all->has_diverged |= !goes_on || shared->asked.post.has_read;
    return goes_on;
}

static void watch_action(rehearsal *of, const sighting *seen) {
    shared_inquiry *shared = (shared_inquiry *)of;
    share *own = company_share_of(&shared->all, seen->caller);
    lookout *post = lookout_of(shared, own);
    if (post) {
        lookout_watch_action(post, seen);
        shared->sated = lookout_goes_on(post) ? NULL : own;
    }
    inquiry_watch_action(of, seen);
}

static void end_trial(rehearsal *of) {
    shared_inquiry *shared = (shared_inquiry *)of;
    inquiry_end_trial(of);
    company_close_trial(&shared->all, true);
    shared->sated = NULL;
}

/* ---- Recalling one ---- */

static bool recall(rehearsal *of) {
    inquiry *asked = (inquiry *)of;
    company *all = &((shared_inquiry *)of)->all;
    lookout_begin(&asked->post);
    /* With nothing to look for, a trial ends at its first statement. */
    if (!company_is_sharing(all) || !lookout_goes_on(&asked->post)) {
        return false;
    }
    const kept_trial *trial = company_find_trial(all, forced_piece(asked), NULL);
    if (!trial) {
        company_open_trial(all, forced_piece(asked));
        return false;
    }
    const lookout *post = trial->shares[all->leader].seen;
    if (post) {
        memcpy(asked->glimpses, post->glimpses, (size_t)post->count * sizeof(glimpse));
    }
    company_repeat_end(all, trial);
    inquiry_end_trial(of);
    return true;
}

void preview_numbers_together(const faro_game *game, const field *part,
                              const number_request *requests, int count) {
    static const watcher WATCHER = {inquiry_begin_trial, watch_statement, watch_action, end_trial,
                                    recall};
    shared_inquiry *shared = memory_allocate(host_of_game(game), 1, sizeof *shared);
    company *all = shared ? &shared->all : NULL;
    bool shares = all && company_gather(all, &shared->asked.rehearsal, game, part, count);
    for (int i = 0; shares && i < count; i++) {
        cue wanted;
        if (inquiry_cue(game, &requests[i], &wanted) && wanted.field == part) {
            company_admit(all, i, wanted);
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        if (shares && all->cues[i].self) {
            shared->requests = requests;
            company_follow(all, i);
            inquiry_make(&shared->asked, game, &requests[i], &WATCHER);
        } else {
            preview_numbers(game, &requests[i]);
        }
    }
    if (shared) {
        arena_free(&all->memory);
        faro_free(shared);
    }
}
