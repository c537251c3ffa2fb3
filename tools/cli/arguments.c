#include "arguments.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

const command_info *find_command(invocation *call, const char *name) {
    const char *names[3 + COMMAND_COUNT] = {"help", "--help", "--version"};
    int count = 3;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const command_info *command = command_table[i];
        if (strcmp(command->name, name) == 0) {
            return command;
        }
        names[count++] = command->name;
    }
    const char *nearest = faro_nearest_name(name, names, count);
    if (nearest) {
        fail_usage(call, "there is no command \"%s\"; did you mean \"%s\"?", name, nearest);
    } else if (name[0] == '-') {
        fail_usage(call, "a command must come before the option %s; faro --help lists them", name);
    } else {
        fail_usage(call, "there is no command \"%s\"; faro --help lists them", name);
    }
    return NULL;
}

/* What a command has in place of --out or --into, or NULL. */
static const char *advice_on_output(const command_info *command, const char *name) {
    if (strcmp(name, "--out") != 0 && strcmp(name, "--output") != 0 && strcmp(name, "-o") != 0 &&
        strcmp(name, "--into") != 0) {
        return NULL;
    }
    return command_takes(command, OPTION_OUT)      ? "it writes a file, with --out FILE"
           : command_takes(command, OPTION_INTO)   ? "it writes a folder, with --into DIR"
           : command_takes(command, OPTION_RECORD) ? "it writes a replay with --record FILE"
                                                   : "to keep what it prints, add > FILE";
}

/* Returns OPTION_COUNT after a usage error. */
static option find_option(invocation *call, const char *name) {
    const char *command = call->command->name;
    const char *names[OPTION_COUNT];
    int count = 0;
    bool of_another_command = false;
    for (option id = 0; id < OPTION_COUNT; id++) {
        bool matches = strcmp(option_table[id].name, name) == 0;
        if (!command_takes(call->command, id)) {
            of_another_command |= matches;
        } else if (matches) {
            return id;
        } else {
            names[count++] = option_table[id].name;
        }
    }
    const char *nearest = of_another_command ? NULL : faro_nearest_name(name, names, count);
    const char *advice = advice_on_output(call->command, name);
    if (advice) {
        fail_usage(call, "faro %s has no option %s; %s", command, name, advice);
    } else if (nearest) {
        fail_usage(call, "faro %s has no option %s; did you mean %s?", command, name, nearest);
    } else {
        fail_usage(call, "faro %s has no option %s; faro %s --help lists them", command, name,
                   command);
    }
    return OPTION_COUNT;
}

bool parse_count(const char *digits, int64_t maximum, int64_t *count) {
    if (digits[strspn(digits, "0123456789")] != '\0') {
        return false;
    }
    errno = 0;
    *count = strtoll(digits, NULL, 10);
    return errno == 0 && *count >= 1 && *count <= maximum;
}

static bool add_game_option(invocation *call, const char *assignment) {
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        return false;
    }
    text name = {0};
    text_add(&name, "%.*s", (int)(equals - assignment), assignment);
    call->options[call->option_count++] = (faro_option){name.bytes, equals + 1};
    return true;
}

/* `kind` is what help calls the word. One that needs no change is not written to. Returns false
 * after a usage error, for a path that would make a file "-" or a folder "~". */
static bool take_if_path(invocation *call, const char *kind, char *word) {
    if (!kind || !word ||
        (strcmp(kind, "FILE") != 0 && strcmp(kind, "DIR") != 0 && strcmp(kind, "GAME") != 0)) {
        return true;
    }
    faro_path_from_user(word);
    if (strcmp(word, "-") == 0) {
        fail_usage(call, "\"-\" does not stand for standard input or output; give a path");
    } else if (strcmp(word, "~") == 0 || strncmp(word, "~/", 2) == 0) {
        fail_usage(call, "the shell did not replace the \"~\" of %s; write that folder in full",
                   word);
    } else {
        return true;
    }
    return false;
}

static exit_status add_argument(invocation *call, option id, char *value) {
    if (!take_if_path(call, option_table[id].value, value)) {
        return STATUS_USAGE;
    }
    const option_info *info = &option_table[id];
    argument added = {.id = id, .value = value};
    if (!info->value && value) {
        return fail_usage(call, "%s takes no value", info->name);
    }
    if (info->value && (!value || value[0] == '\0')) {
        return fail_usage(call, "%s needs a value: %s %s", info->name, info->name, info->value);
    }
    bool repeatable = info->repeatable || option_listed(call->command->repeatable, id);
    if (info->value && !repeatable && find_argument(call, id)) {
        return fail_usage(call, "%s is given twice", info->name);
    }
    if (value && info->maximum > 0 && !parse_count(value, info->maximum, &added.number)) {
        return fail_usage(call, "%s needs a whole number from 1 to %" PRId64 ", not \"%s\"",
                          info->name, info->maximum, value);
    }
    if (value && id == OPTION_OPTION && !add_game_option(call, value)) {
        return fail_usage(call, "--option needs NAME=VALUE, and \"%s\" has no \"=\"", value);
    }
    call->arguments[call->argument_count++] = added;
    return STATUS_SUCCESS;
}

