#include "fuzz/oracles.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "core/entities.h"
#include "faro/fuzz.h"
#include "faro/record.h"
#include "faro/table.h"
#include "fuzz/workbench.h"
#include "sim/sight.h"
#include "support/game_reading.h"

/* A save may count two thousand million moves, serial numbers or arrivals, and no more. */
enum { MOVES = 6, WORN_OUT = 1999000000 };

void report_finding(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("FINDING: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputs("\n", stderr);
    va_end(arguments);
    abort();
}

static void require_characters(const char *what, const char *words, bool may_control) {
    for (const char *at = words; *at;) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &code);
        require(size > 0, "%s is not UTF-8: %s", what, words);
        require(may_control || code == '\n' || utf8proc_category(code) != UTF8PROC_CATEGORY_CC,
                "%s has the control character %d", what, code);
        at += size;
    }
}

void require_utf8(const char *what, const char *words) {
    require_characters(what, words, true);
}

void require_message(const char *what, const char *message) {
    require(*message, "%s is empty", what);
    require_characters(what, message, false);
}

/* As in: there is no 'x'; did you mean 'x'? */
static bool suggests_the_mistake(const char *message) {
    static const char JOINT[] = "'; did you mean '";
    const char *joint = strstr(message, JOINT);
    if (!joint) {
        return false;
    }
    const char *meant = joint + strlen(JOINT);
    size_t length = strcspn(meant, "'");
    return length && (size_t)(joint - message) > length && *(joint - length - 1) == '\'' &&
           !strncmp(joint - length, meant, length);
}

bool judge_report(faro_report *report, bool accepted) {
    bool is_verbose = faro_environment_get("FARO_FUZZ_VERBOSE") != NULL;
    for (int i = 0; i < faro_report_count(report); i++) {
        const faro_diagnostic *each = faro_report_get(report, i);
        if (is_verbose) {
            (void)fprintf(stderr, "%s\n", each->text);
        }
        require_message("a diagnostic", each->text);
        require(*each->message && strcmp(each->message, "out of memory") != 0,
                "a diagnostic names no cause: %s", each->text);
        require(!suggests_the_mistake(each->message), "a suggestion is no help: %s", each->text);
        require(!accepted || each->severity != FARO_ERROR, "it is accepted with an error: %s",
                each->text);
    }
    require(accepted || faro_report_error_count(report), "it is refused without an error");
    faro_report_destroy(report);
    return accepted;
}

faro_game *create_game(const faro_content *content) {
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    require(game, "out of memory");
    return game;
}

void play_on(faro_game *game, int moves, faro_rng *rng) {
    for (const faro_move *move; moves > 0 && (move = any_move(game, rng)); moves--) {
        (void)faro_game_apply(game, move);
    }
}

static const char *first_error(const faro_report *report) {
    for (int i = 0; i < faro_report_count(report); i++) {
        if (faro_report_get(report, i)->severity == FARO_ERROR) {
            return faro_report_get(report, i)->text;
        }
    }
    return "no error is given";
}

static int count_entities(const faro_game *game) {
    int count = 0;
    for (int index = 1; index < game->state.entity_top; index++) {
        count += entity_exists(&game->entities[index]);
    }
    return count;
}

static void require_same_after_saving(faro_game *game, faro_game *copy) {
    const state *now = &game->state;
    if (now->move_count > WORN_OUT || now->serial > WORN_OUT || now->clock > WORN_OUT) {
        return;
    }
    faro_report *report = workbench_report();
    char *saved = faro_game_save(game, report);
    require(saved, "the game cannot be saved: %s", first_error(report));
    require(faro_game_load(copy, saved, strlen(saved), report) == FARO_OK,
            "the game's own save is refused: %s", first_error(report));
    /* A fault ends a game in the middle of a move, whose queue is not saved. What was skipped for
     * want of room comes back once there is some. */
    bool may_differ = now->faulted || count_entities(copy) > count_entities(game);
    require(may_differ || faro_game_hash(copy) == faro_game_hash(game),
            "the game's own save loads to another hash");
    faro_free(saved);
    judge_report(report, true);
}

static void read_widgets(const faro_game *game) {
    const faro_content *content = faro_game_content(game);
    faro_text words;
    for (faro_id table = 1; table <= faro_count(content, FARO_TABLE); table++) {
        const faro_widget *widget = NULL;
        for (int i = 0; (widget = faro_table_widget(content, table, i)); i++) {
            if (faro_widget_read(game, widget, 0, 0, &words)) {
                require_utf8("a widget's text", words.text);
            }
            faro_widget_explain(game, widget, 0, 0, &words);
        }
    }
}

static void examine_position(faro_game *game, faro_game *copy) {
    uint64_t hash = faro_game_hash(game);
    (void)read_everything(game);
    (void)sight_take(game, 0, SIGHT_PLAIN, NULL);
    read_widgets(game);
    require(faro_game_hash(game) == hash, "reading the game changes it");
    require(faro_game_fork_for_seat(copy, game, 0, hash) == FARO_OK, "it has no fork for a seat");
    faro_game_fork(copy, game);
    require(faro_game_hash(copy) == hash, "a fork has another hash");
    require_same_after_saving(game, copy);
}

static void require_no_violation(const faro_checker *checker) {
    const faro_violation *found = faro_checker_violation(checker);
    require(!found, "the check \"%s\" fails: %s", faro_check_name(found->check), found->message);
}

void exercise_game(faro_game *game) {
    const faro_checker_options options = {FARO_CHECK_BIT(FARO_CHECK_ZONES) |
                                          FARO_CHECK_BIT(FARO_CHECK_REFUSALS)};
    faro_checker *checker = faro_checker_create(faro_game_content(game), &options);
    faro_game *copy = create_game(faro_game_content(game));
    faro_rng rng = faro_rng_stream(faro_game_hash(game), "exercise");
    (void)faro_checker_begin(checker, game);
    require_no_violation(checker);
    examine_position(game, copy);
    int made = 0;
    for (const faro_move *move; made < MOVES && (move = any_move(game, &rng)); made++) {
        require(faro_checker_apply(checker, move) != FARO_REFUSED, "a listed move is refused: %s",
                faro_game_error(game));
        require_no_violation(checker);
    }
    if (made) {
        examine_position(game, copy);
    }
    faro_game_destroy(copy);
    faro_checker_destroy(checker);
}

bool exercise_content(faro_content *content, const char *scenario_name, uint64_t seed) {
    if (!content) {
        return false;
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        faro_text words;
        faro_definition_describe_level(content, id, 2, &words);
        require_utf8("a description", words.text);
        require_utf8("a title", faro_title(content, FARO_DEFINITION, id));
    }
    uint64_t count = (uint64_t)faro_count(content, FARO_SCENARIO);
    if (count) {
        faro_game *game = create_game(content);
        faro_id named = scenario_name ? faro_find(content, FARO_SCENARIO, scenario_name) : 0;
        if (faro_game_start(game, named ? named : (faro_id)(1 + seed % count), seed) != FARO_OK) {
            require_message("a fault", faro_game_error(game));
        }
        exercise_game(game);
        faro_game_destroy(game);
    }
    faro_content_destroy(content);
    return true;
}
