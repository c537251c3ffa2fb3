#include "faro/base.h"

const char *faro_version(void) {
    return FARO_VERSION;
}