/* `next` is the word after it, or NULL. Sets `used_next` if that was the option's value. */
static exit_status parse_option(invocation *call, char *word, char *next, bool *used_next) {
    char *equals = strchr(word, '=');
    text name = {0};
    text_add(&name, "%.*s", (int)strcspn(word, "="), word);
    option id = find_option(call, text_string(&name));
    text_free(&name);
    if (id == OPTION_COUNT) {
        return STATUS_USAGE;
    }
    if (equals) {
        return add_argument(call, id, equals + 1);
    }
    *used_next = option_table[id].value && next && strncmp(next, "--", 2) != 0;
    return add_argument(call, id, *used_next ? next : NULL);
}

static const char *advice_on_extra_word(const invocation *call, const char *word) {
    if (strncmp(word, "\xe2\x80\x93", 3) == 0 || strncmp(word, "\xe2\x80\x94", 3) == 0) {
        return "; an option starts with two hyphens, not with a dash";
    }
    if (command_takes(call->command, OPTION_REPLAY) && host_has_extension(word, ".jsonl")) {
        return "; a replay to watch goes after --replay";
    }
    bool writes_file = command_takes(call->command, OPTION_OUT) && !find_argument(call, OPTION_OUT);
    if (writes_file && strchr(word, '.')) {
        return "; the file to write goes after --out";
    }
    if (call->argument_count > 0 && call->arguments[call->argument_count - 1].id == OPTION_BOT) {
        return "; each bot needs a --bot of its own";
    }
    if (command_takes(call->command, OPTION_FILTER)) {
        return faro_file_exists(word)
                   ? "; give a file of tests in place of the game, or a mod with --mod"
                   : "; --filter TEXT chooses tests by name";
    }
    return "";
}

static exit_status add_operand(invocation *call, char *word) {
    if (!take_if_path(call, call->game ? call->command->operand : "GAME", word)) {
        return STATUS_USAGE;
    }
    if (!call->game) {
        call->game = word;
    } else if (call->command->operand) {
        call->files[call->file_count++] = word;
    } else {
        return fail_usage(call, "faro %s takes one game, and \"%s\" is a word too many%s",
                          call->command->name, word, advice_on_extra_word(call, word));
    }
    return STATUS_SUCCESS;
}

static exit_status check_complete(invocation *call) {
    const command_info *command = call->command;
    if (!call->game || call->game[0] == '\0') {
        return fail_usage(call, "faro %s needs a game, as a folder or an id. For example: %s",
                          command->name, command->example);
    }
    if (command != &test_command && host_has_extension(call->game, ".jsonl") &&
        faro_path_inspect(call->game).kind == FARO_PATH_FILE) {
        return fail_usage(call, "%s is a replay, and faro %s needs a game first. For example: %s",
                          call->game, command->name,
                          command == &play_command ? "faro play beacon --replay run.jsonl"
                                                   : command->example);
    }
    if (command->operand && call->file_count == 0) {
        return fail_usage(call, "faro %s needs a game and at least one %s. For example: %s",
                          command->name, command->operand, command->example);
    }
    text missing = {0};
    for (option id = 0; id < OPTION_COUNT; id++) {
        if (option_listed(command->required, id) && !find_argument(call, id)) {
            text_separate(&missing, " and ");
            text_add(&missing, "%s %s", option_table[id].name, option_table[id].value);
        }
    }
    exit_status status = STATUS_SUCCESS;
    if (missing.length > 0) {
        status = fail_usage(call, "faro %s needs %s. For example: %s", command->name,
                            text_string(&missing), command->example);
    }
    text_free(&missing);
    return status;
}

exit_status parse_arguments(invocation *call, int count, char **words) {
    bool only_operands = false;
    for (int i = 0; i < count; i++) {
        exit_status status = STATUS_SUCCESS;
        bool used_next = false;
        if (only_operands || words[i][0] != '-' || words[i][1] == '\0') {
            status = add_operand(call, words[i]);
        } else if (strcmp(words[i], "--") == 0) {
            only_operands = true;
        } else {
            status = parse_option(call, words[i], i + 1 < count ? words[i + 1] : NULL, &used_next);
        }
        if (status != STATUS_SUCCESS) {
            return status;
        }
        i += used_next;
    }
    return call->command->usage ? STATUS_SUCCESS : check_complete(call);
}
