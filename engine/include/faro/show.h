/* What content says about presentation: the theme, cues and bar layers. No rule reads any of it.
 * docs/theme.md and docs/cues.md say how it is written.
 *
 * Colours, sounds, music, animations, icons and hints are names in the registry: get their ids
 * with faro_find. Paths are full ones, and empty if there is no file. */
#ifndef FARO_SHOW_H
#define FARO_SHOW_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* 0xRRGGBBAA, or 0 for one that was not given. So transparent black is 0x00000100. */
typedef uint32_t faro_colour;

/* ---- The theme ---- */

/* The value of an id of FARO_COLOUR. */
faro_colour faro_theme_colour(const faro_content *content, faro_id colour);
/* The file of an id of FARO_MUSIC. */
const char *faro_theme_music(const faro_content *content, faro_id music);
/* The file of an id of FARO_ICON. */
const char *faro_theme_icon(const faro_content *content, faro_id icon);

typedef struct faro_sound {
    const char *path;
    faro_number volume; /* up to FARO_ONE */
} faro_sound;

/* A sound may have several takes; any number picks one of them. */
faro_sound faro_theme_sound(const faro_content *content, faro_id sound, unsigned take);

/* What an animation does that needs no file. */
typedef enum faro_effect {
    FARO_EFFECT_NONE,
    FARO_EFFECT_SLASH,
    FARO_EFFECT_BURST,
    FARO_EFFECT_RING,
    FARO_EFFECT_RISE,
    FARO_EFFECT_FLASH,
    FARO_EFFECT_SHAKE
} faro_effect;

typedef struct faro_animation {
    const char *path; /* of a sprite sheet */
    int columns;
    int rows;
    int frames;
    faro_effect effect; /* shown along with the sheet */
    faro_number seconds;
    faro_number size; /* its height, in the units of the window; 0 to suit the entity */
    faro_colour colour;
    bool additive;
    bool stands; /* on the entity's foot, not over its middle */
    faro_id sound;
} faro_animation;

/* What an id of FARO_ANIMATION shows. */
faro_animation faro_theme_animation(const faro_content *content, faro_id animation);

typedef enum faro_face { FARO_FACE_BODY, FARO_FACE_BOLD, FARO_FACE_TITLE } faro_face;

/* A face's fonts and then the fallbacks, by index from 0: each is a path, or else the name of a
 * family, which has no slash. Returns NULL past the last. */
const char *faro_theme_font(const faro_content *content, faro_face face, int index);

typedef struct faro_frame {
    faro_colour top; /* of a gradient */
    faro_colour bottom;
    faro_colour trim;
    faro_colour band;  /* behind the title; 0 for none */
    const char *image; /* drawn in place of the gradient and the trim */
    bool bare;         /* the picture is the whole face, with no title or text */
} faro_frame;

/* The frame of a card in `game`, or of a definition if `card` is 0, when `game` may be NULL. */
faro_frame faro_theme_frame(const faro_content *content, const faro_game *game, faro_entity card,
                            faro_id definition);
/* The frame of a card that lies face down. */
faro_frame faro_theme_card_back(const faro_content *content);

/* ---- Definitions ---- */

/* Whether players are not shown it, as with a status that only keeps count. */
bool faro_definition_is_hidden(const faro_content *content, faro_id definition);
/* The music that an act, an encounter or the like plays in place of `usual`, or 0. */
faro_id faro_definition_music(const faro_content *content, faro_id definition, faro_id usual);

/* ---- Cues ---- */

typedef enum faro_cue_type {
    FARO_CUE_SOUND,
    FARO_CUE_MUSIC,
    FARO_CUE_ANIMATION,
    FARO_CUE_SPEECH,
    FARO_CUE_HINT
} faro_cue_type;

typedef struct faro_cue {
    faro_cue_type type;
    faro_id id;         /* of the sound, music, animation or hint */
    const char *text;   /* of speech or a hint; else empty */
    faro_entity target; /* never an attachment, but its host; it may be gone by now */
    faro_entity owner;  /* the target's outermost one, for when that has no place on the screen */
} faro_cue;

/* Returns whether the event is a cue, and if so fills it in. */
bool faro_event_cue(const faro_content *content, const faro_event *event, faro_cue *cue);

/* Whether this player has yet to see a hint, which from now on counts as seen. `folder` is NULL for
 * faro_data_folder. If that cannot be kept, the report says why, and the answer is yes. */
bool faro_hint_take(const faro_content *content, const char *folder, faro_id hint,
                    faro_report *report);
/* Makes a hint new again, as when there was no time to read it. Returns false after reporting, if
 * that cannot be kept. */
bool faro_hint_put_back(const faro_content *content, const char *folder, faro_id hint,
                        faro_report *report);
/* Makes every hint new again. Returns false after reporting. */
bool faro_hints_forget(const faro_content *content, const char *folder, faro_report *report);

/* ---- Bar layers ---- */

typedef enum faro_pattern {
    FARO_PATTERN_STRIPES,
    FARO_PATTERN_DOTS,
    FARO_PATTERN_BARS,
    FARO_PATTERN_WAVES
} faro_pattern;

/* A stretch of a bar, between two of its values. */
typedef struct faro_layer {
    faro_entity source;
    faro_number low;
    faro_number high;
    faro_colour colour;
    faro_pattern pattern;
    bool gain; /* it lies above the bar's value, not below */
} faro_layer;

/* The layers of an entity's bar that a viewer may see, from the bar's value outwards. None is empty
 * or passes an end of the bar. Fills at most `capacity`, and returns how many there are. */
int faro_entity_layers(const faro_game *game, faro_entity holder, faro_id stat, int viewer,
                       faro_layer *layers, int capacity);

#ifdef __cplusplus
}
#endif
#endif
