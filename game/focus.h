/* Moved. */
#include "screen/focus.h"
