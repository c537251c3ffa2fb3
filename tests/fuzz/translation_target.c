/* A PO file is loaded as Caravan's German, and then brought up to date. */
#include <stdlib.h>
#include <string.h>

#include "base/portable.h"
#include "faro/language.h"
#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"

static const faro_message MESSAGES[] = {{"%s has %d of %.1f"}, {"%d card", "%d cards"}};
static const char *const MODS[] = {FERRY_FOLDER, MEMORY_ROOT "/words"};
static const char MANIFEST[] =
    "{\"id\": \"words\", \"version\": \"1.0.0\", \"requires\": {\"ferry\": \"*\"}}";

/* A translation that took other arguments would have the sanitizer's attention here. */
static void use_messages(const faro_content *content) {
    static const int64_t COUNTS[] = {0, 1, 2, 5, 11, 101, -1, INT64_MAX, INT64_MIN};
    char line[256];
    (void)snprintf(line, sizeof line, faro_translate(content, NULL, "%s has %d of %.1f"), "x", 1,
                   2.0);
    (void)faro_text_has_format(content, line, MESSAGES[0].source);
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        (void)snprintf(line, sizeof line,
                       faro_translate_plural(content, "%d card", "%d cards", COUNTS[i]), i);
    }
}

static bool update(const char *path, bool pseudo) {
    const faro_load_options load = {
        .game = OLD_FORMATS "/caravan", .mods = MODS, .mod_count = 1, .host = workbench_host()};
    const faro_template_options options = {.path = path,
                                           .pack = pseudo ? NULL : "ferry",
                                           .messages = MESSAGES,
                                           .message_count = COUNT_OF(MESSAGES),
                                           .pseudo = pseudo};
    faro_report *report = workbench_report();
    return judge_report(report, faro_template_write(&load, &options, NULL, report) == FARO_OK);
}

static void update_twice(text input) {
    const char *path = workbench_write("de.po", input);
    bool accepted = update(path, false);
    text first = text_of_file(path);
    require(accepted || text_equal(first, input), "an update that is refused changes the file");
    require(!accepted || update(path, false), "an update writes a file that is refused");
    text second = text_of_file(path);
    require(text_equal(first, second), "a second update changes the file again");
    free(first.bytes);
    free(second.bytes);
}

static bool run_po(text input) {
    const faro_memory_file files[] = {{"words/pack.json", MANIFEST, sizeof MANIFEST - 1},
                                      {"words/languages/de.po", input.bytes, input.size},
                                      {NULL}};
    workbench_offer_files(files);
    faro_content *content = workbench_load((faro_load_options){
        .game = OLD_FORMATS "/caravan", .mods = MODS, .mod_count = 2, .language = "de"});
    if (content) {
        use_messages(content);
    }
    bool accepted = exercise_content(content, "crossing", 0);
    if (input.size % 4 == 0) {
        update_twice(input);
    }
    workbench_offer_files(NULL);
    return accepted;
}

/* The header, and those entries that have one of a few words. */
static text excerpt_of(text whole, const char *word) {
    text excerpt = {0};
    for (const char *entry = whole.bytes; *entry;) {
        const char *end = strstr(entry, "\n\n");
        text one = text_copy(entry, end ? (size_t)(end - entry) + 2 : strlen(entry));
        if (!excerpt.size || (strstr(one.bytes, word) && excerpt.size < 1200)) {
            text_append(&excerpt, one.bytes, one.size);
        }
        entry += one.size;
        free(one.bytes);
    }
    while (excerpt.size % 4) {
        text_append(&excerpt, "\n", 1);
    }
    return excerpt;
}

static void gather_translations(material *found) {
    static const char *const WORDS[] = {"%", "{", "ferry", "msgid_plural"};
    (void)workbench_empty_folder("fresh");
    require(update(workbench_path("fresh/de.po"), true), "cannot write a seed");
    text pseudo = text_of_file(workbench_path("fresh/de.po"));
    text russian = text_of_file(FARO_SOURCE_DIR "/external/mods/russian/languages/ru.po");
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        text_list_add(&found->seeds, excerpt_of(pseudo, WORDS[i]));
    }
    text_list_add(&found->seeds, excerpt_of(russian, "msgid_plural"));
    free(pseudo.bytes);
    free(russian.bytes);
    text_list_add_words(&found->words,
                        "#~ #| #, fuzzy msgstr[2] \\n \\x41 \\303 \\0 %n %1$s %2$d %*d "
                        "%% %999d { } [ ] | n/0 n%0 ? : || && ! nplurals=9 KOI8-R "
                        "ISO-8859-1 SHIFT_JIS UTF-16 \xEF\xBB\xBF \r\n");
}

const fuzz_target po_target = {"po", run_po, gather_translations, false, 1 << 12};
