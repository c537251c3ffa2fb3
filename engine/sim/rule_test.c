/* Running rule tests. */
#include "content/rule_test.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "core/expression.h"
#include "core/fault.h"
#include "core/game.h"
#include "core/invariants.h"
#include "faro/record.h"
#include "faro/sim.h"
#include "sim/suite.h"

enum { VALUE_TEXT_SIZE = 400 };

typedef struct trial {
    faro_game *game;
    faro_report *report;
    int64_t *heard;   /* by signal */
    bool *was_broken; /* by invariant */
    bool passed;
} trial;

static void count_signal(const faro_game *game, const faro_event *event, void *user) {
    (void)game;
    ((trial *)user)->heard[event->signal]++;
}

static void miss(trial *run, location where, const char *format, ...) PRINTF_LIKE(3, 4);

static void miss(trial *run, location where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(run->report, FARO_ERROR, where, format, arguments);
    va_end(arguments);
    run->passed = false;
}

/* A test may arrange any position, so only what a move breaks is a miss. `move` is NULL after
 * anything else. */
static void check_invariants(trial *run, const test_step *move) {
    char text[ERROR_SIZE];
    const invariant *broken = NULL;
    while ((broken = invariants_next_broken(run->game, broken, text, sizeof text))) {
        if (move && !run->was_broken[broken->entry.id]) {
            miss(run, move->where, "after \"%s\", %s; it is declared at %s:%d", move->text, text,
                 broken->entry.file, broken->entry.line);
        }
        run->was_broken[broken->entry.id] = true;
    }
}

/* Each of the next four returns whether the test can go on. */
static bool run_script(trial *run, const script *code, location where) {
    const faro_game *game = run->game;
    if (game->state.over || game->state.choice) {
        miss(run, where, "actions cannot be run now: %s",
             game->state.over ? "the game is over" : "a choice is waiting");
        return false;
    }
    if (game_run_scripts(run->game, &code, code != NULL) != FARO_OK) {
        miss(run, where, "this faults: %s", faro_game_error(game));
        return false;
    }
    check_invariants(run, NULL);
    return true;
}

static faro_status apply_text(faro_game *game, const char *text) {
    faro_move move;
    faro_status status = faro_move_parse(game, text, &move);
    return status == FARO_OK ? faro_game_apply(game, &move) : status;
}

static const char *outcome_name(faro_status status) {
    return status == FARO_OK ? "is accepted" : status == FARO_FAULT ? "faults" : "is refused";
}

static bool make_move(trial *run, const test_step *step, faro_status wanted) {
    uint64_t before = faro_game_hash(run->game);
    faro_status status = apply_text(run->game, step->text);
    const char *reason = status == FARO_OK ? "" : faro_game_error(run->game);
    if (status != wanted) {
        miss(run, step->where, "expected a move that %s, but \"%s\" %s%s%s", outcome_name(wanted),
             step->text, outcome_name(status), *reason ? ": " : "", reason);
        return false;
    }
    for (int i = 0; i < step->phrase_count; i++) {
        if (!strstr(reason, step->phrases[i])) {
            miss(run, step->where, "expected a reason with \"%s\", but it is: %s", step->phrases[i],
                 reason);
        }
    }
    if (status != FARO_OK && faro_game_hash(run->game) != before) {
        miss(run, step->where, "\"%s\" %s, yet it changed the game", step->text,
             outcome_name(status));
    }
    check_invariants(run, step);
    return true;
}

static bool reload(trial *run, location where) {
    uint64_t before = faro_game_hash(run->game);
    char *text = faro_game_save(run->game, run->report);
    /* Loading in the middle of a choice plays some moves again, and those have been counted. */
    faro_game_unsubscribe(run->game, count_signal, run);
    bool loaded = text && faro_game_load(run->game, text, strlen(text), run->report) == FARO_OK;
    (void)faro_game_subscribe(run->game, 0, count_signal, run);
    faro_free(text);
    if (!loaded || faro_game_hash(run->game) != before) {
        miss(run, where, "the game is not the same after a save and a load");
    }
    return loaded;
}

static int occurrences(const faro_game *game, faro_value list, faro_value item) {
    int count = 0;
    for (int i = 0; i < list_count(list); i++) {
        count += list_items(game, list)[i] == item;
    }
    return count;
}

static bool same_items(const faro_game *game, faro_value left, faro_value right, bool unordered) {
    bool same = list_count(left) == list_count(right);
    for (int i = 0; same && i < list_count(left); i++) {
        faro_value item = list_items(game, left)[i];
        same = unordered ? occurrences(game, left, item) == occurrences(game, right, item)
                         : item == list_items(game, right)[i];
    }
    return same;
}

/* A read that was cut short gives a value that means nothing, whether or not it is the expected
 * one. */
static bool was_read(trial *run, const test_step *step, const char *what) {
    if (faulted(run->game)) {
        const char *reason = faro_game_error(run->game);
        miss(run, step->where, "%s cannot be checked: %s", what,
             *reason ? reason : "working it out passes a limit");
    }
    return !faulted(run->game);
}

