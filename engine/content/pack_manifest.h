/* Moved. */
#include "packs/pack_manifest.h"
