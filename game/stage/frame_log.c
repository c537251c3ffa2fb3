#include "stage/frame_log.h"

#include "faro/system.h"

#include <inttypes.h>

/* Processor time, which a busy machine disturbs less than the clock. */
static int64_t thread_microseconds(void) {
    return (int64_t)(faro_thread_seconds() * 1e6);
}

void frame_log_write(frame_log *log, const faro_ui *ui, const char *state) {
    if (log->file == NULL) {
        return;
    }
    frame_log now = {log->file, thread_microseconds(), *faro_ui_get_counters(ui)};
    (void)fprintf(log->file, "%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %s\n",
                  now.microseconds - log->microseconds,
                  now.counters.texts_rendered - log->counters.texts_rendered,
                  now.counters.images_rendered - log->counters.images_rendered,
                  now.counters.shapes_rendered - log->counters.shapes_rendered,
                  now.counters.layers_painted - log->counters.layers_painted, state);
    (void)fflush(log->file);
    *log = now;
}
