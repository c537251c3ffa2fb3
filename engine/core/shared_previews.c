#include "core/shared_previews.h"

#include "core/game_host.h"
#include "core/preview.h"
#include "core/shared_trials.h"

typedef struct kept_action {
    sighting seen;
    dice_mark dice;
    struct kept_action *next;
} kept_action;

/* What a script has done in a kept trial. */
typedef struct deeds {
    role played;
    int action_count;
    kept_action *first;
    kept_action *last;
} deeds;

typedef struct shared_listing {
    listing list; /* first, so that the rehearsal leads here */
    company all;
} shared_listing;

static company *company_of(rehearsal *of) {
    return &((shared_listing *)of)->all;
}

/* ---- Keeping a trial ---- */

/* NULL if there is no share, or no memory. */
static deeds *deeds_of(company *all, share *own) {
    if (own && !own->seen) {
        deeds *made = company_allocate(all, sizeof *made);
        if (made) {
            made->played.wanted = own->wanted;
        }
        own->seen = made;
    }
    return own ? own->seen : NULL;
}

static bool watch_statement(rehearsal *of, scope *in, const frame *running, const statement *line) {
    company *all = company_of(of);
    share *own = company_meet_statement(all, running);
    deeds *done = deeds_of(all, own);
    if (done && !role_goes_on(&done->played, in->game, running, line)) {
        company_end_share(all, own);
    }
    all->has_diverged = !listing_watch_statement(of, in, running, line);
    return !all->has_diverged;
}

static void keep_action(company *all, deeds *done, const sighting *seen) {
    kept_action *kept =
        ++done->action_count > MAX_HITS ? NULL : company_allocate(all, sizeof *kept);
    if (kept) {
        *kept = (kept_action){*seen, dice_mark_now(&all->of->search.path)};
        kept->seen.caller = NULL;
        *(done->last ? &done->last->next : &done->first) = kept;
        done->last = kept;
    }
}

static void watch_action(rehearsal *of, const sighting *seen) {
    company *all = company_of(of);
    deeds *done = deeds_of(all, company_share_of(all, seen->caller));
    if (done && role_owns(&done->played, of->cue.game->spare, seen)) {
        keep_action(all, done, seen);
    }
    listing_watch_action(of, seen);
}

static void end_trial(rehearsal *of) {
    listing_end_trial(of);
    /* A full list makes the search partial, which it would not be for the others. */
    company_close_trial(company_of(of), ((listing *)of)->hit_count < MAX_HITS);
}

/* ---- Recalling one ---- */

static void repeat_trial(listing *list, company *all, const kept_trial *trial) {
    const deeds *done = trial->shares[all->leader].seen;
    for (const kept_action *each = done ? done->first : NULL; each; each = each->next) {
        company_roll_up_to(all, trial, each->dice);
        listing_add(list, &each->seen);
    }
    listing_end_trial(&list->rehearsal);
    company_repeat_end(all, trial);
}

static bool recall(rehearsal *of) {
    listing *list = (listing *)of;
    company *all = company_of(of);
    if (!company_is_sharing(all)) {
        return false;
    }
    const kept_trial *trial = company_find_trial(all, NULL, NULL);
    for (; trial; trial = company_find_trial(all, NULL, trial)) {
        const deeds *done = trial->shares[all->leader].seen;
        if (!done || list->hit_count + done->action_count <= MAX_HITS) {
            repeat_trial(list, all, trial);
            return true;
        }
    }
    company_open_trial(all, NULL);
    return false;
}

void preview_together(const faro_game *game, faro_id field_id, const preview_request *requests,
                      int count) {
    static const watcher WATCHER = {listing_begin_trial, watch_statement, watch_action, end_trial,
                                    recall};
    shared_listing *shared = memory_allocate(host_of_game(game), 1, sizeof *shared);
    company *all = shared ? &shared->all : NULL;
    bool shares = all && company_gather(all, &shared->list.rehearsal, game,
                                        field_at(game->content, field_id), count);
    for (int i = 0; shares && i < count; i++) {
        const preview_request *each = &requests[i];
        cue wanted;
        if (preview_cue(game, each->self, each->definition, field_id, each->target, &wanted)) {
            company_admit(all, i, wanted);
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        const preview_request *each = &requests[i];
        if (shares && all->cues[i].self) {
            company_follow(all, i);
            *each->count =
                listing_make(&shared->list, all->cues[i], &WATCHER, each->previews, each->capacity);
        } else {
            *each->count = faro_game_preview(game, each->self, each->definition, field_id,
                                             each->target, each->previews, each->capacity);
        }
    }
    if (shared) {
        arena_free(&all->memory);
        faro_free(shared);
    }
}
