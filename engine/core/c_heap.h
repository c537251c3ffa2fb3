/* Moved. */
#include "base/c_heap.h"
