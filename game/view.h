/* Moved. */
#include "screen/view.h"
