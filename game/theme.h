/* Moved. */
#include "screen/theme.h"
