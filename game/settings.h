/* Moved. */
#include "stage/settings.h"
