/* The tables of the completion scripts. What walks a command line is in their templates. */
#include <string.h>

#include "usage.h"
#include "writers.h"

/* For the inside of single quotes. `special` are the characters that take a backslash there. */
static void add_quoted(text *script, const char *words, size_t length, const char *special) {
    for (size_t i = 0; i < length; i++) {
        if (words[i] == '\'') {
            text_add(script, "'\\''");
        } else {
            text_add(script, "%s%c", strchr(special, words[i]) ? "\\" : "", words[i]);
        }
    }
}

/* A menu has room for the first sentence only. */
static void add_summary(text *script, const char *description, const char *special) {
    const char *stop = strstr(description, ". ");
    size_t length = stop ? (size_t)(stop - description) : strlen(description);
    add_quoted(script, description, length - (description[length - 1] == '.'), special);
}

static void add_command_name(text *script, const usage *each) {
    text_add(script, " %s", each->name);
}

/* ---- bash ---- */

static void add_bash_case(text *script, const usage *each) {
    text_add(script, "    %s)\n        game_operand=%d\n        operands=(", each->name,
             each->game_operand);
    const char *rest = "";
    for (int i = 0; i < each->operand_count; i++) {
        const char *offer = text_string(&each->operands[i].offer);
        text_add(script, "%s'%s'", i ? " " : "", offer);
        rest = each->operands[i].repeatable ? offer : rest;
    }
    text_add(script, ")\n        more_operands='%s'\n", rest);
    for (int i = 0; i < each->flag_count; i++) {
        const flag_usage *flag = &each->flags[i];
        text_add(script, "        flags[%s]=%s", flag->name, flag->repeatable ? "many" : "once");
        if (flag->value) {
            text_add(script, " values[%s]='%s'", flag->name, text_string(&flag->offer));
        }
        text_add(script, "\n");
    }
    text_add(script, "        ;;\n");
}

void write_bash_tables(text *output) {
    text_add(output, "    commands=(");
    write_commands(output, add_command_name);
    text_add(output, " )\n    case $1 in\n");
    write_commands(output, add_bash_case);
    write_window(output, add_bash_case);
    text_add(output, "    esac\n");
}

/* ---- zsh ---- */

static const char ZSH_SPECIAL[] = "\\[]:";

/* The space keeps _arguments from adding arguments of its own. */
static void add_zsh_value(text *script, const char *name, const text *offer) {
    text_add(script, ":");
    add_quoted(script, name, strlen(name), ":");
    text_add(script, ": %s%s", offer->length ? "_faro_offer " : "", text_string(offer));
}

static void add_zsh_command(text *script, const usage *each) {
    text_add(script, "        '%s:", each->name);
    add_summary(script, each->command->summary, "");
    text_add(script, "'\n");
}

static void add_zsh_case(text *script, const usage *each) {
    text_add(script, "    %s)\n        game_operand=%d\n        specs=(\n", each->name,
             each->game_operand);
    for (int i = 0; i < each->flag_count; i++) {
        const flag_usage *flag = &each->flags[i];
        text_add(script, "            '%s%s%s[", flag->repeatable ? "*" : "", flag->name,
                 flag->value ? "=" : "");
        add_summary(script, flag->description, ZSH_SPECIAL);
        text_add(script, "]");
        if (flag->value) {
            add_zsh_value(script, flag->value, &flag->offer);
        }
        text_add(script, "'\n");
    }
    for (int i = 0; i < each->operand_count; i++) {
        const operand_usage *operand = &each->operands[i];
        text_add(script, "            '%s", operand->repeatable ? "*" : "");
        add_zsh_value(script, text_string(&operand->name), &operand->offer);
        text_add(script, "'\n");
    }
    text_add(script, "        )\n        ;;\n");
}

void write_zsh_tables(text *output) {
    text_add(output, "    faro_commands=(\n");
    write_commands(output, add_zsh_command);
    text_add(output, "    )\n    case $1 in\n");
    write_commands(output, add_zsh_case);
    write_window(output, add_zsh_case);
    text_add(output, "    esac\n");
}

/* ---- fish ---- */

static void add_fish_case(text *script, const usage *each) {
    text_add(script, "        case %s\n            string join \\n -- %d", each->name,
             each->game_operand);
    for (int i = 0; i < each->flag_count; i++) {
        if (each->flags[i].value) {
            text_add(script, " %s", each->flags[i].name);
        }
    }
    text_add(script, "\n");
}

static void add_fish_offer(text *script, const text *offer) {
    if (strcmp(text_string(offer), "%files") == 0) {
        text_add(script, " -F");
    } else if (offer->length > 0) {
        text_add(script, " -f -a '(__faro_offer %s)'", text_string(offer));
    } else {
        text_add(script, " -f");
    }
}

static void add_fish_lines(text *script, const usage *each) {
    const char *program = each->command ? "faro" : each->name;
    text_add(script, "\n");
    if (each->command) {
        text_add(script, "complete -c faro -n __faro_needs_command -a %s -d '", each->name);
        add_summary(script, each->command->summary, "\\");
        text_add(script, "'\n");
    }
    for (int i = 0; i < each->operand_count; i++) {
        text_add(script, "complete -c %s -n '__faro_is %s' -n '__faro_at_operand %s %d'", program,
                 each->name, each->operands[i].repeatable ? "-ge" : "-eq", i + 1);
        add_fish_offer(script, &each->operands[i].offer);
        text_add(script, "\n");
    }
    for (int i = 0; i < each->flag_count; i++) {
        const flag_usage *flag = &each->flags[i];
        text_add(script, "complete -c %s -n '__faro_is %s' -l %s", program, each->name,
                 flag->name + strlen("--"));
        if (flag->value) {
            text_add(script, " -r");
            add_fish_offer(script, &flag->offer);
        }
        text_add(script, " -d '");
        add_summary(script, flag->description, "\\");
        text_add(script, "'\n");
    }
}

void write_fish_tables(text *output) {
    text_add(output, "function __faro_describe\n    switch $argv[1]\n");
    write_commands(output, add_fish_case);
    write_window(output, add_fish_case);
    text_add(output, "    end\nend\n\nset -l commands");
    write_commands(output, add_command_name);
    text_add(output, "\n");
    write_commands(output, add_fish_lines);
    write_window(output, add_fish_lines);
}
