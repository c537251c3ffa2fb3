/* Moved. */
#include "base/memory.h"
