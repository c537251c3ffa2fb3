/* Moved. */
#include "stage/stage.h"
