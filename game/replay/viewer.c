#include "replay/viewer.h"

#include "faro/table.h"
#include "faro/tr.h"
#include "faro/undo.h"
#include "match/wording.h"
#include "stage/stage_layers.h"
#include "table/move_log.h"

#include <stdlib.h>
#include <string.h>

#define STEP_PAUSE 0.7F
/* A new scene takes longer to read. */
#define SCENE_PAUSE 1.8F

static const float speeds[] = {0.5F, 1, 2, 4, 8, 16};

enum { SPEED_COUNT = sizeof speeds / sizeof *speeds, USUAL_SPEED = 1, RETOLD_STEPS = 40 };

void viewer_destroy(replay_viewer *viewer) {
    if (viewer != NULL) {
        reel_close(&viewer->film);
        free(viewer);
    }
}

static int within(int value, int lowest, int highest) {
    if (value < lowest) {
        return lowest;
    }
    return value < highest ? value : highest;
}

bool viewer_request(stage *host, const char *path, int step, bool plays) {
    replay_viewer *viewer = calloc(1, sizeof *viewer);
    bool is_open = viewer != NULL && reel_open(&viewer->film, host->match->content, path);
    const char *problem = viewer != NULL ? viewer->film.problem : TR("Out of memory.");
    if (problem[0] != '\0') {
        console_put(stderr, problem);
        (void)fputc('\n', stderr);
    }
    if (!is_open) {
        stage_tell(host, TR("This replay cannot be watched"), problem);
        viewer_destroy(viewer);
        return false;
    }
    viewer->step = within(step, 0, viewer->film.length);
    viewer->is_playing = plays;
    viewer->speed = USUAL_SPEED;
    viewer_destroy(host->next_viewer);
    host->next_viewer = viewer;
    host->request = stage_is_stopping(host) ? REQUEST_QUIT : REQUEST_WATCH;
    return true;
}

static void word_picks(const match *played, const faro_move *move, char *text, size_t size) {
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        faro_type type = faro_game_pick_type(played->game, move->id, i);
        if (type == FARO_TYPE_NUMBER || type == FARO_TYPE_BOOLEAN || move->picks[i] != 0) {
            words_append(text, size, i == 0 ? " " : " → ", "");
            value_in_words(played, type, move->picks[i], text, size);
        }
    }
}

static void word_next_move(stage *host) {
    replay_viewer *viewer = host->viewer;
    const match *played = host->match;
    char *text = viewer->next_move;
    faro_move move;
    text[0] = '\0';
    if (viewer->step == viewer->film.length ||
        faro_replay_move(viewer->film.replay, viewer->step + 1, played->game, &move) != FARO_OK) {
        return;
    }
    if (played->seat_count > 1) {
        words_append(text, sizeof viewer->next_move, "",
                     seat_name(played, faro_game_seat(played->game)));
    }
    words_append(text, sizeof viewer->next_move, " · ",
                 faro_title(played->content, FARO_MOVE, move.id));
    if (faro_move_travel(played->content, &move) == 0) {
        word_picks(played, &move, text, sizeof viewer->next_move);
    }
}

static void arrive(stage *host, int step, float patience) {
    replay_viewer *viewer = host->viewer;
    viewer->step = step;
    viewer->waited = 0;
    viewer->patience = patience;
    viewer->is_playing &= step < viewer->film.length;
    word_next_move(host);
}

void viewer_tell_problem(stage *host) {
    const reel *film = &host->viewer->film;
    char title[128];
    faro_format(title, sizeof title, TR("This replay can be watched up to step %d"), film->length);
    stage_tell(host, title, film->problem);
}

static void seat_people(match *played, int count) {
    const char *names[FARO_MAX_SEATS];
    for (int seat = 0; seat < count; seat++) {
        names[seat] = PERSON;
    }
    played->seat_count = count;
    (void)match_seat(played, names, count);
}

/* The last steps are played with their events, for a table's log. */
static void wind_to(stage *host, int step) {
    reel *film = &host->viewer->film;
    match *played = host->match;
    int first = step > RETOLD_STEPS ? step - RETOLD_STEPS : 0;
    move_log_clear(host);
    reel_seek(film, first, played->game);
    for (int next = first + 1; next <= step; next++) {
        faro_decision before = faro_game_decision(played->game);
        host->last_mover = before.seat;
        if (faro_replay_move(film->replay, next, played->game, &host->last_move) == FARO_OK &&
            faro_game_apply(played->game, &host->last_move) == FARO_OK) {
            faro_id layout = faro_table_of_scene(played->content, before.scene);
            move_log_add(host, played, &(made_move){host->last_move, before.seat, layout});
        }
    }
    /* A fork has no events, which the views would take for news. */
    faro_game_fork(film->head, played->game);
    faro_game_fork(played->game, film->head);
}

