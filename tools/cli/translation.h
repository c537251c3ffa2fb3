/* The language that the terminal player speaks, and the list of all text in the interface. */
#ifndef FARO_CLI_TRANSLATION_H
#define FARO_CLI_TRANSLATION_H

#include "faro/tr.h"

/* From now on TR gives the translations of whatever content is kept there. */
void translation_follow(faro_content *const *content);

/* What the engine, the window and the terminal player mark with faro/tr.h. The build lists it. */
extern const faro_message interface_messages[];
extern const int interface_message_count;

#endif
