/* Moved. */
#include "packs/pack_loader.h"
