#include "match/content_source.h"

edition edition_load(const content_source *source, faro_report *report) {
    faro_mods *mods = faro_mods_open(&source->options, report);
    return (edition){mods, mods != NULL ? faro_mods_load(mods, report) : NULL};
}

void edition_destroy(edition *loaded) {
    faro_mods_destroy(loaded->mods);
    faro_content_destroy(loaded->content);
    *loaded = (edition){0};
}
