/* Moved. */
#include "terminal/arguments.h"
