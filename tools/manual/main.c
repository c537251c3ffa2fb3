/* faro-manual writes the man pages and the completion scripts during the build. It copies a
 * template, and fills in each line that is one of the names below. */
#include <errno.h>
#include <string.h>

#include "faro/system.h"
#include "writers.h"

enum { LINE_SIZE = 1024 };

static const struct {
    const char *line;
    void (*write)(text *output);
} blanks[] = {
    {".\\\" COMMANDS\n", write_man_commands},         {".\\\" OPTIONS\n", write_man_options},
    {".\\\" WINDOW_FLAGS\n", write_man_window_flags}, {"    # BASH_TABLES\n", write_bash_tables},
    {"    # ZSH_TABLES\n", write_zsh_tables},         {"# FISH_TABLES\n", write_fish_tables},
};

static void fill_line(text *output, const char *line) {
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        if (strcmp(line, blanks[i].line) == 0) {
            blanks[i].write(output);
            return;
        }
    }
    text_add(output, "%s", line);
}

static bool fill(text *output, const char *path) {
    FILE *stream = faro_file_open(path, "rb");
    if (!stream) {
        return false;
    }
    char line[LINE_SIZE];
    while (fgets(line, sizeof line, stream)) {
        fill_line(output, line);
    }
    bool complete = !ferror(stream);
    return fclose(stream) == 0 && complete;
}

static bool store(const text *output, const char *path) {
    FILE *stream = faro_file_open(path, "wb");
    if (!stream) {
        return false;
    }
    bool written = fputs(text_string(output), stream) >= 0;
    return fclose(stream) == 0 && written;
}

int main(int count, char **words) {
    if (count != 3) {
        print_to(stderr, "usage: faro-manual TEMPLATE OUTPUT\n");
        return 2;
    }
    text output = {0};
    bool done = fill(&output, words[1]) && store(&output, words[2]);
    if (!done) {
        print_to(stderr, "faro-manual: cannot make %s from %s: %s\n", words[2], words[1],
                 faro_errno_text(errno));
    }
    text_free(&output);
    return done ? 0 : 1;
}
