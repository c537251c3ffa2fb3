/* Moved. */
#include "widgets/arrow.h"
