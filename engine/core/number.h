/* Moved. */
#include "base/number.h"
