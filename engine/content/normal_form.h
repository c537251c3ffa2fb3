/* Moved. */
#include "base/normal_form.h"
