/* Moved. */
#include "base/text_store.h"
