/* Making a failure's trail short. Each attempt plays an edited trail as well as it can, and what it
 * really played is kept if that is shorter and fails in the same way. Effort is counted in moves,
 * not in time, so the result is the same everywhere. */
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/report.h"
#include "core/game_host.h"
#include "faro/record.h"
#include "sim/checker.h"
#include "sim/fuzz.h"

enum {
    SHORT_ENOUGH = 20,
    LEAST_EFFORT = 4000, /* for each stage */
    EFFORT_PER_MOVE = 20,
    COSTLY_MOVE = 10, /* the effort of a move under a costly check */
    MOST_SEEDS = 200,
    TWIN_WINDOW = 32,
    MOST_SAVES = 4,
    MILESTONES = 16
};

typedef struct shrinker {
    const fuzz_plan *plan;
    failure *best;
    fuzzer player;
    outing played;
    int window; /* only so many of the last moves are checked */
    int64_t effort;
    /* The game after each `stride` steps of the best trail, so that no attempt begins far back. */
    faro_game *milestones[MILESTONES];
    int milestone_count;
    int stride;
    int unrescued; /* the count of moves at which a rescue was last found to be of no use */
    bool out_of_memory;
} shrinker;

/* The steps from `first` to before `end` are dropped, or else give way to rescues. */
typedef struct edit {
    int first;
    int end;
    bool rescues;
} edit;

static bool is_costly(const shrinker *work) {
    return work->best->info.violation.check >= FARO_CHECK_WATCHING;
}

static void grant_effort(shrinker *work) {
    work->effort = LEAST_EFFORT + (int64_t)EFFORT_PER_MOVE * work->best->path.count;
}

static bool can_go_on(const shrinker *work) {
    return work->effort > 0 && !work->out_of_memory;
}

/* ---- One attempt ---- */

static bool has_stopped(const shrinker *work) {
    return work->played.has_failed || work->out_of_memory ||
           faro_game_result(work->player.game).over;
}

static void note_violation(shrinker *work) {
    work->out_of_memory |= checker_ran_out(work->player.checker);
    const faro_violation *found = faro_checker_violation(work->player.checker);
    if (found) {
        work->played.has_failed = true;
        work->played.violation = *found;
    }
}

static void make_move(shrinker *work, faro_move move, bool checks) {
    work->out_of_memory |= !trail_add(&work->played.path, work->player.game, &move);
    bool reads_all = work->player.checker->depth == SIGHT_WITH_TEXTS;
    work->effort -= checks && is_costly(work) ? COSTLY_MOVE * (reads_all ? 10 : 1) : 1;
    if (checks) {
        (void)faro_checker_apply(work->player.checker, &move);
        note_violation(work);
    } else {
        (void)faro_game_apply(work->player.game, &move);
    }
}

static bool rescue_leaves_scene(shrinker *work) {
    const fuzzer *player = &work->player;
    if (!work->plan->rescue || work->unrescued == work->played.path.count) {
        return false;
    }
    work->effort--;
    work->unrescued = work->played.path.count;
    faro_game_fork(player->ahead, player->game);
    return faro_game_apply(player->ahead, &(faro_move){.id = work->plan->rescue}) == FARO_OK &&
           faro_game_decision(player->ahead).scene != faro_game_decision(player->game).scene;
}

/* If the game lags behind the step, a move that lets it catch up. */
static bool find_filler(shrinker *work, const footstep *step, faro_move *move) {
    faro_game *game = work->player.game;
    faro_decision now = faro_game_decision(game);
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    if (now.is_choice && !step->is_answer && count) {
        *move = moves[count - 1];
        return true;
    }
    *move = (faro_move){.id = work->plan->rescue};
    return now.scene != step->scene && rescue_leaves_scene(work);
}

/* A step that has no like among the legal moves is left out. */
static void follow(shrinker *work, const footstep *step, bool checks) {
    faro_move move;
    while (!has_stopped(work) && work->played.path.count < work->best->path.count) {
        if (footstep_find(step, work->player.game, &move)) {
            make_move(work, move, checks);
            return;
        }
        if (!find_filler(work, step, &move)) {
            return;
        }
        make_move(work, move, checks);
    }
}

/* The first step after `index` that is made in another scene. */
static int end_of_scene(const trail *path, int index) {
    int end = index;
    while (end < path->count && path->steps[end].scene == path->steps[index].scene) {
        end++;
    }
    return end;
}

/* Plays the first steps of the best trail as they are, with no check. */
static void retrace(shrinker *work, int count) {
    const trail *path = &work->best->path;
    faro_game *game = work->player.game;
    int known =
        count / work->stride < work->milestone_count ? count / work->stride : work->milestone_count;
    faro_game_fork(game, known ? work->milestones[known - 1] : work->best->start);
    for (int i = known * work->stride; i < count; i++, work->effort--) {
        (void)faro_game_apply(game, &path->steps[i].move);
        if (i + 1 == (work->milestone_count + 1) * work->stride &&
            work->milestone_count < MILESTONES) {
            faro_game_fork(work->milestones[work->milestone_count++], game);
        }
    }
}

