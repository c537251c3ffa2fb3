/* Moved. */
#include "stage/registry.h"
