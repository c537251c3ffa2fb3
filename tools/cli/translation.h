/* The language that the terminal player speaks. */
#ifndef FARO_CLI_TRANSLATION_H
#define FARO_CLI_TRANSLATION_H

#include "faro/tr.h"

/* From now on TR gives the translations of this content, which may be NULL. */
void translation_adopt(const faro_content *content);

#endif
