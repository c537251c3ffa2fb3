#include "replay/reel.h"

#include "faro/recording.h"
#include "faro/tr.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SPACING = 256 };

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

/* Returns false if memory runs out. */
static bool note_step(reel *film, int step) {
    film->length = step;
    note_mark(film, step);
    if (step % film->spacing != 0) {
        return true;
    }
    faro_game *keyframe = faro_game_create(faro_game_content(film->head), NULL);
    film->keyframes[step / film->spacing] = keyframe;
    if (keyframe != NULL) {
        faro_game_fork(keyframe, film->head);
    }
    return keyframe != NULL;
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
    film->spacing = info->step_count / MAX_KEYFRAMES + 1;
    film->spacing = film->spacing > LEAST_SPACING ? film->spacing : LEAST_SPACING;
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
        faro_game_destroy(film->keyframes[i]);
    }
    faro_game_destroy(film->head);
    faro_replay_destroy(film->replay);
    free(film->marks);
}

void reel_seek(reel *film, int step, faro_game *game) {
    faro_game_fork(film->head, film->keyframes[step / film->spacing]);
    for (int next = step - step % film->spacing + 1; next <= step; next++) {
        (void)faro_replay_play(film->replay, next, film->head, NULL);
    }
    faro_game_fork(game, film->head);
}

int reel_mark_at(const reel *film, int step) {
    int index = film->mark_count - 1;
    while (index > 0 && film->marks[index].step > step) {
        index--;
    }
    return index;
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
