/* Moved. */
#include "program/stage_frame.h"
