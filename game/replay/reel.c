#include "replay/reel.h"

#include "faro/recording.h"
#include "faro/tr.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A keyframe takes as much memory as a game, so a short replay has few. */
enum { LEAST_SPACING = 256, LEAST_NEAR_SPACING = 64 };

static void add_problem(reel *film, const char *text, int line) {
    size_t length = strlen(film->problem);
    (void)snprintf(film->problem + length, sizeof film->problem - length, "%s%s",
                   length > 0 ? "\n" : "", text);
    film->problem_line = length > 0 ? film->problem_line : line;
}

/* Destroys the report. */
static void add_problems(reel *film, faro_report *report) {
    for (int i = 0; report != NULL && i < faro_report_count(report); i++) {
        add_problem(film, faro_report_get(report, i)->text, faro_report_get(report, i)->line);
    }
    faro_report_destroy(report);
}

static void note_mark(reel *film, int step) {
    reel_mark here = {step, faro_game_progress(film->head), faro_game_decision(film->head).scene};
    const reel_mark *last = step > 0 ? &film->marks[film->mark_count - 1] : NULL;
    if (last == NULL ||
        (film->progress_title != NULL ? here.progress != last->progress
                                      : here.scene != last->scene && here.scene != 0)) {
        film->marks[film->mark_count++] = here;
    }
}

static int spacing_for(int steps, int least) {
    return steps / MAX_KEYFRAMES + 1 > least ? steps / MAX_KEYFRAMES + 1 : least;
}

/* Keeps the game if the next keyframe is due at this step. Returns false if memory runs out. */
static bool offer_keyframe(keyframes *kept, const faro_game *game, int step) {
    if (step != kept->first + kept->count * kept->spacing) {
        return true;
    }
    faro_game **next = &kept->games[kept->count];
    *next = *next != NULL ? *next : faro_game_create(faro_game_content(game), NULL);
    if (*next != NULL) {
        faro_game_fork(*next, game);
        kept->count++;
    }
    return *next != NULL;
}

/* Makes `game` the last keyframe that is not after the step, and returns its step. */
static int restore_keyframe(const keyframes *kept, faro_game *game, int step) {
    int index = (step - kept->first) / kept->spacing;
    index = index < kept->count ? index : kept->count - 1;
    faro_game_fork(game, kept->games[index]);
    return kept->first + index * kept->spacing;
}

/* Returns false if memory runs out. */
static bool note_step(reel *film, int step) {
    film->length = step;
    note_mark(film, step);
    return offer_keyframe(&film->whole, film->head, step);
}

/* A set-up that has come out otherwise can still be looked at. */
static bool play_through(reel *film) {
    for (int step = 0; step <= film->recorded_length; step++) {
        faro_report *report = faro_report_create();
        faro_playback played = faro_replay_play(film->replay, step, film->head, report);
        bool is_shown =
            played == FARO_PLAYED_AS_RECORDED || (step == 0 && played != FARO_NOT_PLAYED);
        if (is_shown && !note_step(film, step)) {
            faro_report_destroy(report);
            add_problem(film, TR("Out of memory."), 0);
            return false;
        }
        if (played != FARO_PLAYED_AS_RECORDED) {
            add_problems(film, report);
            film->problem_line = faro_replay_get_step(film->replay, step)->line;
            return step > 0 || is_shown;
        }
        faro_report_destroy(report);
    }
    const faro_diagnostic *ending = faro_replay_get_info(film->replay)->problem;
    if (ending != NULL) {
        add_problem(film, ending->text, ending->line);
    }
    return true;
}

bool reel_open(reel *film, const faro_content *content, const char *path) {
    faro_report *report = faro_report_create();
    *film = (reel){.replay = faro_replay_open(content, path, report)};
    if (film->replay == NULL) {
        add_problems(film, report);
        return false;
    }
    faro_report_destroy(report);
    const faro_replay_info *info = faro_replay_get_info(film->replay);
    film->progress_title = faro_scenario_progress_title(content, info->scenario);
    film->recorded_length = info->step_count;
    film->whole.spacing = spacing_for(info->step_count, LEAST_SPACING);
    film->nearby.spacing = spacing_for(film->whole.spacing, LEAST_NEAR_SPACING);
    film->marks = calloc((size_t)info->step_count + 1, sizeof *film->marks);
    film->head = faro_game_create(content, NULL);
    if (film->marks == NULL || film->head == NULL) {
        add_problem(film, TR("Out of memory."), 0);
        return false;
    }
    return play_through(film);
}

void reel_close(reel *film) {
    for (int i = 0; i < MAX_KEYFRAMES; i++) {
        faro_game_destroy(film->whole.games[i]);
        faro_game_destroy(film->nearby.games[i]);
    }
    faro_game_destroy(film->head);
    faro_replay_destroy(film->replay);
    free(film->marks);
}

/* These steps have been checked once, so no hash is compared. Without the memory for nearby
 * keyframes it only takes longer. */
void reel_seek(reel *film, int step, faro_game *game) {
    keyframes *nearby = &film->nearby;
    int first = step - step % film->whole.spacing;
    nearby->count = nearby->first == first ? nearby->count : 0;
    nearby->first = first;
    int at = restore_keyframe(nearby->count > 0 ? nearby : &film->whole, film->head, step);
    for (; at < step; at++) {
        faro_move move;
        (void)offer_keyframe(nearby, film->head, at);
        if (faro_replay_move(film->replay, at + 1, film->head, &move) == FARO_OK) {
            (void)faro_game_apply(film->head, &move);
        }
    }
    faro_game_fork(game, film->head);
}

int reel_mark_at(const reel *film, int step) {
    int low = 0;
    for (int high = film->mark_count; high - low > 1;) {
        int middle = low + (high - low) / 2;
        *(film->marks[middle].step > step ? &high : &low) = middle;
    }
    return low;
}

void reel_name_mark(const reel *film, int index, char *text, size_t size) {
    const reel_mark *mark = &film->marks[index];
    char number[FARO_NUMBER_TEXT_SIZE];
    if (film->progress_title != NULL) {
        (void)snprintf(text, size, "%s %s", film->progress_title,
                       faro_number_format(mark->progress, number));
    } else {
        (void)snprintf(text, size, "%s",
                       faro_title(faro_game_content(film->head), FARO_SCENE, mark->scene));
    }
}
