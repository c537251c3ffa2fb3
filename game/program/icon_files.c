#include "program/icon_files.h"

#include "faro/system.h"
#include "faro/ui.h"

#include <errno.h>

exit_status icon_files_write(const char *image, const char *folder) {
    static const int sides[] = {16, 24, 32, 48, 64, 128, 256};
    if (!faro_folder_make(folder)) {
        console_say("--icons: cannot make the folder %s: %s", folder, faro_errno_text(errno));
        return EXIT_FAILED;
    }
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        char path[4096];
        char error[512];
        if (snprintf(path, sizeof path, "%s/%d.png", folder, sides[i]) >= (int)sizeof path) {
            console_say("--icons: the path is too long");
            return EXIT_USAGE;
        }
        if (!faro_ui_write_icon(image, sides[i], path, error, sizeof error)) {
            console_say("cannot make the icon of %d pixels: %s", sides[i], error);
            return EXIT_FAILED;
        }
    }
    return EXIT_FINE;
}
