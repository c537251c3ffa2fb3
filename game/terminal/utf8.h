/* The window holds all text as UTF-8, and cuts it only between characters. */
#ifndef PLAY_TERMINAL_UTF8_H
#define PLAY_TERMINAL_UTF8_H

#include <stdbool.h>

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

#endif
