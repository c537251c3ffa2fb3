/* Moved. */
#include "packs/pack_order.h"
