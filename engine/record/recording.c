/* One replay after another, for as long as a program is played. */
#include "faro/recording.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "faro/system.h"
#include "record/recorder.h"
#include "record/replay_folder.h"
#include "record/save.h"

struct faro_recording {
    const faro_host *host;
    char *first_path; /* NULL if no file was asked for */
    char *set_up_scene;
    bool keeps;
    faro_recorder *asked;
    faro_recorder *kept;    /* this, if there is no `asked` */
    output_file *kept_copy; /* or else this */
    char asked_path[REPLAY_PATH_SIZE];
    char kept_path[REPLAY_PATH_SIZE];
    bool is_worth_keeping; /* of the present replay, or else the last */
    bool has_failed;
};

faro_recording *faro_recording_create(const faro_recording_options *options) {
    faro_recording *recording = memory_allocate(options->host, 1, sizeof *recording);
    if (!recording) {
        return NULL;
    }
    recording->host = options->host;
    recording->keeps = options->keeps;
    recording->first_path = options->path ? memory_copy_text(options->host, options->path) : NULL;
    recording->set_up_scene =
        memory_copy_text(options->host, options->set_up_scene ? options->set_up_scene : "");
    if (!recording->set_up_scene || (options->path && !recording->first_path)) {
        faro_recording_destroy(recording);
        return NULL;
    }
    return recording;
}

void faro_recording_destroy(faro_recording *recording) {
    if (recording) {
        faro_recording_end(recording, NULL);
        faro_free(recording->first_path);
        faro_free(recording->set_up_scene);
        faro_free(recording);
    }
}

/* Play goes on without a kept replay, so its errors are only warnings. Destroys `trouble`. */
static void warn_of(faro_report *trouble, faro_report *report) {
    for (int i = 0; trouble && i < faro_report_count(trouble); i++) {
        const faro_diagnostic *each = faro_report_get(trouble, i);
        report_warning(report, (location){.file = each->file[0] ? each->file : NULL},
                       "no replay of this game is kept: %s", each->message);
    }
    faro_report_destroy(trouble);
}

static bool is_keeping(const faro_recording *recording) {
    return recording->kept || recording->kept_copy;
}

static void end_kept(faro_recording *recording, faro_report *report) {
    faro_report *trouble = report_create(recording->host);
    bool is_written = faro_recorder_finish(recording->kept, trouble ? trouble : report) == FARO_OK;
    if (recording->kept_copy) {
        is_written = finish_file(recording->kept_copy, recording->kept_path, &(json_writer){0},
                                 trouble) == FARO_OK;
    }
    recording->kept = NULL;
    recording->kept_copy = NULL;
    if (!is_written || !recording->is_worth_keeping) {
        (void)faro_file_remove(recording->kept_path);
        recording->kept_path[0] = '\0';
    }
    warn_of(trouble, recording->is_worth_keeping ? report : NULL);
}

void faro_recording_end(faro_recording *recording, faro_report *report) {
    recording->has_failed |= faro_recorder_finish(recording->asked, report) != FARO_OK;
    recording->asked = NULL;
    if (is_keeping(recording)) {
        end_kept(recording, report);
    }
}

static bool is_taken(const char *path) {
    return file_inspect(path).error == FILE_OK;
}

/* Returns false if the path is too long. */
static bool number_path(const char *first, char path[REPLAY_PATH_SIZE]) {
    const char *extension = strrchr(first, '.');
    if (!extension || strpbrk(extension, "/\\")) {
        extension = first + strlen(first);
    }
    int number = 2;
    int length = 0;
    do {
        length = snprintf(path, REPLAY_PATH_SIZE, "%.*s-%d%s", (int)(extension - first), first,
                          number++, extension);
    } while (length < REPLAY_PATH_SIZE && is_taken(path));
    return length < REPLAY_PATH_SIZE;
}

/* The replay of a loaded game replaces no file, since that may hold its earlier moves. */
static void begin_asked(faro_recording *recording, faro_game *game, faro_report *report) {
    const char *first = recording->first_path;
    char *path = recording->asked_path;
    bool fits = true;
    if (recording->is_worth_keeping || (!path[0] && game_was_loaded(game) && is_taken(first))) {
        fits = number_path(first, path);
    } else if (!path[0]) {
        fits = snprintf(path, REPLAY_PATH_SIZE, "%s", first) < REPLAY_PATH_SIZE;
    }
    if (fits) {
        recording->asked = faro_recorder_create(game, path, report);
    } else {
        report_error(report, (location){0}, "the path of the replay is too long");
        path[0] = '\0';
    }
    recording->has_failed |= !recording->asked;
}

static void begin_kept(faro_recording *recording, faro_game *game, faro_report *report) {
    faro_report *trouble = report_create(recording->host);
    if (!trouble) {
        report_warning(report, (location){0}, "no replay of this game is kept: out of memory");
        recording->kept_path[0] = '\0';
        return;
    }
    bool has_path = replay_folder_new_path(game, recording->kept_path, trouble);
    if (has_path && recording->asked) {
        recording->kept_copy = begin_file(recording->host, recording->kept_path, trouble);
        recorder_copy_to(recording->asked, recording->kept_copy);
    } else if (has_path) {
        recording->kept = faro_recorder_create(game, recording->kept_path, trouble);
    }
    if (!is_keeping(recording)) {
        recording->kept_path[0] = '\0';
    }
    warn_of(trouble, report);
}

faro_status faro_recording_begin(faro_recording *recording, faro_game *game, faro_report *report) {
    faro_recording_end(recording, report);
    if (recording->first_path) {
        begin_asked(recording, game, report);
    }
    if (recording->keeps) {
        begin_kept(recording, game, report);
    }
    recording->is_worth_keeping = false;
    return faro_recording_is_lacking(recording) ? FARO_BAD_INPUT : FARO_OK;
}

static bool is_being_set_up(const faro_recording *recording, const faro_game *game) {
    faro_id now = faro_game_decision(game).scene;
    return !faro_game_result(game).over &&
           !strcmp(faro_full_name(faro_game_content(game), FARO_SCENE, now),
                   recording->set_up_scene);
}

faro_status faro_recording_apply(faro_recording *recording, faro_game *game,
                                 const faro_move *move) {
    faro_recorder *recorder = recording->asked ? recording->asked : recording->kept;
    faro_status status =
        recorder ? faro_recorder_apply(recorder, move) : faro_game_apply(game, move);
    if (status == FARO_REFUSED || recording->is_worth_keeping ||
        (status == FARO_OK && is_being_set_up(recording, game))) {
        return status;
    }
    recording->is_worth_keeping = true;
    /* Not at the end, which a program that keeps crashing never reaches. */
    if (is_keeping(recording)) {
        replay_folder_prune(recording->host, recording->kept_path);
    }
    return status;
}

faro_status faro_recording_carry(faro_recording *recording, faro_game *game, faro_game *next,
                                 faro_report *report) {
    char *save = faro_game_save(game, report);
    faro_status status = save ? save_reload(next, save, strlen(save), report) : FARO_BAD_INPUT;
    faro_free(save);
    if (status == FARO_OK) {
        (void)faro_recording_begin(recording, next, report);
    }
    return status;
}

const char *faro_recording_path(const faro_recording *recording) {
    return recording->asked_path;
}

const char *faro_recording_kept_path(const faro_recording *recording) {
    return recording->kept_path;
}

bool faro_recording_is_lacking(const faro_recording *recording) {
    return recording->first_path && !recording->asked;
}

bool faro_recording_has_failed(const faro_recording *recording) {
    return recording->has_failed;
}
