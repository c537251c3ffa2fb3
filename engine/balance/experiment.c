#include "balance/experiment.h"

#include <stdlib.h>
#include <string.h>

#include "balance/readings.h"
#include "base/hash.h"
#include "base/number.h"
#include "core/evaluation.h"
#include "core/game.h"
#include "sim/bot.h"

enum {
    PROBED_TURNS = 4, /* one turn in so many is tried from its start */
    LONG_TURN = 12,   /* and every turn that a bot takes this far by itself */
    POLLED_MOVES = 64,
    MOST_RECORDED_MOVES = 10000
};

typedef struct experiment {
    bench *desk;
    const lab *work;
    const version *of;
    equipment *tools;
    job task;
    uint64_t seed;
    int seat;
    board board;
    replay_end end;
    bool takes_notes; /* of encounters */
    bool seeks_things;
    bool has_declared_thing;
    bool is_treated;
    faro_id avoided;
    int turns_begun;
    bool in_encounter;
    faro_number damage;
    const char *fault;
    outcome_head head;
    turn_watch endless;
} experiment;

/* ---- The bench ---- */

static size_t offer_capacity(const lab *work) {
    return (size_t)work->studies.count * (size_t)lab_content(work)->names.counts[FARO_DEFINITION];
}

void bench_create(bench *desk, const lab *work) {
    *desk = (bench){.work = work,
                    .store.memory.host = work->store.memory.host,
                    .outcomes.host = work->store.memory.host};
    desk->equipment = store_allocate(&desk->store, (size_t)work->version_count, sizeof(equipment));
    desk->is_offered = store_allocate(&desk->store, offer_capacity(work) + 1, sizeof(bool));
    desk->is_listed = store_allocate(&desk->store, offer_capacity(work) + 1, sizeof(bool));
    desk->is_due = store_allocate(&desk->store, (size_t)work->studies.count + 1, sizeof(bool));
}

void bench_destroy(bench *desk) {
    for (int i = 0; desk->equipment && i < desk->work->version_count; i++) {
        equipment *tools = &desk->equipment[i];
        faro_game_destroy(tools->game);
        faro_game_destroy(tools->probe);
        for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
            faro_bot_destroy(tools->bots[seat]);
        }
        faro_bot_destroy(tools->probers[0]);
        faro_bot_destroy(tools->probers[1]);
    }
    arena_free(&desk->outcomes);
    arena_free(&desk->store.memory);
}

/* Probes take turns at chance, and at the order of the first seat's bot if that is a quick one. */
static bool equip(bench *desk, int index) {
    const lab *work = desk->work;
    const faro_content *content = work->versions[index].content;
    equipment *tools = desk->equipment ? &desk->equipment[index] : NULL;
    if (tools && !tools->game && !desk->store.out_of_memory) {
        const faro_game_options disposable = {.disposable = true};
        tools->game = faro_game_create(content, &disposable);
        tools->probe = faro_game_create(content, &disposable);
        bool is_whole = tools->game && tools->probe;
        for (int seat = 0; seat < work->seat_count; seat++) {
            tools->bots[seat] = faro_bot_create(content, work->bots[seat], NULL);
            is_whole = is_whole && tools->bots[seat];
        }
        bool is_quick = is_whole && tools->bots[0]->style == BOT_PRIORITY_LIST;
        tools->probers[0] = faro_bot_create(content, "eager", NULL);
        tools->probers[1] = faro_bot_create(content, is_quick ? work->bots[0] : "eager", NULL);
        desk->store.out_of_memory |= !is_whole || !tools->probers[0] || !tools->probers[1];
    }
    return tools && !desk->store.out_of_memory;
}

/* ---- Encounters ---- */

static int compare_values(const void *left, const void *right) {
    return (*(const faro_value *)left > *(const faro_value *)right) -
           (*(const faro_value *)left < *(const faro_value *)right);
}

static meeting *last_meeting(const experiment *run) {
    return &LIST(run->desk->meetings, meeting)[run->desk->meetings.count - 1];
}

static void begin_encounter(experiment *run) {
    bench *desk = run->desk;
    meeting met = {.stage = read_metric(run->board.game, &run->of->reads.stage, run->seat)};
    size_t size =
        (size_t)(desk->ids.count < MAX_ENCOUNTER_SIZE ? desk->ids.count : MAX_ENCOUNTER_SIZE);
    memcpy(met.who.ids, desk->ids.items, size * sizeof(faro_value));
    qsort(met.who.ids, size, sizeof(faro_value), compare_values);
    store_append(&desk->store, &desk->meetings, &met, sizeof met);
    run->in_encounter = !desk->store.out_of_memory;
}

/* A list names an encounter by who is there at first, and lasts until it is empty. The damage of a
 * move belongs to the encounter that it was made in, or else to the one that it led to. */
