#include "session.h"

#include "complaints.h"
#include "reading.h"

#include <assert.h>

/* The most that the move "hold" takes. */
enum { LONGEST_RUN = 150 };

bool session_open(session *play, const faro_content *content, const char *record, bool saves) {
    faro_report *report = faro_report_create();
    *play = (session){
        .game = faro_game_create(content, &(faro_game_options){.events = true}),
        .kept = faro_game_create(content, NULL),
        .recording = faro_recording_create(&(faro_recording_options){record, .keeps = saves}),
        .saves = saves ? faro_saves_create(content, NULL, report) : NULL,
        .hold = id_of(content, FARO_MOVE, "hold"),
        .fishing = id_of(content, FARO_SCENE, "fishing"),
        .is_show = true,
    };
    flush_report(report);
    if (play->game == NULL || play->kept == NULL || play->recording == NULL) {
        return complain("out of memory", "");
    }
    return play->hold != 0 || complain("this is not Angler: ", faro_pack_of_game(content)->folder);
}

static faro_move hold_move(const session *play, controls held, int ticks) {
    return (faro_move){
        play->hold,
        {faro_number_from_whole(held.steer), held.button, faro_number_from_whole(ticks)}};
}

static void keep(session *play, const faro_move *move) {
    (void)faro_recording_apply(play->recording, play->kept, move);
    assert(faro_game_hash(play->kept) == faro_game_hash(play->game));
}

static void end_run(session *play) {
    if (play->ticks > 0 && !play->is_show) {
        faro_move run = hold_move(play, play->held, play->ticks);
        keep(play, &run);
    }
    play->ticks = 0;
}

void session_save(session *play) {
    end_run(play);
    if (play->saves != NULL && !play->is_show) {
        faro_report *report = faro_report_create();
        (void)faro_saves_autosave(play->saves, play->kept, report);
        flush_report(report);
    }
}

/* Returns a report for the beginning of the next game. */
static faro_report *end_game(session *play) {
    session_save(play);
    faro_report *report = faro_report_create();
    if (play->recording != NULL) {
        faro_recording_end(play->recording, report);
    }
    play->is_show = true;
    return report;
}

static bool begin_game(session *play, bool is_ready, bool is_show, faro_report *report) {
    is_ready = is_ready &&
               (is_show || faro_recording_begin(play->recording, play->kept, report) == FARO_OK);
    if (is_ready) {
        faro_game_fork(play->game, play->kept);
        play->is_show = is_show;
    }
    flush_report(report);
    return is_ready;
}

bool session_start(session *play, const faro_start_options *start, bool is_show) {
    faro_report *report = end_game(play);
    bool is_ready = faro_game_start_with(play->kept, start) == FARO_OK ||
                    complain("cannot start: ", faro_game_error(play->kept));
    return begin_game(play, is_ready, is_show, report);
}

bool session_load(session *play, const char *slot) {
    faro_report *report = end_game(play);
    bool is_ready =
        play->saves != NULL && faro_saves_load(play->saves, slot, play->kept, report) == FARO_OK;
    return begin_game(play, is_ready, false, report);
}

bool session_follow(session *play, faro_replay *replay) {
    faro_report *report = end_game(play);
    bool is_ready = faro_replay_play(replay, 0, play->kept, report) != FARO_NOT_PLAYED;
    return begin_game(play, is_ready, true, report);
}

const char *session_unfinished(session *play) {
    if (play->saves == NULL || faro_saves_list(play->saves, NULL) != FARO_OK) {
        return NULL;
    }
    const faro_save_info *save = faro_saves_unfinished(play->saves);
    return save != NULL && save->opens ? save->name : NULL;
}

bool session_close(session *play) {
    flush_report(end_game(play));
    bool is_whole = play->recording != NULL && !faro_recording_has_failed(play->recording);
    faro_recording_destroy(play->recording);
    faro_saves_destroy(play->saves);
    faro_game_destroy(play->kept);
    faro_game_destroy(play->game);
    return is_whole;
}

bool session_is_fishing(const session *play) {
    return !faro_game_result(play->game).over &&
           faro_game_decision(play->game).scene == play->fishing;
}

static bool apply(session *play, const faro_move *move) {
    return faro_game_apply(play->game, move) == FARO_OK ||
           complain("the game cannot go on: ", faro_game_error(play->game));
}

bool session_tick(session *play, controls held) {
    bool has_changed = held.steer != play->held.steer || held.button != play->held.button;
    if (has_changed || play->ticks == LONGEST_RUN) {
        end_run(play);
    }
    faro_move tick = hold_move(play, held, 1);
    int visit = faro_game_decision(play->game).visit;
    if (!apply(play, &tick)) {
        return false;
    }
    play->held = held;
    play->ticks++;
    if (!session_is_fishing(play) || faro_game_decision(play->game).visit != visit) {
        session_save(play);
    }
    return true;
}

bool session_move(session *play, const faro_move *move) {
    end_run(play);
    if (!apply(play, move)) {
        return false;
    }
    if (!play->is_show) {
        keep(play, move);
    }
    session_save(play);
    return true;
}
