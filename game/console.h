/* Moved. */
#include "terminal/console.h"