static void note_encounter(experiment *run) {
    bench *desk = run->desk;
    faro_game *game = run->board.game;
    const gauges *reads = &run->of->reads;
    faro_number before = run->damage;
    run->damage = read_as_seat(game, reads->damage, run->seat);
    faro_number taken = number_max(0, number_subtract(run->damage, before));
    read_definitions(game, reads->encounter, run->seat, &desk->store, &desk->ids);
    if (run->in_encounter) {
        meeting *met = last_meeting(run);
        met->damage = number_add(met->damage, taken);
        taken = 0;
        run->in_encounter = game->state.over ||
                            (desk->ids.count && (reads->encounter->type.list ||
                                                 *LIST(desk->ids, faro_value) == met->who.ids[0]));
    }
    if (!run->in_encounter && desk->ids.count) {
        begin_encounter(run);
        if (run->in_encounter) {
            last_meeting(run)->damage = taken;
        }
    }
}

/* ---- Things: which can be measured in a plain game, and the change in one of a pair ---- */

static faro_value offer_of(const experiment *run, int study_index, faro_value id) {
    return (faro_value)study_index * run->of->content->names.counts[FARO_DEFINITION] + id;
}

static void offer(experiment *run, faro_value index) {
    bench *desk = run->desk;
    if (!desk->is_offered[index]) {
        desk->is_offered[index] = true;
        store_append(&desk->store, &desk->offers, &index, sizeof index);
    }
}

static faro_move treatment(const study *by, faro_value id) {
    return (faro_move){.id = by->give ? by->give : by->withhold, .picks = {id}};
}

static bool is_due(const experiment *run, const study *by) {
    return !by->when || read_as_seat(run->board.game, by->when, run->seat);
}

/* With no study to go by, things are what a player would look up: cards, and what a codex lists. */
static bool is_notable(const faro_content *content, faro_id id) {
    const kind *of = kind_at(content, faro_definition_kind(content, id));
    return of->codex && of != content->core.player;
}

static void offer_picks(experiment *run, int study_index) {
    faro_game *game = run->board.game;
    bool has_list = lab_study(run->work, study_index)->things;
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    for (int i = 0; i < count; i++) {
        faro_id id = picked_definition(game, &moves[i]);
        faro_value index = offer_of(run, study_index, id);
        if (id && (has_list ? run->desk->is_listed[index] : is_notable(game->content, id))) {
            offer(run, index);
        }
    }
}

static void offer_listed(experiment *run, int study_index) {
    bench *desk = run->desk;
    const study *by = lab_study(run->work, study_index);
    read_definitions(run->board.game, by->things, run->seat, &desk->store, &desk->ids);
    run->has_declared_thing |= desk->ids.count > 0;
    memset(&desk->is_listed[offer_of(run, study_index, 0)], 0,
           (size_t)run->of->content->names.counts[FARO_DEFINITION]);
    for (int i = 0; i < desk->ids.count; i++) {
        faro_move move = treatment(by, LIST(desk->ids, faro_value)[i]);
        faro_value index = offer_of(run, study_index, move.picks[0]);
        desk->is_listed[index] = true;
        if (move.id && faro_game_is_legal(run->board.game, &move)) {
            offer(run, index);
        }
    }
}

static void seek_things(experiment *run) {
    for (int i = 0; i < run->work->studies.count; i++) {
        const study *by = lab_study(run->work, i);
        if (by->things && !run->desk->is_due[i] && is_due(run, by)) {
            run->desk->is_due[i] = true;
            offer_listed(run, i);
        }
        bool is_on = by->things ? run->desk->is_due[i] : !run->has_declared_thing;
        if (is_on && !by->give && !by->withhold) {
            offer_picks(run, i);
        }
    }
}

/* Until now the game has been the plain one, move for move. Returns whether it made a move. */
static bool treat(experiment *run) {
    const thing *about = &LIST(run->work->things, thing)[run->task.thing];
    const study *by = lab_study(run->work, about->study);
    run->is_treated = is_due(run, by);
    faro_move move = treatment(by, about->definition);
    if (run->is_treated && !move.id) {
        run->avoided = about->definition;
    } else if (run->is_treated && board_apply(&run->board, &move) != FARO_OK) {
        run->fault = faro_game_error(run->board.game);
    }
    return run->is_treated && move.id;
}

static bool picks(const faro_game *game, const faro_move *move, faro_id id) {
    return picked_definition(game, move) == id;
}

/* ---- Endless turns ---- */

static bool probe_on(const experiment *run, board *at) {
    uint64_t roll = hash_combine(run->seed, (uint64_t)faro_game_move_count(at->game));
    faro_bot *prober = run->tools->probers[roll & 1];
    faro_bot_reset(prober, roll, 0);
    return turn_goes_on(at, prober);
}

