/* Moved. */
#include "base/report.h"
