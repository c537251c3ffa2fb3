#include "core/shared_trials.h"

#include <string.h>

#include "base/arena.h"
#include "core/game_host.h"
#include "core/preview.h"

/* Past these, further trials are played and not kept. */
enum { MOST_KEPT_TRIALS = 128, MOST_KEPT_SHARES = 65536 };

/* How far a trial had got with its dice. The last is rolled again once there is no room for more.
 */
typedef struct dice_mark {
    int used;
    uint8_t last_face;
    uint8_t last_sides;
} dice_mark;

typedef struct kept_action {
    sighting seen;
    dice_mark dice;
    struct kept_action *next;
} kept_action;

typedef struct kept_secrets {
    bool has_luck;
    bool has_grown;
    secret_place places[];
} kept_secrets;

/* A trial as it stood where it would have ended for one script. */
typedef struct trial_end {
    trial_tally tally;
    dice_mark dice;
    bool is_partial;
    const kept_secrets *hidden;
} trial_end;

/* What one script has of a trial. */
typedef struct share {
    role played;
    bool is_reached;
    int action_count;
    kept_action *first;
    kept_action *last;
    const trial_end *end; /* NULL if the trial has not gone that far */
} share;

typedef struct kept_trial {
    /* What it depends on. */
    uint8_t faces[MAX_DICE];
    bool was_partial;
    const kept_secrets *hidden;

    dice_path path; /* as it ended */
    share *shares;  /* for the requests before the one that it was played for */
} kept_trial;

typedef struct company {
    listing list; /* first, so that the rehearsal leads here */
    arena memory;
    bool out_of_memory;
    cue *cues;     /* by request */
    int *requests; /* by an entity's index: 1 more than its request's, if that shares */
    int leader;    /* the request that is being previewed. Those before it are still to come */
    bool leader_has_ended;
    kept_trial *open; /* NULL unless the trial under way is being kept */
    kept_trial trials[MOST_KEPT_TRIALS];
    int trial_count;
    int earlier_count; /* of those, the ones that have a share for the leader */
    secrets draft;
} company;

static void *take_memory(company *all, size_t size) {
    void *taken = arena_allocate(&all->memory, size);
    all->out_of_memory |= !taken;
    return taken;
}

/* ---- Secrets and dice ---- */

static int place_count(const company *all) {
    return all->list.rehearsal.cue.game->content->place_count;
}

static const kept_secrets *keep_secrets(company *all, const secrets *hidden) {
    size_t size = (size_t)place_count(all) * sizeof(secret_place);
    kept_secrets *kept = take_memory(all, sizeof *kept + size);
    if (kept) {
        kept->has_luck = hidden->has_luck;
        kept->has_grown = hidden->has_grown;
        memcpy(kept->places, hidden->places, size);
    }
    return kept;
}

static void set_secrets(const company *all, secrets *hidden, bool has_luck, bool has_grown,
                        const secret_place *places) {
    hidden->has_luck = has_luck;
    hidden->has_grown = has_grown;
    memcpy(hidden->places, places, (size_t)place_count(all) * sizeof *places);
}

static bool has_same_secrets(const company *all, const kept_secrets *kept) {
    const secrets *hidden = &all->list.rehearsal.hidden;
    bool same = kept->has_luck == hidden->has_luck;
    for (int i = 0; same && i < place_count(all); i++) {
        const secret_place *each = &kept->places[i];
        same = each->pool == hidden->places[i].pool && each->depth == hidden->places[i].depth &&
               each->unseen == hidden->places[i].unseen;
    }
    return same;
}

static dice_mark mark_dice(const dice_path *path) {
    int last = path->used - 1;
    return last < 0 ? (dice_mark){0}
                    : (dice_mark){path->used, path->faces[last], path->sides[last]};
}

static void roll_up_to(dice_path *path, const kept_trial *trial, dice_mark mark) {
    if (mark.used) {
        memcpy(path->faces, trial->path.faces, (size_t)mark.used);
        memcpy(path->sides, trial->path.sides, (size_t)mark.used);
        path->faces[mark.used - 1] = mark.last_face;
        path->sides[mark.used - 1] = mark.last_sides;
    }
    path->used = mark.used;
}

/* ---- Keeping a trial ---- */

