/* Moved. */
#include "base/text_encoding.h"
