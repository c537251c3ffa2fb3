/* What the system's sound library prints by itself when it finds no device. posix/ui/ and
 * windows/ui/ each have this, as a part of the toolkit. */
#ifndef FARO_SYSTEM_SOUND_COMPLAINTS_H
#define FARO_SYSTEM_SOUND_COMPLAINTS_H

#include "faro/ui.h"

/* Calls `attempt` with that library hushed, and returns what it does. */
bool faro_ui_without_sound_complaints(bool (*attempt)(void));

#endif
