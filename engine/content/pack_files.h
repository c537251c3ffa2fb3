/* Moved. */
#include "packs/pack_files.h"
