#include "progress.h"

#include <inttypes.h>

#include "host.h"

static const double REDRAW_SECONDS = 0.25;

progress_line progress_begin(int64_t total, const char *things) {
    faro_interrupts_catch();
    double now = faro_clock_seconds();
    return (progress_line){.total = total,
                           .things = things,
                           .visible = faro_is_terminal(stderr),
                           .began_at = now,
                           .shown_at = now};
}

static void add_duration(text *words, double seconds) {
    if (seconds < 100) {
        text_add(words, "%.0f s", seconds);
    } else if (seconds < 100 * 60) {
        text_add(words, "%.0f min", seconds / 60);
    } else {
        text_add(words, "%.1f h", seconds / 3600);
    }
}

/* With spaces, not escape codes, which not every terminal knows. A line that wrapped could not be
 * drawn over. */
static void draw(progress_line *line, const char *words) {
    int room = host_columns() - 1;
    int width = string_width(words) < room ? string_width(words) : room;
    (void)fprintf(stderr, "\r%-*.*s", line->width < room ? line->width : room, width, words);
    (void)fflush(stderr);
    line->width = width;
}

bool progress_update(progress_line *line, int64_t done) {
    double now = line->visible ? faro_clock_seconds() : line->shown_at;
    if (now - line->shown_at >= REDRAW_SECONDS) {
        text words = {0};
        text_add(&words, "%" PRId64 " of %" PRId64 " %s (%d %%)", done, line->total, line->things,
                 (int)(100 * (double)done / (double)line->total));
        if (done > 0) {
            text_add(&words, ", ");
            add_duration(&words,
                         (now - line->began_at) * (double)(line->total - done) / (double)done);
            text_add(&words, " left");
        }
        text_add(&words, "; Ctrl-C keeps what is done");
        draw(line, text_string(&words));
        text_free(&words);
        line->shown_at = now;
    }
    return !faro_was_interrupted();
}

void progress_end(progress_line *line) {
    if (line->width > 0) {
        line->width += (int)sizeof "^C"; /* which the terminal may have echoed */
        draw(line, "");
        (void)fputc('\r', stderr);
    }
}
