/* The colours and measures that every scene shares. */
#ifndef PLAY_THEME_H
#define PLAY_THEME_H

#include "faro/ui.h"

#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 720
#define SCREEN_RECT ((faro_ui_rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})
#define SCREEN_MIDDLE 640.0F

#define COLOUR_INK 0x07111cffU
#define COLOUR_SHADOW 0x02060ca0U
#define COLOUR_VEIL 0x030912d8U
#define COLOUR_PANEL 0x172c41f8U
#define COLOUR_PANEL_BOTTOM 0x0c1928f8U
#define COLOUR_EDGE 0x4a6a86ffU
#define COLOUR_BRASS 0xb98d48ffU
#define COLOUR_TEXT 0xf3ecdcffU
#define COLOUR_QUIET 0x9db3c6ffU
#define COLOUR_ACCENT 0xffc561ffU
#define COLOUR_GOOD 0x8fe69affU
#define COLOUR_BAD 0xff8272ffU
#define COLOUR_BLOCK 0x9ad4ffffU
#define COLOUR_CURSE 0xd5a6ffffU
#define COLOUR_DIMMED 0xa0a6b4ffU

#endif
