/* Moved. */
#include "base/hash.h"