/* In a run, a card's id names the one in the deck, where its copy in the fight was likely meant.
 * Returns whether it wrote of such a name. */
static bool explain_name(const expression *code, scope *in, char text[VALUE_TEXT_SIZE]) {
    const faro_game *game = in->game;
    if (code->op == OP_REQUIRED && code->constant) {
        const entity *oldest = entity_at(game, evaluate(code->operands[0], in));
        for (uint16_t index = 1; oldest->place && index < game->state.entity_top; index++) {
            const entity *each = &game->entities[index];
            if (entity_exists(each) && each->definition == oldest->definition && each->place &&
                each->place != oldest->place) {
                const place_rule *places = game->content->places;
                const char *elsewhere = places[each->place].zone->entry.name;
                const char *name = entity_definition(game, oldest)->entry.name;
                (void)snprintf(text, VALUE_TEXT_SIZE,
                               "; \"%s\" means the oldest, which is in \"%s\"; for another, write "
                               "\"first(%s where it == %s)\"",
                               name, places[oldest->place].zone->entry.name, elsewhere, name);
                return true;
            }
        }
        return false;
    }
    for (int i = 0; i < code->count; i++) {
        if (explain_name(code->operands[i], in, text)) {
            return true;
        }
    }
    return false;
}

static void check_equal(trial *run, const test_step *step, scope *in) {
    faro_value actual = evaluate(step->actual, in);
    faro_value expected = evaluate(step->expected, in);
    if (!was_read(run, step, step->text)) {
        return;
    }
    faro_type type = public_type(step->actual->type);
    if (type & FARO_TYPE_LIST ? same_items(run->game, actual, expected, step->unordered)
                              : actual == expected) {
        return;
    }
    char texts[2][VALUE_TEXT_SIZE];
    char note[VALUE_TEXT_SIZE] = "";
    (void)explain_name(step->actual, in, note);
    miss(run, step->where, "expected %s to be %s%s, but it is %s%s", step->text,
         faro_value_format(run->game, type, expected, texts[0], VALUE_TEXT_SIZE),
         step->unordered ? " in any order" : "",
         faro_value_format(run->game, type, actual, texts[1], VALUE_TEXT_SIZE), note);
}

static void check_description(trial *run, const test_step *step, scope *in) {
    faro_entity described = evaluate(step->actual, in);
    faro_entity target = step->expected ? evaluate(step->expected, in) : 0;
    if (!was_read(run, step, "the description")) {
        return;
    }
    faro_text text;
    faro_game_describe(run->game, described, target, &text);
    if (strcmp(text.text, step->text) != 0) {
        char note[VALUE_TEXT_SIZE] = "";
        (void)explain_name(step->actual, in, note);
        miss(run, step->where, "expected the text \"%s\", but it is \"%s\"%s", step->text,
             text.text, note);
    }
}

static void check_flag(trial *run, const test_step *step, bool actual, const char *what) {
    if (actual != (step->number != 0)) {
        miss(run, step->where, "expected %s %s", what,
             actual ? "to be false, but it is true" : "to be true, but it is false");
    }
}

static const char *seats_text(uint64_t seats, char text[3 * FARO_MAX_SEATS + 1]) {
    size_t length = 0;
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        if (seats >> seat & 1) {
            text[length++] = (char)('0' + seat);
            text[length++] = ',';
            text[length++] = ' ';
        }
    }
    text[length ? length - 2 : 0] = '\0';
    return text;
}

static void check(trial *run, const test_step *step, scope *in) {
    const faro_game *game = run->game;
    char texts[2][3 * FARO_MAX_SEATS + 1];
    if (step->type == TEST_EQUAL) {
        check_equal(run, step, in);
    } else if (step->type == TEST_DESCRIBE) {
        check_description(run, step, in);
    } else if (step->type == TEST_OVER) {
        check_flag(run, step, faro_game_result(game).over, "\"over\"");
    } else if (step->type == TEST_CHOOSING) {
        check_flag(run, step, faro_game_decision(game).is_choice, "\"choosing\"");
    } else if (step->type == TEST_SIGNALS && run->heard[step->id] != step->number) {
        miss(run, step->where,
             "expected the signal \"%s\" %" PRId64 " times, but it came %" PRId64 " times",
             faro_name(game->content, FARO_SIGNAL, step->id), step->number, run->heard[step->id]);
    } else if (step->type == TEST_WINNERS && faro_game_result(game).winners != step->number) {
        miss(run, step->where, "expected the winners [%s], but they are [%s]",
             seats_text((uint64_t)step->number, texts[0]),
             seats_text(faro_game_result(game).winners, texts[1]));
    } else if (step->type == TEST_SEAT && faro_game_seat(game) != step->number) {
        miss(run, step->where, "expected seat %" PRId64 " to move, but it is %d", step->number,
             faro_game_seat(game));
    }
}

