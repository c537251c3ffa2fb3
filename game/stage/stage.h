/* What a view may ask of the window. From back to front, the stage shows the scene's view, the
 * overlay that the game calls for (a choice, a fault, the ending), and the views that were opened.
 */
#ifndef PLAY_STAGE_STAGE_H
#define PLAY_STAGE_STAGE_H

#include "match/match.h"
#include "match/omissions.h"
#include "stage/advice.h"
#include "stage/bot_turn.h"
#include "stage/cues.h"
#include "stage/frame_log.h"
#include "stage/notice.h"
#include "stage/registry.h"
#include "stage/settings.h"
#include "stage/storage.h"
#include "stage/toasts.h"
#include "terminal/console.h"

enum { SCENE_LAYER, OVERLAY_LAYER, FIRST_OPENED_LAYER, MAX_LAYERS = 12 };

typedef struct stage_layer {
    const view *type; /* NULL for none */
    void *self;
    faro_value value;
    bool closing;
    region focus; /* of the keys; it is kept while other views are in front */
} stage_layer;

typedef enum stage_request {
    REQUEST_NONE,
    REQUEST_START,
    REQUEST_NEW_GAME, /* a start from the title, which also asks who plays */
    REQUEST_LOADED,
    REQUEST_WATCH,
    REQUEST_TAKE_OVER, /* of a replay, whose game waits in the match's spare */
    REQUEST_TITLE,
    REQUEST_QUIT
} stage_request;

#define MESSAGE_SIZE 2048
#define MAX_MESSAGES 4

typedef struct stage_message {
    char title[256];
    char text[MESSAGE_SIZE];
} stage_message;

typedef struct reload_state {
    struct content_source *source;
    bool is_wanted;     /* a view sets it, having switched a mod */
    double next_look;   /* by faro_ui_time */
    char mistake[1024]; /* why the last reload failed; empty if it did not */
} reload_state;

/* Asking about an undo plays moves again, so the answers are kept until the game changes. */
typedef struct undo_answers {
    int asked_at; /* the stage's `changes`, plus 1 */
    bool can_undo;
    bool can_redo;
} undo_answers;

#define MAX_HAND_REGIONS 64

/* The viewer's hand on a table, which a choice in front of it leaves in sight. */
typedef struct table_hand {
    faro_ui_rect area; /* empty if none is shown */
    region cards[MAX_HAND_REGIONS];
    int count;
} table_hand;

struct faro_stage {
    faro_ui *ui;
    match *match;
    window_settings settings;
    faro_value opened_with; /* during a view's `open`: the value given to stage_open */
    region_list regions;
    table_hand hand;        /* a table sets it in each `draw` */
    faro_ui_point pointer;  /* while `by_keys`, the centre of the focused region */
    region hovered;         /* under the pointer, or focused */
    region pressed;         /* while the primary button is held, where it went down */
    bool by_keys;           /* the focus shows: keys or a gamepad were used last */
    bool is_covered;        /* during a view's `draw`: another is in front of it */
    faro_ui_rect clip;      /* of the regions that are listed from now on, if it has a width */
    faro_ui_rect typing_in; /* the front view sets it in each `draw` for as long as it takes text */
    notice notice;
    char fault[1024];    /* until the player has seen it */
    faro_move last_move; /* and the seat that made it */
    int last_mover;
    struct replay_viewer *viewer; /* NULL unless a replay is being watched */

    /* What the folders above keep from one view to the next. The stage never looks inside. */
    struct director *show;
    struct run_display *run;
    struct shelves *shelves;
    struct move_log *logs; /* by seat; NULL until a table has told of a move */
    struct described_entities *described;

    /* The stage's own. */
    cue_inbox cues;
    struct trace *trace; /* NULL until the console is first opened */
    window_storage storage;
    reload_state reload;
    undo_answers undo;
    advice_state advice;
    bot_turn bot;
    struct replay_viewer *next_viewer; /* that has been asked for */
    bool has_jumped; /* the game has changed by other means than a move, so the views are stale */
    bool is_still;   /* for a picture: speech stays until the next move, and no hint is used up */
    bool settings_changed;
    bool is_at_title;
    bool seed_was_given;
    bool seats_were_given;
    stage_message messages[MAX_MESSAGES]; /* that are yet to be opened */
    int message_count;
    const char *shown_message; /* in this frame */
    toast_queue toasts;
    omissions omitted;
    faro_ui_tween fade;
    int changes;  /* of the game, so far */
    int openings; /* of views, so far */
    int shown_visit;
    view_registry views;
    stage_layer layers[MAX_LAYERS];
    int layer_count;
    faro_id shown_scene;
    bool overlay_is_stale;
    bool is_typing;
    stage_request request;
    uint64_t requested_seed;
    int faults; /* at this decision */
    int input_count;
    frame_log frames;
    exit_status status;
};

/* Applies a move, and returns whether it was made. If not, the player is shown why. */
bool stage_apply(stage *host, const faro_move *move);
/* Lists a region for this frame, and returns whether the pointer or the focus is on it. */
bool stage_add_region(stage *host, region part);
/* Puts the focus of the keys on a region of the front view, which may be yet to be listed. */
void stage_focus(stage *host, const char *name, faro_value value);

/* Opens a view in front of all others. It stays until it is closed or the scene changes. Returns
 * its memory, or NULL if it could not be opened. */
void *stage_open(stage *host, const view *type, faro_value value);
/* Returns false if no view has that name. */
bool stage_open_named(stage *host, const char *name, faro_value value);
bool stage_has_view(const stage *host, const char *name);
/* Closes the frontmost opened view. Its memory lasts until the calling view has returned. */
void stage_close(stage *host);

/* A passing notice of why something cannot be done, centred on `x`. */
void stage_show_reason(stage *host, const char *reason, float x);
/* A message that the player must dismiss. Both texts are copied. */
void stage_tell(stage *host, const char *title, const char *text);
/* News that passes by itself. `picture` is a path that lasts, "" for a star, or NULL for none. */
void stage_toast(stage *host, const char *title, const char *text, const char *picture);
/* Plays the theme's sound of that name, if it has one. */
void stage_sound(const stage *host, const char *name);
/* `sound` is an id of FARO_SOUND, or 0. */
void stage_sound_by_id(const stage *host, faro_id sound);
/* Call it after changing `settings`. */
void stage_change_settings(stage *host);
/* Changes who plays, as match_seat does, and closes the opened views. */
void stage_seat(stage *host, const char *const *names, int count);

/* These act once the calling view has returned. */
/* Starts the scenario again, with the same options. */
void stage_restart(stage *host, uint64_t seed);
/* The same with a new seed. */
void stage_play_again(stage *host);
/* The same, and asks who plays if there are several seats. */
void stage_new_game(stage *host);
/* Goes on from a save, or for NULL the newest unfinished game. If it does not open, the player is
 * told why and nothing changes. */
bool stage_load(stage *host, const char *name);
/* Gives the game up, and goes to the title. */
void stage_abandon(stage *host);
void stage_quit_to_title(stage *host);
void stage_quit(stage *host);

#endif
