/* What long runs leave on the disk: parts of a batch, and the logbook of the balance lab. Both have
 * checksums, which anyone can work out, so an input gets the right ones. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "balance/logbook.h"
#include "faro/parts.h"
#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"
#include "record/stored_file.h"

enum { MAX_CELLS = 256, LAB_GAMES = 4 };

static const char *const BOTS[] = {"random"};
static const faro_option DEPTH = {"depth", "2"};

static faro_batch_options batch_of(const faro_content *content) {
    return (faro_batch_options){faro_default_scenario(content),
                                BOTS,
                                1,
                                .seed = 5,
                                .games = 9,
                                .options = &DEPTH,
                                .option_count = 1};
}

static faro_part *play_part(faro_range range) {
    const faro_content *content = workbench_content(CAREER);
    faro_batch_options options = batch_of(content);
    faro_part *part = faro_part_create(content, &options, NULL);
    require(part && faro_part_play(part, content, &options, range, NULL) == FARO_OK,
            "cannot play a part");
    return part;
}

static text with_checksum(text input) {
    arena memory = {0};
    const node *root = read_tree(&memory, "part", 1, input.bytes, input.size, NULL);
    json_writer out = {0};
    if (root && root->type == NODE_OBJECT) {
        write_open(&out, NULL, '{');
        for (const node *each = root->items; each && each < root->items + root->count; each++) {
            if (strcmp(each->key, "checksum") != 0) {
                write_node(&out, each->key, each);
            }
        }
        write_checksum(&out);
        write_close(&out, '}');
    }
    arena_free(&memory);
    return out.text ? text_adopt(out.text) : text_copy(input.bytes, input.size);
}

static faro_part *read_part(text stored) {
    faro_report *report = workbench_report();
    faro_part *part = faro_part_load("part", stored.bytes, stored.size, report);
    judge_report(report, part != NULL);
    free(stored.bytes);
    return part;
}

static bool run_part(text input) {
    faro_part *part = read_part(with_checksum(input));
    if (!part) {
        return false;
    }
    faro_part *other = play_part((faro_range){8, 1});
    faro_report *report = workbench_report();
    judge_report(report, faro_part_merge(part, other, report) == FARO_OK);
    faro_part *again = read_part(text_adopt(faro_part_save(part)));
    require(again, "the part that was written is refused");
    faro_batch_result results[2];
    char missing[128];
    faro_part_result(part, &results[0]);
    faro_part_result(again, &results[1]);
    require(results[0].digest == results[1].digest && results[0].games == results[1].games,
            "the part that was written has another result");
    require_utf8("what is missing", faro_part_explain_missing(part, missing, sizeof missing));
    require_utf8("a fault", results[0].fault);
    faro_part_destroy(again);
    faro_part_destroy(other);
    faro_part_destroy(part);
    return true;
}

static void gather_parts(material *found) {
    faro_part *first = play_part((faro_range){0, 3});
    faro_part *second = play_part((faro_range){5, 2});
    text_list_add(&found->seeds, text_adopt(faro_part_save(first)));
    require(faro_part_merge(first, second, NULL) == FARO_OK, "cannot merge the seeds");
    text both = text_adopt(faro_part_save(first));
    text_replace(&both, "\"faults\": \"0\"",
                 "\"faults\": \"1\", \"fault_seed\": \"5\", \"fault\": \"x\"");
    text_list_add(&found->seeds, both);
    text_list_add(&found->seeds, text_of_file(OLD_FORMATS "/version_1/bout_part.json"));
    faro_part_destroy(first);
    faro_part_destroy(second);
}

const fuzz_target part_target = {"part", run_part, gather_parts, true, 1 << 13};

/* ---- The logbook. An input has a line of JSON, a list of cells, for each game but the first. ----
 */

static bool keep_logbook(int64_t played, int64_t planned, void *user) {
    const char *path = workbench_path("lab/unfinished.txt");
    text *kept = user;
    (void)played;
    (void)planned;
    if (kept && faro_file_exists(path)) {
        free(kept->bytes);
        *kept = text_of_file(path);
    }
    return true;
}

static void run_lab(text *logbook) {
    const faro_balance_options options = {.scenario = "melee",
                                          .bots = BOTS,
                                          .bot_count = 1,
                                          .games = LAB_GAMES,
                                          .pairs = 2,
                                          .only = (const char *[]){"jab"},
                                          .only_count = 1,
                                          .folder = workbench_path("lab"),
                                          .progress = keep_logbook,
                                          .user = logbook};
    faro_balance *made = NULL;
    faro_report *report = workbench_report();
    faro_status status = faro_balance_run(workbench_content(KIT), &options, &made, report);
    require(judge_report(report, status == FARO_OK), "a logbook keeps the lab from its work");
    require_utf8("the results", faro_balance_json(made));
    faro_balance_destroy(made);
}

static text true_logbook(void) {
    static text kept;
    if (!kept.bytes) {
        (void)workbench_empty_folder("lab");
        run_lab(&kept);
        require(kept.size, "the lab keeps no logbook");
    }
    return text_copy(kept.bytes, kept.size);
}

static uint64_t add_game(text *logbook, uint64_t hash, const char *line) {
    faro_value cells[MAX_CELLS];
    int count = 0;
    for (char *end = NULL; count < MAX_CELLS && *(line += strcspn(line, "-0123456789")); count++) {
        cells[count] = strtoll(line, &end, 10);
        line = end > line ? end : line + 1;
        text_print(logbook, "%" PRId64 " ", cells[count]);
    }
    hash = logbook_hash(hash, cells, count);
    text_print(logbook, "%" PRIu64 "\n", hash);
    return hash;
}

static bool run_logbook(text input) {
    text logbook = true_logbook();
    logbook.size = strcspn(logbook.bytes, "\n") + 1;
    logbook.bytes[logbook.size] = '\0';
    uint64_t hash = strtoull(strrchr(logbook.bytes, ' '), NULL, 10);
    while (input.bytes[0] == '[') {
        hash = add_game(&logbook, hash, text_take_line(&input));
    }
    text_append(&logbook, input.bytes, input.size);
    (void)workbench_write("lab/unfinished.txt", logbook);
    free(logbook.bytes);
    run_lab(NULL);
    return true;
}

static void gather_logbooks(material *found) {
    text logbook = true_logbook();
    text rest = logbook;
    text seed = text_of("");
    (void)text_take_line(&rest);
    for (const char *line; (line = text_take_line(&rest)) && strchr(line, ' ');) {
        text_print(&seed, "[%.*s]\n", (int)(strrchr(line, ' ') - line), line);
    }
    text_replace(&seed, " ", ",");
    text_list_add(&found->seeds, seed);
    text_list_add_words(&found->words, "9223372036854775807 -9223372036854775808 4294967296");
    free(logbook.bytes);
}

const fuzz_target logbook_target = {"logbook", run_logbook, gather_logbooks, true, 1 << 14};