/* It is tried in a fork, so that the game goes on as if nobody had asked. */
static void probe(experiment *run) {
    board trial = run->board;
    trial.game = run->tools->probe;
    trial.recorder = NULL;
    faro_game_fork(trial.game, run->board.game);
    if (!probe_on(run, &trial)) {
        return;
    }
    faro_id parts[LOOP_MOVES];
    run->endless = trial.turn;
    run->head.sizes[MISHAP_ENDLESS] = turn_parts(&trial.turn, parts);
    run->head.causes[MISHAP_ENDLESS] = parts[0];
    if (run->end == REPLAY_TO_ENDLESS_TURN) {
        (void)probe_on(run, &run->board);
    }
}

static void watch_turn(experiment *run) {
    bool begins = turn_begins(&run->board);
    int moves = run->board.turn.moves;
    if (begins && run->in_encounter) {
        last_meeting(run)->turns += FARO_ONE;
    }
    bool is_sampled =
        begins && hash_combine(run->seed, (uint64_t)++run->turns_begun) % PROBED_TURNS == 0;
    if ((is_sampled || moves == LONG_TURN || moves >= ENDLESS_MOVES) &&
        !run->head.causes[MISHAP_ENDLESS] && passing_move(run->board.game)) {
        probe(run);
    }
}

/* ---- The game ---- */

static const faro_move *choose(experiment *run) {
    faro_game *game = run->board.game;
    int seat = faro_game_seat(game);
    if (!game->state.choice) {
        /* Whoever has found an endless turn still has to end it some time. */
        const faro_move *pass = run->board.turn.moves >= ENDLESS_MOVES ? passing_move(game) : NULL;
        if (pass) {
            return pass;
        }
        if (run->avoided && seat == run->seat) {
            (void)hide_moves(game, picks, run->avoided);
        }
    }
    return faro_bot_choose(run->tools->bots[seat], game);
}

static bool has_found_its_end(const experiment *run) {
    return run->end == REPLAY_TO_ENDLESS_TURN && run->head.causes[MISHAP_ENDLESS];
}

static void take_decision(experiment *run) {
    faro_game *game = run->board.game;
    if (!game->state.choice) {
        bool is_studied = faro_game_seat(game) == run->seat;
        if (is_studied && run->task.thing != NO_THING && !run->is_treated && treat(run)) {
            return;
        }
        if (is_studied && run->seeks_things) {
            seek_things(run);
        }
        watch_turn(run);
    }
    if (has_found_its_end(run)) {
        return;
    }
    const faro_move *move = choose(run);
    if (!move) {
        run->fault = "the game is not over, but it lists no move that the bot can take";
    } else if (board_apply(&run->board, move) != FARO_OK) {
        run->fault = faro_game_error(game);
    } else if (run->takes_notes) {
        note_encounter(run);
    }
}

/* A game that goes on too long is played to the limit, but its replay is cut short. */
static bool is_recorded_enough(experiment *run) {
    int moves = faro_game_move_count(run->board.game);
    if (!run->board.recorder ||
        (moves < MOST_RECORDED_MOVES && moves < faro_move_limit(run->of->content))) {
        return false;
    }
    faro_game_fork(run->tools->game, run->board.game);
    run->board.game = run->tools->game;
    run->board.recorder = NULL;
    return true;
}

static bool play_on(experiment *run) {
    bench *desk = run->desk;
    for (int made = 0; !run->fault && !run->board.game->state.over && !has_found_its_end(run);
         made++) {
        bool is_slow = run->tools->bots[faro_game_seat(run->board.game)]->search;
        if (desk->may_go_on && (is_slow || made % POLLED_MOVES == POLLED_MOVES - 1) &&
            !desk->may_go_on(desk->user)) {
            return false;
        }
        if (!is_recorded_enough(run)) {
            take_decision(run);
        }
    }
    return true;
}

static experiment begin(bench *desk, job task, faro_game *game) {
    const lab *work = desk->work;
    const version *of = &work->versions[task.version];
    experiment run = {.desk = desk,
                      .work = work,
                      .of = of,
                      .tools = &desk->equipment[task.version],
                      .task = task,
                      .seed = work->options->seed + (uint64_t)task.game,
                      .seat = lab_seat(work, task.game),
                      .board = {.game = game, .reads = &of->reads}};
    for (int seat = 0; seat < work->seat_count; seat++) {
        faro_bot_reset(run.tools->bots[seat], run.seed, seat);
    }
    const option_list *start = &of->starts[task.game % work->combinations];
    if ((start->size ? game_start_with(game, of->scenario, run.seed, start, 0)
                     : faro_game_start(game, of->scenario, run.seed)) != FARO_OK) {
        run.fault = faro_game_error(game);
    }
    return run;
}

/* ---- The outcome ---- */

