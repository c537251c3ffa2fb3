/* Moved. */
#include "template/pseudo_language.h"
