/* Moved. */
#include "packs/pack_workspace.h"
