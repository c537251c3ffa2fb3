/* What wrapping and drawing need to know of Unicode. */
#ifndef FARO_UI_CHARACTERS_H
#define FARO_UI_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>

#define ICON_CHARACTER 0xfffcU
#define REPLACEMENT_CHARACTER 0xfffdU

/* Reads one character, and returns its bytes. A malformed byte reads as the replacement. */
int faro_ui_character_read(const char *text, uint32_t *character);
/* Whether it belongs with the one before it, as an accent or a joiner does. */
bool faro_ui_character_is_mark(uint32_t character);
/* Whether a line may break between two characters that have no space between them. */
bool faro_ui_characters_may_part(uint32_t before, uint32_t after);

#endif
