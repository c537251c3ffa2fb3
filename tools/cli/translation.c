#include "translation.h"

static faro_content *const *spoken;

void translation_follow(faro_content *const *content) {
    spoken = content;
}

const faro_content *faro_tr_content(void) {
    return spoken ? *spoken : NULL;
}
