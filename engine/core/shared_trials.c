#include "core/shared_trials.h"

#include <string.h>

#include "core/fault.h"
#include "core/game_host.h"

/* Past this, further trials are played and not kept. */
enum { MOST_KEPT_SHARES = 65536 };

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

void *company_allocate(company *all, size_t size) {
    void *taken = arena_allocate(&all->memory, size);
    all->out_of_memory |= !taken;
    return taken;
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

bool company_gather(company *all, rehearsal *of, const faro_game *game, const field *part,
                    int count) {
    if (count < 2 || !part->preview || !is_the_same_for_all(part->preview)) {
        return false;
    }
    all->of = of;
    all->memory.host = host_of_game(game);
    all->cues = company_allocate(all, (size_t)count * sizeof *all->cues);
    all->members = company_allocate(all, game->state.entity_top * sizeof *all->members);
    return !all->out_of_memory;
}

void company_admit(company *all, int member, cue wanted) {
    const entity *player = entity_player(wanted.game, wanted.self);
    all->cues[member] = wanted;
    all->player = all->player ? all->player : player;
    all->members[entity_index(wanted.self)] = player == all->player ? member + 1 : 0;
}

void company_follow(company *all, int leader) {
    all->leader = leader;
    all->earlier_count = all->trial_count;
}

bool company_is_sharing(const company *all) {
    const entity *self = all->cues[all->leader].self;
    return !all->of->cue.is_direct && self && all->members[entity_index(self)] == all->leader + 1;
}

/* ---- Secrets and dice ---- */

static int place_count(const company *all) {
    return all->of->cue.game->content->place_count;
}

static const kept_secrets *keep_secrets(company *all, const secrets *hidden) {
    size_t size = (size_t)place_count(all) * sizeof(secret_place);
    kept_secrets *kept = company_allocate(all, sizeof *kept + size);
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
    const secrets *hidden = &all->of->hidden;
    bool same = kept->has_luck == hidden->has_luck;
    for (int i = 0; same && i < place_count(all); i++) {
        const secret_place *each = &kept->places[i];
        same = each->pool == hidden->places[i].pool && each->depth == hidden->places[i].depth &&
               each->unseen == hidden->places[i].unseen;
    }
    return same;
}

dice_mark dice_mark_now(const dice_path *path) {
    int last = path->used - 1;
    return last < 0 ? (dice_mark){0}
                    : (dice_mark){path->used, path->faces[last], path->sides[last]};
}

void company_roll_up_to(company *all, const kept_trial *trial, dice_mark mark) {
    dice_path *path = &all->of->search.path;
    if (mark.used) {
        memcpy(path->faces, trial->path.faces, (size_t)mark.used);
        memcpy(path->sides, trial->path.sides, (size_t)mark.used);
        path->faces[mark.used - 1] = mark.last_face;
        path->sides[mark.used - 1] = mark.last_sides;
    }
    path->used = mark.used;
}

/* ---- Keeping a trial ---- */

void company_open_trial(company *all, const void *variant) {
    const rehearsal *of = all->of;
    if (!all->leader || all->out_of_memory || all->trial_count == MOST_KEPT_TRIALS ||
        (int64_t)all->trial_count * all->leader > MOST_KEPT_SHARES) {
        return;
    }
    kept_trial *trial = &all->trials[all->trial_count];
    trial->variant = variant;
    memcpy(trial->faces, of->search.path.faces, sizeof trial->faces);
    trial->was_partial = of->search.is_partial;
    trial->hidden = keep_secrets(all, &of->hidden);
    trial->shares = company_allocate(all, (size_t)all->leader * sizeof(share));
    for (int i = 0; trial->shares && i < all->leader; i++) {
        trial->shares[i].wanted = &all->cues[i];
    }
    all->open = trial->shares ? trial : NULL;
    all->has_diverged = false;
}

static bool is_under_way(const share *own) {
    return !own->end && !own->is_spoilt;
}

share *company_share_of(const company *all, const frame *running) {
    const faro_game *game = all->of->cue.game;
    if (!all->open || all->has_diverged) {
        return NULL;
    }
    uint16_t self = frame_outermost(game->spare, running)->self;
    int member = self < game->state.entity_top ? all->members[self] - 1 : -1;
    share *found = member >= 0 && member < all->leader ? &all->open->shares[member] : NULL;
    return found && is_under_way(found) ? found : NULL;
}

share *company_meet_statement(const company *all, const frame *running) {
    share *own = company_share_of(all, running);
    if (own) {
        own->is_reached |= frame_runs(all->of->cue.game->spare, running, own->wanted->script,
                                      own->wanted->self->handle);
    }
    return own;
}

void company_step_aside(company *all) {
    rehearsal *of = all->of;
    const faro_game *copy = of->cue.game->spare;
    all->aside = (aside){copy->state, of->search.path, of->search.is_partial, copy->waiting,
                         copy->culprit_count};
    set_secrets(all, &all->draft, of->hidden.has_luck, of->hidden.has_grown, of->hidden.places);
    of->hidden.has_grown = false;
}

void company_step_back(company *all, share *own) {
    rehearsal *of = all->of;
    faro_game *copy = of->cue.game->spare;
    const aside *before = &all->aside;
    own->extra_work += before->state.work_left - copy->state.work_left;
    own->is_spoilt |= faulted(copy) || of->hidden.has_grown ||
                      of->search.is_partial != before->is_partial ||
                      memcmp(&of->search.path, &before->path, sizeof before->path) != 0;
    copy->state = before->state;
    copy->waiting = before->is_waiting;
    copy->culprit_count = before->culprit_count;
    of->search.path = before->path;
    of->search.is_partial = before->is_partial;
    set_secrets(all, &of->hidden, all->draft.has_luck, all->draft.has_grown, all->draft.places);
}

static const trial_end *keep_end(company *all) {
    const rehearsal *of = all->of;
    set_secrets(all, &all->draft, of->hidden.has_luck, of->hidden.has_grown, of->hidden.places);
    secrets_note_use(&all->draft, of->cue.game->spare, of->cue.game);
    trial_end *end = company_allocate(all, sizeof *end);
    if (end) {
        *end = (trial_end){rehearsal_tally(of), dice_mark_now(&of->search.path),
                           of->search.is_partial, keep_secrets(all, &all->draft)};
    }
    return end;
}

void company_end_share(company *all, share *own) {
    state *now = &all->of->cue.game->spare->state;
    now->work_left -= own->extra_work;
    own->is_spoilt |= own->extra_work && now->work_left < 0;
    own->end = own->is_spoilt ? NULL : keep_end(all);
    now->work_left += own->extra_work;
}

void company_close_trial(company *all, bool is_kept) {
    if (!all->open) {
        return;
    }
    /* Unless the leader has cut it short, this is where it ends for all the rest. */
    const trial_end *end = all->has_diverged ? NULL : keep_end(all);
    for (int i = 0; end && i < all->leader; i++) {
        share *each = &all->open->shares[i];
        if (is_under_way(each) && each->extra_work) {
            company_end_share(all, each);
        } else if (is_under_way(each)) {
            each->end = end;
        }
    }
    all->open->path = all->of->search.path;
    all->trial_count += is_kept && !all->out_of_memory;
    all->open = NULL;
}

/* ---- Recalling one ---- */

const kept_trial *company_find_trial(const company *all, const void *variant,
                                     const kept_trial *last) {
    const dice_search *search = &all->of->search;
    const kept_trial *trial = last ? last + 1 : all->trials;
    for (; trial < all->trials + all->earlier_count; trial++) {
        const trial_end *end = trial->shares[all->leader].end;
        if (end && trial->variant == variant && trial->was_partial == search->is_partial &&
            !memcmp(trial->faces, search->path.faces, (size_t)end->dice.used) &&
            has_same_secrets(all, trial->hidden)) {
            return trial;
        }
    }
    return NULL;
}

void company_repeat_end(company *all, const kept_trial *trial) {
    rehearsal *of = all->of;
    const share *own = &trial->shares[all->leader];
    const kept_secrets *hidden = own->end->hidden;
    company_roll_up_to(all, trial, own->end->dice);
    of->search.is_partial = own->end->is_partial;
    set_secrets(all, &of->hidden, hidden->has_luck, hidden->has_grown, hidden->places);
    of->trial = own->end->tally;
    of->trial.reaches_script = own->is_reached;
}