static void add_cells(bench *desk, const void *cells, int count) {
    for (int i = 0; i < count; i++) {
        store_append(&desk->store, &desk->cells, (const faro_value *)cells + i, sizeof(faro_value));
    }
}

static faro_number score_of(const experiment *run, int seat) {
    faro_game *game = run->board.game;
    switch (run->of->scoring) {
    case SCORE_BY_WINS:
        return game->state.winners == 1U << seat ? FARO_ONE : 0;
    case SCORE_BY_EVALUATION:
        return evaluation_score(game, evaluation_of(game), seat);
    default:
        return read_metric(game, &run->of->reads.score, seat);
    }
}

static void add_result(const experiment *run) {
    faro_game *game = run->board.game;
    bool is_skipped = run->task.thing != NO_THING && !run->is_treated;
    bool counts = !run->fault && !is_skipped;
    const faro_value first[] = {run->fault ? GAME_FAULTED
                                           : (is_skipped ? GAME_SKIPPED : GAME_ENDED),
                                counts ? game->state.winners : 0,
                                counts ? read_metric(game, &run->of->reads.stage, run->seat) : 0};
    add_cells(run->desk, first, COUNT_OF(first));
    for (int i = -run->work->seat_count; i < run->of->metric_count; i++) {
        faro_number value = !counts ? 0
                            : i < 0 ? score_of(run, i + run->work->seat_count)
                                    : faro_game_metric(game, i);
        add_cells(run->desk, &value, 1);
    }
}

/* Faults have one cause if they pass the same limit and blame the same definitions. */
static faro_value cause_of_fault(const experiment *run) {
    const faro_game *game = run->board.game;
    int culprits = strchr(run->fault, ';') ? game->culprit_count : 0;
    uint64_t hash = hash_text(run->fault, strcspn(run->fault, ";"));
    for (int i = 0; i < culprits; i++) {
        hash += hash_scramble((uint64_t)game->culprits[i]);
    }
    return (faro_value)((hash >> 33 | 1) << 32) + (culprits ? game->culprits[0] : 0);
}

static void add_outcome(experiment *run) {
    bench *desk = run->desk;
    if (run->fault) {
        run->head.causes[MISHAP_FAULT] = cause_of_fault(run);
        run->head.sizes[MISHAP_FAULT] = faro_game_move_count(run->board.game);
        desk->meetings.count = 0;
    } else if (run->in_encounter) {
        last_meeting(run)->is_defeat = !(run->board.game->state.winners >> run->seat & 1);
    }
    run->head.meeting_count = desk->meetings.count;
    run->head.offer_count = desk->offers.count;
    add_cells(desk, &run->head, HEAD_CELLS);
    add_result(run);
    add_cells(desk, desk->meetings.items, desk->meetings.count * MEETING_CELLS);
    add_cells(desk, desk->offers.items, desk->offers.count);
}

static void clear_notes(bench *desk) {
    for (int i = 0; i < desk->offers.count; i++) {
        desk->is_offered[LIST(desk->offers, faro_value)[i]] = false;
    }
    memset(desk->is_due, 0, (size_t)desk->work->studies.count);
    desk->offers.count = 0;
    desk->meetings.count = 0;
}

bool experiment_play(bench *desk, job task) {
    if (!equip(desk, task.version)) {
        return false;
    }
    clear_notes(desk);
    experiment run = begin(desk, task, desk->equipment[task.version].game);
    run.seeks_things = task.thing == NO_THING && task.version == 0;
    run.takes_notes = task.thing == NO_THING && run.of->reads.encounter;
    if (run.takes_notes && !run.fault) {
        run.damage = read_as_seat(run.board.game, run.of->reads.damage, run.seat);
        note_encounter(&run);
    }
    if (!play_on(&run)) {
        return false;
    }
    add_outcome(&run);
    return !desk->store.out_of_memory;
}

faro_status experiment_record(bench *desk, job task, replay_end end, const char *path,
                              retelling *told) {
    faro_report *report = desk->work->report;
    faro_game *game = equip(desk, task.version)
                          ? faro_game_create(desk->work->versions[task.version].content, NULL)
                          : NULL;
    if (!game) {
        return FARO_NO_MEMORY;
    }
    experiment run = begin(desk, task, game);
    run.end = end;
    faro_status status = FARO_OK;
    *told = (retelling){.has_replay = !run.fault};
    if (told->has_replay) {
        faro_recorder *recorder = faro_recorder_create(game, path, report);
        run.board.recorder = recorder;
        status = recorder && play_on(&run) ? FARO_OK : FARO_BAD_INPUT;
        status = faro_recorder_finish(recorder, report) == FARO_OK ? status : FARO_BAD_INPUT;
    }
    told->turn = run.endless;
    told->fault = store_format(&desk->store, "%s", run.fault ? run.fault : "");
    faro_game_destroy(game);
    return desk->store.out_of_memory ? FARO_NO_MEMORY : status;
}
