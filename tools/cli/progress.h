/* Long work: a line on a terminal that says how far it has come, and Ctrl-C to stop it. */
#ifndef FARO_CLI_PROGRESS_H
#define FARO_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress_line {
    int64_t total;
    const char *things;
    bool visible; /* standard error is a terminal */
    double began_at;
    double shown_at;
    int width; /* of what is on the screen */
} progress_line;

/* From now on Ctrl-C does not end the program. `things` is a plural, such as "games". */
progress_line progress_begin(int64_t total, const char *things);
/* Returns false once the work should stop. It is cheap, and work that is soon over shows nothing.
 */
bool progress_update(progress_line *line, int64_t done);
/* Takes the line off the screen. */
void progress_end(progress_line *line);

#endif
