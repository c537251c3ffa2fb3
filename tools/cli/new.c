/* faro new */
#include "new.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ascii.h"
#include "host.h"

enum { MOST_ID_BYTES = 60 };

/* The Latin letters that are not a plainer one with a mark. */
static const struct {
    const char *letter;
    const char *plain;
} SPELLINGS[] = {{"\xc3\xa6", "ae"}, {"\xc5\x93", "oe"}, {"\xc3\xb8", "o"},  {"\xc5\x82", "l"},
                 {"\xc4\x91", "d"},  {"\xc3\xb0", "d"},  {"\xc3\xbe", "th"}, {"\xc4\xb1", "i"}};

/* In lower case and without accents. A name that is not UTF-8 stays as it is. */
static void add_plainly(text *plain, const char *name) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_option_t how = UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                            UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD;
    bool is_folded = utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded, how) >= 0;
    for (const char *at = is_folded ? (const char *)folded : name; *at; at++) {
        int i = 0;
        while (i < COUNT_OF(SPELLINGS) && strncmp(at, SPELLINGS[i].letter, 2) != 0) {
            i++;
        }
        if (i < COUNT_OF(SPELLINGS)) {
            text_add(plain, "%s", SPELLINGS[i].plain);
            at++;
        } else {
            text_add(plain, "%c", ascii_lower((unsigned char)*at));
        }
    }
    free(folded);
}

text *name_after_folder(scaffold *made, const char *sort) {
    text *title = scaffold_blank(made, "TITLE", false);
    host_folder_name(made->folder, title);
    text plain = {0};
    add_plainly(&plain, text_string(title));
    text *id = scaffold_blank(made, "ID", true);
    bool after_gap = false;
    for (const char *at = text_string(&plain); *at && id->length + 2 <= MOST_ID_BYTES; at++) {
        int letter = (unsigned char)*at;
        if (!ascii_is_letter_or_digit(letter)) {
            after_gap = id->length > 0;
            continue;
        }
        if (!id->length && ascii_is_digit(letter)) {
            text_add(id, "%s_", sort);
        }
        text_add(id, "%s%c", after_gap ? "_" : "", letter);
        after_gap = false;
    }
    if (!id->length) {
        text_add(id, "my_%s", sort);
    }
    text_free(&plain);
    return id;
}

void add_shell_path(text *line, const char *path) {
    const char *quote = strpbrk(path, " \t'\"\\$`!&|;<>()[]{}*?#~") ? "'" : "";
    text_add(line, "%s%s", quote, *path == '-' ? "./" : "");
    for (; *path; path++) {
        text_add(line, "%s%c", *path == '\'' ? "'\\'" : "", *path);
    }
    text_add(line, "%s", quote);
}

static exit_status run_new(invocation *call) {
    bool is_game = call->game && strcmp(call->game, "game") == 0;
    bool is_mod = call->game && strcmp(call->game, "mod") == 0;
    if (!(is_game || is_mod) || call->file_count != 1 || !*call->files[0]) {
        return fail_usage(call,
                          "faro new needs the word game or mod and one folder, in quotes if it has "
                          "spaces. For example: %s",
                          call->command->example);
    }
    option stray = is_game ? OPTION_GAME : OPTION_TEMPLATE;
    if (find_argument(call, stray)) {
        return fail_usage(call, "%s is for a new %s, not a new %s", option_table[stray].name,
                          is_game ? "mod" : "game", call->game);
    }
    text folder = {0};
    size_t length = strlen(call->files[0]);
    while (length > 1 && call->files[0][length - 1] == '/') {
        length--;
    }
    text_add(&folder, "%.*s", (int)length, call->files[0]);
    scaffold made = {.call = call, .folder = text_string(&folder)};
    exit_status status = is_game ? make_game(&made) : make_mod(&made);
    scaffold_free(&made);
    text_free(&folder);
    return status;
}

const command_info new_command = {
    .name = "new",
    .summary = "Start a game or a mod, with tests and help for editors",
    .description = "Makes a small game or a mod that works at once, and takes its id from the "
                   "folder's name. It overwrites nothing.",
    .example = "faro new game my_game --template lanes",
    .operand = "DIR",
    .usage = "game|mod DIR",
    .optional = OPTIONS(OPTION_TEMPLATE, OPTION_GAME),
    .run = run_new,
};
