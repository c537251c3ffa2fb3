/* Moved. */
#include "stage/storage.h"
