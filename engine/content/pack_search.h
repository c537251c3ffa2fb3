/* Moved. */
#include "packs/pack_search.h"
