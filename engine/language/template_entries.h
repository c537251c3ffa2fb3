/* Moved. */
#include "template/template_entries.h"
