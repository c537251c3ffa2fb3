/* Moved. */
#include "base/letter_case.h"