static void begin_checks(shrinker *work) {
    (void)faro_checker_begin(work->player.checker, work->player.game);
    note_violation(work);
}

/* The game has made `kept` moves, and goes on with the step `from`. Returns whether it fails in the
 * same way. */
static bool play_on(shrinker *work, int kept, int from, edit change) {
    const trail *path = &work->best->path;
    work->played.has_failed = false;
    work->out_of_memory |=
        !trail_copy(host_of_game(work->player.game), &work->played.path, path, kept);
    work->unrescued = -1;
    work->effort--;
    bool checks = false;
    for (int i = from; i <= path->count && !work->played.has_failed; i++) {
        if (i == change.first && !change.rescues) {
            i = change.end;
        }
        if (!checks && path->count - i <= work->window) {
            checks = true;
            begin_checks(work);
        }
        if (i == path->count || has_stopped(work)) {
            break;
        }
        if (i >= change.first && i < change.end &&
            path->steps[i].scene == faro_game_decision(work->player.game).scene &&
            end_of_scene(path, i) < path->count && rescue_leaves_scene(work)) {
            make_move(work, (faro_move){.id = work->plan->rescue}, checks);
            i = end_of_scene(path, i) - 1;
        } else {
            follow(work, &path->steps[i], checks);
        }
    }
    return work->played.has_failed && !work->out_of_memory &&
           is_same_failure(&work->played.violation, &work->best->info.violation);
}

/* Its first `unchanged` steps are those of the trail before it. */
static void keep_played(shrinker *work, int unchanged) {
    trail_swap(&work->best->path, &work->played.path);
    work->best->info.violation = work->played.violation;
    if (unchanged / work->stride < work->milestone_count) {
        work->milestone_count = unchanged / work->stride;
    }
    if (!work->milestone_count) {
        work->stride = work->best->path.count / MILESTONES + 1;
    }
}

static bool attempt(shrinker *work, edit change) {
    int count = work->best->path.count;
    /* A twin has to be made before the change. */
    int unchecked = !is_costly(work) ? count : count > work->window ? count - work->window : 0;
    int kept = change.first < unchecked ? change.first : unchecked;
    retrace(work, kept);
    bool is_better = play_on(work, kept, kept, change) && work->played.path.count < count;
    if (is_better) {
        keep_played(work, kept);
    }
    return is_better;
}

/* ---- Stages ---- */

static bool has_long_scene(const trail *path, edit change) {
    for (int i = change.first; i < change.end && end_of_scene(path, i) < path->count; i++) {
        if (end_of_scene(path, i) > i + 1) {
            return true;
        }
    }
    return false;
}

/* From the end, since a late change disturbs the least. Returns whether any was kept. */
static bool sweep(shrinker *work, int size, bool rescues) {
    const trail *path = &work->best->path;
    bool has_gained = false;
    for (int end = path->count; end > 0 && can_go_on(work); end -= size) {
        end = end < path->count ? end : path->count;
        edit change = {end > size ? end - size : 0, end, rescues};
        if (!rescues || has_long_scene(path, change)) {
            has_gained |= attempt(work, change);
        }
    }
    return has_gained;
}

static void cut_down(shrinker *work) {
    const trail *path = &work->best->path;
    grant_effort(work);
    for (int size = path->count; work->plan->rescue && size > TWIN_WINDOW / 4; size /= 2) {
        size = size < path->count ? size : path->count;
        (void)sweep(work, size, true);
    }
    for (bool has_gained = true; has_gained && can_go_on(work);) {
        has_gained = false;
        for (int size = path->count; size > 0; size = size == 3 ? 2 : size / 2) {
            has_gained |= sweep(work, size, false);
        }
    }
}

/* A bug that needs little to show will do so early in some other game. */
static void try_other_seeds(shrinker *work) {
    failure *best = work->best;
    faro_checker_options checks = {.checks = FARO_CHECK_BIT(best->info.violation.check)};
    fuzzer player = {0};
    work->out_of_memory |= !fuzzer_create(&player, work->plan->content, &checks);
    if (player.checker) {
        player.checker->depth = work->player.checker->depth;
    }
    work->effort = LEAST_EFFORT;
    uint64_t seed = work->plan->options.seed + (uint64_t)work->plan->options.games;
    for (int i = 0; i < MOST_SEEDS && best->path.count > SHORT_ENOUGH / 2 && can_go_on(work); i++) {
        int most =
            best->path.count / 2 < 3 * SHORT_ENOUGH ? best->path.count / 2 : 3 * SHORT_ENOUGH;
        work->played.path.scenario = best->path.scenario;
        work->played.path.seed = seed + (uint64_t)i;
        fuzzer_play(&player, work->plan, most, &work->played);
        work->out_of_memory |= work->played.out_of_memory;
        work->effort -= (int64_t)(work->played.path.count + 1) * (is_costly(work) ? 4 : 1);
        if (work->played.has_failed &&
            is_same_failure(&work->played.violation, &best->info.violation)) {
            keep_played(work, 0);
            fuzz_start(work->plan, best->start, &best->path);
        }
    }
    fuzzer_destroy(&player);
}

