#include "show/show.h"

#include "stage.h"

void show_sound(const stage *host, const char *name) {
    char path[128];
    (void)snprintf(path, sizeof path, "sounds/%s", name);
    const char *file = faro_find_asset(host->match->content, path);
    (void)file;
}
