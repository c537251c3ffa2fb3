/* Moved. */
#include "stage/frame_log.h"
