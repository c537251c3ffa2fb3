/* The terminal and the display. */
#include <sys/ioctl.h>
#include <unistd.h>

#include "faro/system.h"

bool faro_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int faro_terminal_columns(void) {
    struct winsize size = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

int faro_input_byte(void) {
    return getchar();
}

bool faro_has_display(void) {
    return faro_environment_get("DISPLAY") || faro_environment_get("WAYLAND_DISPLAY");
}

/* A desktop keeps standard error in its log. */
void faro_alert(const char *title, const char *text) {
    (void)title;
    (void)text;
}
