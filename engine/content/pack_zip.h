/* Moved. */
#include "packs/pack_zip.h"