static bool start_from_step(shrinker *work, int first) {
    failure *best = work->best;
    faro_game *playing = work->player.game;
    retrace(work, first);
    faro_report *unheard = report_create(host_of_game(playing));
    char *save = faro_game_save(playing, unheard);
    faro_game *loaded = faro_game_create(work->plan->content, NULL);
    bool fails = save && loaded && faro_game_load(loaded, save, strlen(save), unheard) == FARO_OK;
    work->out_of_memory |= !unheard || !loaded || report_ran_out(unheard);
    faro_report_destroy(unheard);
    if (fails) {
        faro_game_fork(playing, loaded);
        fails = play_on(work, 0, first, (edit){0});
    }
    if (fails) {
        keep_played(work, 0);
    }
    faro_free(fails ? best->save : save);
    faro_game_destroy(fails ? best->start : loaded);
    best->save = fails ? save : best->save;
    best->start = fails ? loaded : best->start;
    return fails;
}

/* The step that leads into the scene of the step before `end`. */
static int way_into_scene(const trail *path, int end) {
    int first = end - 1;
    while (first > 0 && path->steps[first].scene == path->steps[end - 1].scene) {
        first--;
    }
    while (first > 0 && path->steps[first].is_answer) {
        first--;
    }
    return first;
}

/* What a save holds is beyond the reach of a mend, so it is made before the last scene if that is
 * enough. */
static void try_saves(shrinker *work) {
    const trail *path = &work->best->path;
    int first = path->count;
    for (int i = 0; i < MOST_SAVES && first > 0 && path->count > SHORT_ENOUGH; i++) {
        first = way_into_scene(path, first);
        if (first > 0 && start_from_step(work, first)) {
            cut_down(work);
            break;
        }
    }
    if (path->count > SHORT_ENOUGH && start_from_step(work, path->count - SHORT_ENOUGH)) {
        cut_down(work);
    }
}

static bool repeats(shrinker *work, int window) {
    work->window = window;
    retrace(work, 0);
    bool fails = play_on(work, 0, 0, (edit){0});
    if (fails) {
        keep_played(work, 0);
    }
    return fails;
}

static void shrink(shrinker *work) {
    failure *best = work->best;
    int window = best->info.violation.check == FARO_CHECK_VIEWS ? 2 : TWIN_WINDOW;
    work->player.checker->depth = best->info.violation.culprit;
    best->info.repeats = is_costly(work) && repeats(work, window);
    if (!best->info.repeats) {
        work->player.checker->depth = SIGHT_WITH_TEXTS;
        best->info.repeats = (is_costly(work) && repeats(work, window)) || repeats(work, INT_MAX);
    }
    if (!best->info.repeats || work->plan->options.no_shrink) {
        return;
    }
    try_other_seeds(work);
    cut_down(work);
    if (!work->plan->options.from_seed) {
        try_saves(work);
    }
    /* A thorough check of the whole may find it sooner. */
    if (is_costly(work) && best->path.count <= TWIN_WINDOW) {
        (void)repeats(work, INT_MAX);
    }
}

static bool describe(failure *found, faro_game *game) {
    const trail *path = &found->path;
    found->texts =
        memory_allocate(host_of_game(game), (size_t)path->count + 1, sizeof *found->texts);
    faro_game_fork(game, found->start);
    for (int i = 0; found->texts && i < path->count; i++) {
        (void)faro_move_format(game, &path->steps[i].move, found->texts[i], FARO_MOVE_TEXT_SIZE);
        (void)faro_game_apply(game, &path->steps[i].move);
    }
    found->info.scenario = path->scenario;
    found->info.seed = path->seed;
    found->info.moves = path->count;
    found->info.from_save = found->save != NULL;
    return found->texts != NULL;
}

bool failure_shrink(failure *found, const fuzz_plan *plan) {
    shrinker work = {.plan = plan, .best = found, .stride = 1};
    faro_checker_options checks = {FARO_CHECK_BIT(found->info.violation.check), .thorough = true};
    found->start = faro_game_create(plan->content, NULL);
    bool has_memory = found->start && fuzzer_create(&work.player, plan->content, &checks);
    for (int i = 0; i < MILESTONES; i++) {
        work.milestones[i] =
            faro_game_create(plan->content, &(faro_game_options){.disposable = true});
        has_memory = has_memory && work.milestones[i];
    }
    if (has_memory) {
        fuzz_start(plan, found->start, &found->path);
        shrink(&work);
        has_memory = !work.out_of_memory && describe(found, work.player.game);
    }
    for (int i = 0; i < MILESTONES; i++) {
        faro_game_destroy(work.milestones[i]);
    }
    fuzzer_destroy(&work.player);
    faro_free(work.played.path.steps);
    return has_memory;
}
