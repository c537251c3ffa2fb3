/* Moved. */
#include "base/spelling.h"
