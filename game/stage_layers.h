/* Moved. */
#include "stage/stage_layers.h"
