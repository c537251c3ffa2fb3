/* Tables: where a game's data puts its zones, stats and moves on a stage of 1280 by 720 units, or
 * at the places that views offer. No rule reads one. What is returned lives as long as the content.
 */
#ifndef FARO_TABLE_H
#define FARO_TABLE_H

#include "faro/game.h"
#include "faro/show.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FARO_STAGE_WIDTH 1280
#define FARO_STAGE_HEIGHT 720
#define FARO_MAX_WIDGETS 128
#define FARO_MAX_BADGES 4
#define FARO_MAX_SORTS 2

typedef enum faro_widget_type {
    FARO_WIDGET_ZONE,
    FARO_WIDGET_STAT,
    FARO_WIDGET_TEXT,
    FARO_WIDGET_BUTTON,
    FARO_WIDGET_IMAGE,
    FARO_WIDGET_BLANK,  /* a panel to put others on */
    FARO_WIDGET_NAME,   /* a seat's name and attachments */
    FARO_WIDGET_SEAT,   /* the same with all its stats */
    FARO_WIDGET_MOVES,  /* a button for each move that has none of its own */
    FARO_WIDGET_PROMPT, /* what is to be done now */
    FARO_WIDGET_LOG
} faro_widget_type;

/* Whom a widget is about. It is shown once for each. */
typedef enum faro_widget_seats {
    FARO_OF_VIEWER,
    FARO_OF_OPPONENTS,
    FARO_OF_PLAYERS,
    FARO_OF_GAME
} faro_widget_seats;

typedef enum faro_widget_style {
    FARO_AS_ROW,
    FARO_AS_FAN,
    FARO_AS_GRID,
    FARO_AS_STACK,
    FARO_AS_LABEL,
    FARO_AS_BAR,
    FARO_AS_FIGURE /* a stat's value alone, on no panel */
} faro_widget_style;

typedef enum faro_alignment { FARO_ALIGN_CENTRE, FARO_ALIGN_LEFT, FARO_ALIGN_RIGHT } faro_alignment;

typedef struct faro_area {
    int x;
    int y;
    int width;
    int height;
} faro_area;

typedef struct faro_widget {
    faro_widget_type type;
    faro_widget_seats of;
    faro_widget_style style;
    faro_id id; /* its zone, stat or move */
    faro_area area;
    int place;         /* from 1 if the area has a name. The widgets of one place share it */
    const char *title; /* NULL for that of its zone, stat or move */
    const char *image; /* a full path */
    int size;          /* of its text, or 0 */
    int key;           /* of a button: a lower-case letter, a digit, or 0 */
    bool groups;       /* like cards lie on one another */
    faro_id count;     /* a stat that says how many a card stands for */
    faro_id raised;    /* a stat that lifts a card while it is not 0 */
    faro_id slots;     /* a stat of the zone's holder: how many places show, even if empty */
    const char *icon;  /* a full path, or empty */
    uint32_t colour;   /* of a bar, a figure, a text or slots, as 0xRRGGBBAA; 0 for the usual */
    bool has_tooltip;
    faro_face font;           /* of a text or a figure */
    faro_alignment alignment; /* of the same */
    bool is_main;             /* a button stands out, as that of a passing move does anyway */
    bool is_unlit;            /* its cards do not glow just because a move can begin with them */
    faro_id maximum_stat;     /* at which a bar is full, if that is not at `maximum` */
    faro_number maximum;
    int pick_count; /* how many of its move's picks a button gives */
    faro_value picks[FARO_MAX_PICKS];
} faro_widget;

typedef struct faro_place {
    const char *name;
    const char *description;
    faro_area area; /* all 0 for the place of a view, which decides where that is */
    /* Of the place of a view: the scenes that have it, or none for all, and the zone for each of
     * whose entities it is there, or 0. */
    const faro_id *scenes;
    int scene_count;
    faro_id each;
} faro_place;