static bool run_step(trial *run, const test_step *step) {
    switch (step->type) {
    case TEST_RUN:
        return run_script(run, step->script, step->where);
    case TEST_MOVE:
        return make_move(run, step, FARO_OK);
    case TEST_REFUSED:
        return make_move(run, step, FARO_REFUSED);
    case TEST_FAULTS:
        return make_move(run, step, FARO_FAULT);
    case TEST_RELOAD:
        return reload(run, step->where);
    default: {
        run->game->error[0] = '\0';
        reading before = reading_begin(run->game);
        scope in = scope_of(run->game, player_of_seat(run->game, 0));
        check(run, step, &in);
        reading_end(run->game, before);
        return true;
    }
    }
}

/* The recorded hashes are not compared: they may well be those of the bug that the test is about.
 */
static bool follow_replay(trial *run, const rule_test *test, faro_replay *replay) {
    const faro_replay_info *info = faro_replay_get_info(replay);
    int last = test->replay_step == WHOLE_REPLAY ? info->step_count : test->replay_step;
    if (info->ending == FARO_ENDS_DAMAGED) {
        miss(run, test->where, "%s:%d: %s", test->replay, info->last_line, info->problem->message);
        return false;
    }
    if (last > info->step_count) {
        miss(run, test->where, "%s ends at step %d, so it has no step %d", test->replay,
             info->step_count, last);
        return false;
    }
    if (faro_replay_play(replay, 0, run->game, NULL) == FARO_NOT_PLAYED) {
        (void)faro_replay_play(replay, 0, run->game, run->report);
        miss(run, test->where, "the game of %s cannot be started", test->replay);
        return false;
    }
    for (int number = 1; number <= last; number++) {
        const faro_replay_step *recorded = faro_replay_get_step(replay, number);
        faro_move move;
        faro_status status = golden_find_move(replay, number, run->game, &move)
                                 ? faro_game_apply(run->game, &move)
                                 : FARO_REFUSED;
        if (status != FARO_OK) {
            miss(run, test->where, "step %d of %s (%s) %s: %s", number, test->replay,
                 recorded->move, outcome_name(status), faro_game_error(run->game));
            return false;
        }
    }
    check_invariants(run, NULL);
    return true;
}

static bool start_from_replay(trial *run, const rule_test *test) {
    const faro_content *content = faro_game_content(run->game);
    /* That the packs have changed since is no news here. */
    faro_report *said = report_create(faro_content_host(content));
    faro_replay *replay = said ? faro_replay_open(content, test->replay, said) : NULL;
    if (!said) {
        report_out_of_memory(run->report);
    }
    if (!replay) {
        miss(run, test->where, "the replay that this test starts from cannot be read");
        report_merge(run->report, said);
    }
    bool started = replay && follow_replay(run, test, replay);
    faro_replay_destroy(replay);
    faro_report_destroy(said);
    return started;
}

static bool start(trial *run, const rule_test *test) {
    if (test->replay) {
        return start_from_replay(run, test);
    }
    if (game_start_with(run->game, test->scenario, test->seed, &test->options, 0) != FARO_OK) {
        miss(run, test->where, "the scenario faults: %s", faro_game_error(run->game));
        return false;
    }
    return true;
}

static void run_test(trial *run, const rule_test *test) {
    if (!start(run, test)) {
        return;
    }
    if (test->position && !run_script(run, test->position, test->where)) {
        return;
    }
    (void)faro_game_subscribe(run->game, 0, count_signal, run);
    for (int i = 0; i < test->step_count && run_step(run, &test->steps[i]); i++) {
    }
}

static const rule_test *test_at(const faro_content *content, int index) {
    static const rule_test NONE = {.name = "", .where = {.file = ""}};
    return index >= 0 && index < content->test_count ? &content->tests[index] : &NONE;
}

int faro_test_count(const faro_content *content) {
    return content->test_count;
}

const char *faro_test_name(const faro_content *content, int index) {
    return test_at(content, index)->name;
}

const char *faro_test_file(const faro_content *content, int index) {
    return test_at(content, index)->where.file;
}

bool faro_test_run(const faro_content *content, int index, faro_report *report) {
    return faro_test_run_covered(content, index, NULL, report);
}

bool faro_test_run_covered(const faro_content *content, int index, faro_coverage *coverage,
                           faro_report *report) {
    trial run = {.game = faro_game_create(content, &(faro_game_options){.events = true}),
                 .report = report,
                 .heard = memory_allocate(faro_content_host(content),
                                          (size_t)faro_count(content, FARO_SIGNAL) + 1,
                                          sizeof(int64_t))};
    run.was_broken = memory_allocate(faro_content_host(content),
                                     (size_t)faro_count(content, FARO_INVARIANT) + 1, sizeof(bool));
    run.passed = run.game && run.heard && run.was_broken;
    if (run.passed) {
        (void)faro_coverage_watch(coverage, run.game);
        run_test(&run, test_at(content, index));
    } else {
        report_out_of_memory(report);
    }
    faro_free(run.was_broken);
    faro_free(run.heard);
    faro_game_destroy(run.game);
    return run.passed;
}
