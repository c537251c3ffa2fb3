/* Moved. */
#include "packs/pack_version.h"
