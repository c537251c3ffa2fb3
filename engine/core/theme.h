/* The theme as the compiler leaves it. */
#ifndef FARO_CORE_THEME_H
#define FARO_CORE_THEME_H

#include "core/rules.h"
#include "faro/show.h"

enum { FACE_FALLBACK = FARO_FACE_TITLE + 1, FACE_LIST_COUNT, MAX_FONTS = 4, MAX_TAKES = 8 };

/* A colour, sound, music, animation, icon or hint. */
typedef struct style {
    entry entry;
    bool used; /* content names it */
    faro_colour colour;
    const char *files[MAX_TAKES];
    int file_count;
    faro_number volume;
    faro_animation animation; /* but for its path */
} style;

/* A card's stat is one of these values, or is a list that has one. */
typedef struct frame_test {
    const stat_rule *stat;
    const faro_value *values;
    int count;
} frame_test;

/* The parts that it leaves out are 0 or NULL. */
typedef struct frame_rule {
    const frame_test *tests;
    int test_count;
    faro_frame parts;
} frame_rule;

typedef struct font_list {
    const char *names[MAX_FONTS];
    int count;
} font_list;

typedef struct theme {
    font_list fonts[FACE_LIST_COUNT];
    const frame_rule *frames;
    int frame_count;
    faro_frame card_back;
    const struct signal_cues *cues; /* for any subject; they run as the game */
    int cue_count;
} theme;

/* Gives `frame` the parts that `over` has. */
void frame_overlay(faro_frame *to, const faro_frame *over);

#endif
