/* Moved. */
#include "program/region_log.h"