/* How a move is made, besides by a button, and how it is told. */
typedef struct faro_gesture {
    faro_id move;
    bool clicks;       /* a click on its first pick begins it */
    faro_id drop;      /* a zone. Dropping its first pick there begins it */
    const char *told;  /* what the log says, such as "bought"; NULL for its title */
    const char *sound; /* a sound of the theme, or NULL */
} faro_gesture;

/* How a signal is acted out: as words beside its subject. */
typedef struct faro_callout {
    faro_id signal;
    const char *text; /* with the names of the signal's fields in braces; it may be empty */
    uint32_t colour;  /* behind the words, as 0xRRGGBBAA; 0 for the usual one */
    int size;
    faro_id sound;       /* of FARO_SOUND, or 0 */
    faro_number seconds; /* until the next event */
    faro_area area;      /* all 0 to stand beside the subject */
} faro_callout;

typedef struct faro_table {
    const char *background; /* a full path, or empty */
    /* The stats in a card's corners, or 0: top left, top right, bottom left, bottom right. Each is
     * a number or a word. */
    faro_id badges[FARO_MAX_BADGES];
    int widget_count; /* with those that other packs add. With none, the program arranges all */
    int callout_count;
    faro_id sorts[FARO_MAX_SORTS]; /* stats that a pile can be sorted by, or 0 for the usual */
} faro_table;

/* The last table that names the scene, or 0. */
faro_id faro_table_naming(const faro_content *content, faro_id scene);
/* The same, or else the last that is for all scenes, or 0. */
faro_id faro_table_of_scene(const faro_content *content, faro_id scene);
/* Never NULL: table 0 is an empty one. */
const faro_table *faro_table_get(const faro_content *content, faro_id table);
/* From back to front. Returns NULL past the last one. */
const faro_widget *faro_table_widget(const faro_content *content, faro_id table, int index);
/* From 1. Returns NULL past the last one. */
const faro_place *faro_table_place(const faro_content *content, faro_id table, int number);
/* Never NULL. A move that the table does not mention is begun by a click. */
const faro_gesture *faro_table_gesture(const faro_content *content, faro_id table, faro_id move);
/* NULL if the table does not mention the signal. */
const faro_callout *faro_table_callout(const faro_content *content, faro_id table, faro_id signal);
/* Writes its text with the fields of an event of its signal, which may be of an earlier move.
 * Entities and seats are named as in a description, and one that the event hides is "?". */
void faro_callout_write(const faro_game *game, const faro_callout *callout, const faro_event *event,
                        faro_text *text);

/* Whether a widget's condition holds, as far as the seat `viewer` can know. If so, and `text` is
 * not NULL, that gets the widget's text. `target` is whom it is about: a seat's player, or an
 * entity that its place is there for; 0 is the viewer's player. */
bool faro_widget_read(const faro_game *game, const faro_widget *widget, int viewer,
                      faro_entity target, faro_text *text);
/* Writes its tooltip, which is empty if it has none. */
void faro_widget_explain(const faro_game *game, const faro_widget *widget, int viewer,
                         faro_entity target, faro_text *tooltip);
/* The value at which a bar is full. `holder` is whose stat it shows. */
faro_number faro_widget_maximum(const faro_game *game, const faro_widget *bar, faro_entity holder);
/* Its own, or else that of its zone, stat or move, or else an empty string. */
const char *faro_widget_title(const faro_content *content, const faro_widget *widget);

/* ---- Widgets at the places of views ---- */

typedef struct faro_placed_widget {
    const faro_widget *widget;
    const faro_place *place;
    faro_id table;
    faro_entity target; /* the entity that the place is there for, or 0 */
    faro_entity holder; /* whose stat it shows */
} faro_placed_widget;

/* Those that the seat `viewer` is to be shown now, in load order. Fills at most `capacity`, and
 * returns how many there are. */
int faro_game_widgets(const faro_game *game, int viewer, faro_placed_widget *found, int capacity);
/* Whether a widget at the place of a view is about this stat, zone or move in that scene, so that
 * the view need not show it in a way of its own. */
bool faro_scene_has_widget(const faro_content *content, faro_id scene, faro_widget_type type,
                           faro_id id);

#ifdef __cplusplus
}
#endif
#endif
