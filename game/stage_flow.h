/* Moved. */
#include "stage/stage_flow.h"
