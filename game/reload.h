/* Moved. */
#include "stage/reload.h"
