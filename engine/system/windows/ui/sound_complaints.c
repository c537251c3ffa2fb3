#include "system/sound_complaints.h"

/* Windows prints none. */
bool faro_ui_without_sound_complaints(bool (*attempt)(void)) {
    return attempt();
}
