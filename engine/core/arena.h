/* Moved. */
#include "base/arena.h"
