/* From the command line to one of the commands. */
#include "faro/cli.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "arguments.h"
#include "help.h"
#include "host.h"

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

/* `name` is a command, or NULL. */
static exit_status show_help(invocation *call, const char *name) {
    const command_info *command = name ? find_command(call, name) : NULL;
    if (name && !command) {
        return STATUS_USAGE;
    }
    call->wants_json = false;
    if (command) {
        print_command_help(command);
    } else {
        print_overview(stdout);
    }
    return STATUS_SUCCESS;
}

/* What no result may depend on, for a bug report and for tools/determinism. */
static void print_build(void) {
#if defined(__clang__)
    print("compiler: clang %d\n", __clang_major__);
#elif defined(__GNUC__)
    print("compiler: gcc %d\n", __GNUC__);
#endif
#if defined(__OPTIMIZE__)
    print("optimised: yes\n");
#elif defined(__GNUC__)
    print("optimised: no\n");
#endif
#if defined(__GNUC__) && !defined(FARO_PLAIN_C)
    print("extensions: yes\n");
#else
    print("extensions: no\n");
#endif
    text locale = {0};
    host_describe_locale(&locale);
    print("processor: %d bits, %s char\nlocale: %s\n", (int)sizeof(void *) * CHAR_BIT,
          CHAR_MIN < 0 ? "signed" : "unsigned", text_string(&locale));
    text_free(&locale);
}

static exit_status dispatch(invocation *call, int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_USAGE;
    }
    if (asks_for_help(argv[1]) || strcmp(argv[1], "help") == 0) {
        return show_help(call, argc > 2 && argv[2][0] != '-' ? argv[2] : NULL);
    }
    if (strcmp(argv[1], "--version") == 0) {
        call->wants_json = false;
        print("faro %s\n", FARO_VERSION);
        if (argc > 2 && strcmp(argv[2], "--verbose") == 0) {
            print_build();
        }
        return STATUS_SUCCESS;
    }
    for (int i = 2; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (asks_for_help(argv[i])) {
            return show_help(call, argv[1]);
        }
    }
    call->command = find_command(call, argv[1]);
    if (!call->command) {
        return STATUS_USAGE;
    }
    exit_status status = parse_arguments(call, argc - 2, argv + 2);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    return take_my_mods(call) ? call->command->run(call) : STATUS_FAILURE;
}

int faro_cli_main(int count, char **words, const faro_cli_options *options) {
    faro_program_begin(&count, &words);
    faro_locale_take();
    invocation call;
    invocation_begin(&call, count, words);
    call.additions = options ? *options : (faro_cli_options){0};
    exit_status status = dispatch(&call, count, words);
    invocation_end(&call, status);
    errno = 0;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_to(stderr, "faro: error: cannot write to standard output%s%s\n", errno ? ": " : "",
                 errno ? faro_errno_text(errno) : "");
        return STATUS_FAILURE;
    }
    return (int)status;
}
