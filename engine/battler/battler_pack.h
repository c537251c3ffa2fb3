/* The battler kit, as a native pack. It uses only what a user's own C code can. */
#ifndef FARO_BATTLER_BATTLER_PACK_H
#define FARO_BATTLER_BATTLER_PACK_H

#include "faro/native.h"

/* Each requires the one before, and a game pays only for those that it requires. */
extern const faro_native_pack battler_pack, counters_pack, runs_pack;

#endif
