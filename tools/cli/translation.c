#include "translation.h"

static const faro_content *spoken;

void translation_adopt(const faro_content *content) {
    spoken = content;
}

const faro_content *faro_tr_content(void) {
    return spoken;
}
