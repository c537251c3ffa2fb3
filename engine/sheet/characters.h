/* Moved. */
#include "content/characters.h"
