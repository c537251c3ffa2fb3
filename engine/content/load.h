/* Moved. */
#include "load/load.h"
