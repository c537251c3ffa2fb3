/* A table is imported into a copy of the game "language". */
#include <stdlib.h>
#include <string.h>

#include "base/portable.h"
#include "faro/sheets.h"
#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"

static const char *const FILES[] = {"pack.json", "table.json", "library.json", "scenes.json",
                                    "signals.json"};

static text original(int index) {
    text path = {0};
    text_print(&path, TEST_GAMES "/language/%s", FILES[index]);
    text bytes = text_of_file(path.bytes);
    free(path.bytes);
    return bytes;
}

static text name_of_copy(int index) {
    text name = {0};
    text_print(&name, "sheet/%s", FILES[index]);
    return name;
}

static faro_load_options copy_game(void) {
    const char *folder = workbench_empty_folder("sheet");
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        text name = name_of_copy(i);
        text bytes = original(i);
        (void)workbench_write(name.bytes, bytes);
        free(name.bytes);
        free(bytes.bytes);
    }
    return (faro_load_options){.game = folder, .host = workbench_host()};
}

static void require_unchanged(void) {
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        text name = name_of_copy(i);
        text before = original(i);
        text after = text_of_file(workbench_path(name.bytes));
        require(text_equal(before, after), "%s has changed, though the import says not", FILES[i]);
        free(name.bytes);
        free(before.bytes);
        free(after.bytes);
    }
}

static int import(const faro_load_options *load, const faro_sheet_options *options) {
    faro_report *report = workbench_report();
    int changed = faro_sheet_import(load, options, report);
    judge_report(report, changed >= 0);
    return changed;
}

static bool run_csv(text input) {
    faro_load_options load = copy_game();
    faro_sheet_options options = {.path = workbench_write("table.csv", input)};
    int changed = import(&load, &options);
    if (changed <= 0) {
        require_unchanged();
        return changed == 0;
    }
    options.path = workbench_path("again.csv");
    require(faro_sheet_export(&load, &options, NULL) >= 0,
            "an import leaves a game that is refused");
    require(import(&load, &options) == 0, "an export does not import as no change");
    return true;
}

static void gather_tables(material *found) {
    static const char *const KINDS[] = {"card", "token", "book"};
    faro_load_options load = copy_game();
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        const faro_sheet_options options = {
            .path = workbench_path("again.csv"), .kind = KINDS[i / 2], .decimal_mark = ".,"[i % 2]};
        require(faro_sheet_export(&load, &options, NULL) > 0, "cannot export a seed");
        text table = text_of_file(options.path);
        text_replace(&table, "ant", "asp");
        text_replace(&table, "3", "4");
        text_list_add(&found->seeds, table);
    }
    text plain =
        text_of("sep=\t\nid\tpower\ttitle\ttags\nbee\t1.5\t\"A \"\"b\"\"\ne\"\tsmall, red\n");
    text_list_add(&found->seeds, text_in_utf16(plain));
    text_list_add(&found->seeds, plain);
    text_list_add_words(&found->words, ", ; \t \" \"\" \r\n = '= + @ % 1,5 1.234,5 1E+3 TRUE #REF! "
                                       "2024-01-02 \xC2\xA0 \xE9 values. upgrade. upgrade.2. [] {} "
                                       "description tags null");
}

const fuzz_target csv_target = {"csv", run_csv, gather_tables, false, 1 << 12};