static bool is_sharing(const company *all, int request) {
    const entity *self = all->cues[request].self;
    return self && all->requests[entity_index(self)] == request + 1;
}

/* The share of the entity that a frame runs as, or NULL unless that is still under way. */
static share *open_share_of(const company *all, const frame *running) {
    if (running->self >= all->list.rehearsal.cue.game->state.entity_top) {
        return NULL;
    }
    int request = all->requests[running->self] - 1;
    share *found = request >= 0 && request < all->leader ? &all->open->shares[request] : NULL;
    return found && !found->end ? found : NULL;
}

static const trial_end *keep_end(company *all) {
    const rehearsal *of = &all->list.rehearsal;
    set_secrets(all, &all->draft, of->hidden.has_luck, of->hidden.has_grown, of->hidden.places);
    secrets_note_use(&all->draft, of->cue.game->spare, of->cue.game);
    trial_end *end = take_memory(all, sizeof *end);
    if (end) {
        *end = (trial_end){rehearsal_tally(of), mark_dice(&of->search.path), of->search.is_partial,
                           keep_secrets(all, &all->draft)};
    }
    return end;
}

static void open_trial(company *all) {
    const rehearsal *of = &all->list.rehearsal;
    if (!all->leader || all->out_of_memory || all->trial_count == MOST_KEPT_TRIALS ||
        (int64_t)all->trial_count * all->leader > MOST_KEPT_SHARES) {
        return;
    }
    kept_trial *trial = &all->trials[all->trial_count];
    memcpy(trial->faces, of->search.path.faces, sizeof trial->faces);
    trial->was_partial = of->search.is_partial;
    trial->hidden = keep_secrets(all, &of->hidden);
    trial->shares = take_memory(all, (size_t)all->leader * sizeof(share));
    for (int i = 0; trial->shares && i < all->leader; i++) {
        trial->shares[i].played.wanted = &all->cues[i];
    }
    all->open = trial->shares ? trial : NULL;
    all->leader_has_ended = false;
}

static bool watch_statement(rehearsal *of, scope *in, const frame *running, const statement *line) {
    company *all = (company *)of;
    share *own = all->open ? open_share_of(all, frame_outermost(in->game, running)) : NULL;
    if (own) {
        const cue *wanted = own->played.wanted;
        own->is_reached |= frame_runs(in->game, running, wanted->script, wanted->self->handle);
        own->end = role_goes_on(&own->played, in->game, running, line) ? NULL : keep_end(all);
    }
    all->leader_has_ended = !listing_watch_statement(of, in, running, line);
    return !all->leader_has_ended;
}

static void keep_action(company *all, share *own, const sighting *seen) {
    kept_action *kept = ++own->action_count > MAX_HITS ? NULL : take_memory(all, sizeof *kept);
    if (kept) {
        *kept = (kept_action){*seen, mark_dice(&all->list.rehearsal.search.path)};
        kept->seen.caller = NULL;
        *(own->last ? &own->last->next : &own->first) = kept;
        own->last = kept;
    }
}

static void watch_action(rehearsal *of, const sighting *seen) {
    company *all = (company *)of;
    const faro_game *copy = of->cue.game->spare;
    share *own = all->open ? open_share_of(all, frame_outermost(copy, seen->caller)) : NULL;
    if (own && role_owns(&own->played, copy, seen)) {
        keep_action(all, own, seen);
    }
    listing_watch_action(of, seen);
}

static void end_trial(rehearsal *of) {
    company *all = (company *)of;
    listing_end_trial(of);
    if (!all->open) {
        return;
    }
    /* Unless the leader has cut it short, this is where it ends for all the rest. */
    const trial_end *end = all->leader_has_ended ? NULL : keep_end(all);
    for (int i = 0; i < all->leader; i++) {
        share *each = &all->open->shares[i];
        each->end = each->end ? each->end : end;
    }
    all->open->path = of->search.path;
    /* A full list makes the search partial, which it would not be for the others. */
    all->trial_count += !all->out_of_memory && all->list.hit_count < MAX_HITS;
    all->open = NULL;
}

/* ---- Recalling one ---- */