void viewer_enter(stage *host) {
    replay_viewer *viewer = host->next_viewer;
    match *played = host->match;
    host->next_viewer = NULL;
    host->viewer = viewer;
    host->is_at_title = false;
    match_end_replay(played);
    storage_begin(host, false, false);
    viewer->seat_count = played->seat_count;
    memcpy(viewer->seating, played->bot_names, sizeof viewer->seating);
    seat_people(played, faro_game_seat_count(viewer->film.whole.games[0]));
    wind_to(host, viewer->step);
    faro_ui_set_footer(host->ui, VIEWER_BAR_HEIGHT);
    arrive(host, viewer->step, SCENE_PAUSE);
    if (viewer->film.problem[0] != '\0') {
        viewer_tell_problem(host);
    }
}

void viewer_leave(stage *host) {
    replay_viewer *viewer = host->viewer;
    if (viewer == NULL) {
        return;
    }
    const char *names[FARO_MAX_SEATS];
    for (int seat = 0; seat < viewer->seat_count; seat++) {
        names[seat] = viewer->seating[seat][0] != '\0' ? viewer->seating[seat] : PERSON;
    }
    host->match->seat_count = viewer->seat_count;
    (void)match_seat(host->match, names, viewer->seat_count);
    faro_ui_set_footer(host->ui, 0);
    viewer_destroy(viewer);
    host->viewer = NULL;
}

void viewer_take_over(stage *host) {
    if (faro_game_result(host->match->game).over) {
        stage_refuse(host, TR("The game is over here. Go back a step to take over."));
        return;
    }
    faro_game_fork(host->match->spare, host->match->game);
    host->request = stage_is_stopping(host) ? REQUEST_QUIT : REQUEST_TAKE_OVER;
}

void viewer_seek(stage *host, int step) {
    replay_viewer *viewer = host->viewer;
    step = within(step, 0, viewer->film.length);
    wind_to(host, step);
    stage_note_jump(host);
    arrive(host, step, SCENE_PAUSE);
}

void viewer_skip(stage *host, int direction) {
    const replay_viewer *viewer = host->viewer;
    const reel *film = &viewer->film;
    int index =
        direction > 0 ? reel_mark_at(film, viewer->step) + 1 : reel_mark_at(film, viewer->step - 1);
    viewer_seek(host, index < film->mark_count ? film->marks[index].step : film->length);
}

void viewer_make_next_move(stage *host) {
    replay_viewer *viewer = host->viewer;
    faro_game *game = host->match->game;
    faro_decision before = faro_game_decision(game);
    faro_move move;
    if (faro_replay_move(viewer->film.replay, viewer->step + 1, game, &move) != FARO_OK) {
        viewer->is_playing = false;
        return;
    }
    host->fault[0] = '\0';
    (void)stage_make_move(host, &move);
    bool is_new = faro_game_decision(game).scene != before.scene && host->match->seat_count == 1;
    arrive(host, viewer->step + 1, is_new || host->fault[0] != '\0' ? SCENE_PAUSE : STEP_PAUSE);
}

void viewer_toggle_play(stage *host) {
    replay_viewer *viewer = host->viewer;
    if (viewer->step == viewer->film.length) {
        viewer_seek(host, 0);
    } else {
        viewer->waited = viewer->patience;
    }
    viewer->is_playing = !viewer->is_playing && viewer->film.length > 0;
}

void viewer_show_next_seat(stage *host) {
    match *played = host->match;
    played->viewer = (played->viewer + 1) % played->seat_count;
    viewer_seek(host, host->viewer->step);
}

float viewer_speed(const replay_viewer *viewer) {
    return speeds[viewer->speed];
}

void viewer_change_speed(replay_viewer *viewer, int change, bool wraps) {
    int wanted = viewer->speed + change;
    viewer->speed = wraps ? wanted % SPEED_COUNT : within(wanted, 0, SPEED_COUNT - 1);
}

/* Any opened view holds it up. */
static bool is_running(const stage *host) {
    return host->viewer != NULL && host->viewer->is_playing &&
           host->layer_count == FIRST_OPENED_LAYER && host->request == REQUEST_NONE;
}

float viewer_pace(const stage *host) {
    return is_running(host) ? viewer_speed(host->viewer) : 1;
}

bool viewer_update(stage *host, float seconds) {
    if (!is_running(host)) {
        return false;
    }
    replay_viewer *viewer = host->viewer;
    if (stage_scene_is_behind(host) || host->has_jumped || region_is(&host->pressed, "timeline")) {
        return true;
    }
    viewer->waited += seconds * viewer_speed(viewer) * host->settings.speed;
    if (viewer->waited >= viewer->patience) {
        viewer_make_next_move(host);
    }
    return true;
}
