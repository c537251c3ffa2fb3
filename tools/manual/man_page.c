/* The parts of the man pages that come from the tables, in roff. */
#include <string.h>

#include "ascii.h"
#include "help.h"
#include "usage.h"
#include "writers.h"

/* The hyphens of a flag must come out as those of a keyboard. */
static void add_escaped(text *page, const char *words) {
    bool in_flag = false;
    text_add(page, "%s", *words == '.' || *words == '\'' ? "\\&" : "");
    for (const char *at = words; *at; at++) {
        in_flag = *at != ' ' && (in_flag || (*at == '-' && (at == words || at[-1] == ' ')));
        if (*at == '\\' || *at == '"') {
            text_add(page, "%s", *at == '"' ? "\\(dq" : "\\e");
        } else {
            text_add(page, "%s%c", *at == '-' && in_flag ? "\\" : "", *at);
        }
    }
}

/* Each sentence begins a line, as roff wants it. */
static void add_prose(text *page, const char *prose) {
    for (bool first = true; *prose; first = false) {
        const char *stop = strstr(prose, ". ");
        size_t length = stop ? (size_t)(stop - prose) + 1 : strlen(prose);
        text sentence = {0};
        text_add(&sentence, "%c%.*s%s", first ? ascii_upper((unsigned char)*prose) : *prose,
                 (int)length - 1, prose + 1, prose[length - 1] == '.' ? "" : ".");
        add_escaped(page, text_string(&sentence));
        text_add(page, "\n");
        text_free(&sentence);
        prose += length + (stop != NULL);
    }
}

static void add_flag_name(text *page, const char *name) {
    text_add(page, "\\fB");
    add_escaped(page, name);
    text_add(page, "\\fR");
}

static void add_flag(text *page, const char *name, const char *value, const char *description) {
    text_add(page, ".TP\n");
    add_flag_name(page, name);
    if (value) {
        text_add(page, " \\fI");
        add_escaped(page, value);
        text_add(page, "\\fR");
    }
    text_add(page, "\n");
    add_prose(page, description);
}

static void add_command(text *page, const usage *each) {
    text heading = {0};
    text_add(&heading, "faro %s ", each->name);
    add_command_usage(&heading, each->command);
    text_add(page, ".SS \"");
    add_escaped(page, text_string(&heading));
    text_add(page, "\"\n");
    text_free(&heading);
    add_prose(page, each->command->description);
    text_add(page, ".PP\nOptions:\n");
    for (int i = 0; i < each->flag_count; i++) {
        add_flag_name(page, each->flags[i].name);
        text_add(page, "%s\n", i + 1 < each->flag_count ? "," : ".");
    }
    text_add(page, ".IP \"\" 4\n");
    add_escaped(page, each->command->example);
    text_add(page, "\n");
}

void write_man_commands(text *output) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        text_add(output, ".TP 13\n.B %s\n", command_table[i]->name);
        add_prose(output, command_table[i]->summary);
    }
    write_commands(output, add_command);
}

void write_man_options(text *output) {
    for (option id = 0; id < OPTION_COUNT; id++) {
        const option_info *info = &option_table[id];
        add_flag(output, info->name, info->value, info->description);
    }
}

static void add_window_flags(text *page, const usage *window) {
    for (int i = 0; i < window->flag_count; i++) {
        const flag_usage *flag = &window->flags[i];
        add_flag(page, flag->name, flag->value, flag->description);
    }
}

void write_man_window_flags(text *output) {
    write_window(output, add_window_flags);
}