static bool is_the_next_trial(const company *all, const kept_trial *trial) {
    const dice_search *search = &all->list.rehearsal.search;
    const share *own = &trial->shares[all->leader];
    return own->end && all->list.hit_count + own->action_count <= MAX_HITS &&
           trial->was_partial == search->is_partial &&
           !memcmp(trial->faces, search->path.faces, (size_t)own->end->dice.used) &&
           has_same_secrets(all, trial->hidden);
}

static void repeat_trial(company *all, const kept_trial *trial) {
    rehearsal *of = &all->list.rehearsal;
    const share *own = &trial->shares[all->leader];
    for (const kept_action *each = own->first; each; each = each->next) {
        roll_up_to(&of->search.path, trial, each->dice);
        listing_add(&all->list, &each->seen);
    }
    listing_end_trial(of);
    roll_up_to(&of->search.path, trial, own->end->dice);
    of->search.is_partial = own->end->is_partial;
    const kept_secrets *hidden = own->end->hidden;
    set_secrets(all, &of->hidden, hidden->has_luck, hidden->has_grown, hidden->places);
    of->trial = own->end->tally;
    of->trial.reaches_script = own->is_reached;
}

static bool recall(rehearsal *of) {
    company *all = (company *)of;
    if (of->cue.is_direct || !is_sharing(all, all->leader)) {
        return false;
    }
    for (int i = 0; i < all->earlier_count; i++) {
        if (is_the_next_trial(all, &all->trials[i])) {
            repeat_trial(all, &all->trials[i]);
            return true;
        }
    }
    open_trial(all);
    return false;
}

/* ---- Who can share ---- */

static bool reads_a_local(const expression *code) {
    bool reads = code && code->op == OP_LOCAL;
    for (int i = 0; code && !reads && i < code->count; i++) {
        reads = reads_a_local(code->operands[i]);
    }
    return reads;
}

/* Whether it goes the same way whatever its `subject` and `target` are. If in doubt, it does not.
 */
static bool is_the_same_for_all(const script *lead) {
    bool same = true;
    for (const statement *line = lead->statements; same && line->type != DO_END; line++) {
        same = (line->type == DO_ACTION || line->type == DO_JUMP || line->type == DO_JUMP_UNLESS) &&
               !reads_a_local(line->value);
        for (int i = 0; same && i < line->count; i++) {
            same = !reads_a_local(line->arguments[i]);
        }
    }
    return same;
}

/* Returns false if each has to be previewed alone. */
static bool gather(company *all, const faro_game *game, faro_id field_id,
                   const preview_request *requests, int count) {
    const script *lead = field_at(game->content, field_id)->preview;
    if (count < 2 || !lead || !is_the_same_for_all(lead)) {
        return false;
    }
    all->cues = take_memory(all, (size_t)count * sizeof *all->cues);
    all->requests = take_memory(all, game->state.entity_top * sizeof *all->requests);
    const entity *player = NULL; /* who runs the lead */
    for (int i = 0; !all->out_of_memory && i < count; i++) {
        const preview_request *each = &requests[i];
        cue *made = &all->cues[i];
        if (preview_cue(game, each->self, each->definition, field_id, each->target, made)) {
            const entity *own = entity_player(game, made->self);
            player = player ? player : own;
            all->requests[entity_index(made->self)] = own == player ? i + 1 : 0;
        }
    }
    return !all->out_of_memory;
}

void preview_together(const faro_game *game, faro_id field_id, const preview_request *requests,
                      int count) {
    static const watcher WATCHER = {listing_begin_trial, watch_statement, watch_action, end_trial,
                                    recall};
    company *all = memory_allocate(host_of_game(game), 1, sizeof *all);
    if (all) {
        all->memory.host = host_of_game(game);
    }
    bool shares = all && gather(all, game, field_id, requests, count);
    /* The last goes first, since its trials pass all the others on their way. */
    for (int i = count - 1; i >= 0; i--) {
        const preview_request *each = &requests[i];
        if (shares && all->cues[i].self) {
            all->leader = i;
            all->earlier_count = all->trial_count;
            *each->count =
                listing_make(&all->list, all->cues[i], &WATCHER, each->previews, each->capacity);
        } else {
            *each->count = faro_game_preview(game, each->self, each->definition, field_id,
                                             each->target, each->previews, each->capacity);
        }
    }
    if (all) {
        arena_free(&all->memory);
        faro_free(all);
    }
}
