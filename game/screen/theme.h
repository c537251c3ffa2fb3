/* The colours and measures that every scene shares. */
#ifndef PLAY_SCREEN_THEME_H
#define PLAY_SCREEN_THEME_H

#include "faro/names.h"
#include "faro/show.h"
#include "faro/ui.h"

#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 720
#define SCREEN_RECT ((faro_ui_rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})
#define SCREEN_MIDDLE 640.0F
/* Just below the top bar. */
#define FIELD_TOP 96.0F

/* Makes a game's theme the one that the rest of this header reads, and gives `ui` its fonts. */
void theme_adopt(const faro_content *content, faro_ui *ui);
faro_ui_colour theme_colour(const char *name);
/* The file that replaces one of the window's icons, or an empty string. */
const char *theme_icon(const char *name);
faro_frame theme_card_back(void);

/* engine/content/core_pack/theme.json declares these. */
#define COLOUR_INK theme_colour(FARO_COLOUR_INK)
#define COLOUR_SHADOW theme_colour(FARO_COLOUR_SHADOW)
#define COLOUR_VEIL theme_colour(FARO_COLOUR_VEIL)
#define COLOUR_PANEL theme_colour(FARO_COLOUR_PANEL)
#define COLOUR_PANEL_BOTTOM theme_colour(FARO_COLOUR_PANEL_BOTTOM)
#define COLOUR_EDGE theme_colour(FARO_COLOUR_EDGE)
#define COLOUR_BRASS theme_colour(FARO_COLOUR_BRASS)
#define COLOUR_TEXT theme_colour(FARO_COLOUR_TEXT)
#define COLOUR_QUIET theme_colour(FARO_COLOUR_QUIET)
#define COLOUR_ACCENT theme_colour(FARO_COLOUR_ACCENT)
#define COLOUR_GOOD theme_colour(FARO_COLOUR_GOOD)
#define COLOUR_BAD theme_colour(FARO_COLOUR_BAD)
#define COLOUR_BLOCK theme_colour(FARO_COLOUR_BLOCK)
#define COLOUR_HEALTH theme_colour(FARO_COLOUR_HEALTH)
#define COLOUR_HEALTH_BOTTOM theme_colour(FARO_COLOUR_HEALTH_BOTTOM)
#define COLOUR_BLOCKING theme_colour(FARO_COLOUR_BLOCKING)
#define COLOUR_BLOCKING_BOTTOM theme_colour(FARO_COLOUR_BLOCKING_BOTTOM)
#define COLOUR_CURSE theme_colour(FARO_COLOUR_CURSE)
#define COLOUR_DIMMED theme_colour(FARO_COLOUR_DIMMED)
#define COLOUR_BUTTON theme_colour(FARO_COLOUR_BUTTON)
#define COLOUR_BUTTON_BOTTOM theme_colour(FARO_COLOUR_BUTTON_BOTTOM)
#define COLOUR_MAIN_BUTTON theme_colour(FARO_COLOUR_MAIN_BUTTON)
#define COLOUR_MAIN_BUTTON_BOTTOM theme_colour(FARO_COLOUR_MAIN_BUTTON_BOTTOM)
#define COLOUR_MAIN_BUTTON_TEXT theme_colour(FARO_COLOUR_MAIN_BUTTON_TEXT)
#define COLOUR_NOTICE theme_colour(FARO_COLOUR_NOTICE)
#define COLOUR_SPEECH theme_colour(FARO_COLOUR_SPEECH)

#endif
