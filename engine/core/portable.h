/* Moved. */
#include "base/portable.h"
