/* The program faro-fuzzer, which tools/fuzz runs. libFuzzer leaves alone the flags with two dashes:
 *
 *     --list           prints the name of each target, and the size of its largest mutant
 *     --target=NAME    chooses one
 *     --seconds=N      ends after so much processor time
 *     --seeds=FOLDER   writes its seeds there, and its dictionary to FOLDER.dict, and ends
 */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/json_mutator.h"
#include "fuzz/oracles.h"
#include "fuzz/word_mutator.h"

/* libFuzzer's own limits are on the clock, which says little on a busy machine. */
enum { SECONDS_FOR_AN_INPUT = 5, LONGEST_WORD = 60 };

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t max_size);

static const fuzz_target *target;
static material parts;
static long accepted_count;
static double seconds_allowed;

static void add_words_of(const text_list *texts) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz_:ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (size_t i = 0; i < texts->count; i++) {
        for (const char *at = texts->items[i].bytes; *(at += strcspn(at, LETTERS));) {
            size_t length = strspn(at, LETTERS);
            if (length > 1 && length <= LONGEST_WORD) {
                text_list_add(&parts.words, text_copy(at, length));
            }
            at += length;
        }
    }
}

static int compare_words(const void *left, const void *right) {
    return strcmp(((const text *)left)->bytes, ((const text *)right)->bytes);
}

static void gather(void) {
    target->gather(&parts);
    add_words_of(&parts.seeds);
    add_words_of(&parts.donors);
    text *words = parts.words.items;
    size_t count = 0;
    qsort(words, parts.words.count, sizeof *words, compare_words);
    for (size_t i = 0; i < parts.words.count; i++) {
        if (count && text_equal(words[count - 1], words[i])) {
            free(words[i].bytes);
        } else {
            words[count++] = words[i];
        }
    }
    parts.words.count = count;
}

static void write_file(text path, text bytes) {
    FILE *file = faro_file_open(path.bytes, "wb");
    require(file && fwrite(bytes.bytes, 1, bytes.size, file) == bytes.size && fclose(file) == 0,
            "cannot write %s", path.bytes);
    free(path.bytes);
}

static void write_seeds(const char *folder) {
    gather();
    require(faro_folder_make(folder), "cannot make %s", folder);
    for (size_t i = 0; i < parts.seeds.count; i++) {
        text path = {0};
        text_print(&path, "%s/%04zu", folder, i);
        write_file(path, parts.seeds.items[i]);
    }
    text dictionary = text_of("");
    for (size_t i = 0; i < parts.words.count; i++) {
        text_print(&dictionary, "\"");
        for (const char *at = parts.words.items[i].bytes; *at; at++) {
            text_print(&dictionary, "\\x%02x", (unsigned char)*at);
        }
        text_print(&dictionary, "\"\n");
    }
    text path = {0};
    text_print(&path, "%s.dict", folder);
    write_file(path, dictionary);
    free(dictionary.bytes);
}

static const char *value_of(int count, char **arguments, const char *flag) {
    for (int i = 1; i < count; i++) {
        if (!strncmp(arguments[i], flag, strlen(flag))) {
            return arguments[i] + strlen(flag);
        }
    }
    return NULL;
}

static void print_totals(void) {
    (void)fprintf(stderr, "stat::accepted: %ld\n", accepted_count);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    const char *name = value_of(*count, *arguments, "--target=");
    const char *seeds = value_of(*count, *arguments, "--seeds=");
    bool lists = value_of(*count, *arguments, "--list") != NULL;
    for (const fuzz_target *const *each = fuzz_targets; *each; each++) {
        target = name && !strcmp((*each)->name, name) ? *each : target;
        if (lists) {
            printf("%s %zu\n", (*each)->name, (*each)->max_size);
        }
    }
    if (!lists && !target) {
        (void)fputs("error: give --target=NAME, with a name that --list prints\n", stderr);
        exit(2);
    }
    if (target && seeds) {
        write_seeds(seeds);
    }
    if (lists || seeds) {
        exit(0);
    }
    const char *seconds = value_of(*count, *arguments, "--seconds=");
    seconds_allowed = seconds ? strtod(seconds, NULL) : 0;
    return atexit(print_totals);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    double started = faro_thread_seconds();
    accepted_count += fuzz_target_run(target, bytes, size);
    double taken = faro_thread_seconds() - started;
    require(taken < SECONDS_FOR_AN_INPUT, "the input takes %.0f s of processor time", taken);
    if (seconds_allowed > 0 && started > seconds_allowed) {
        print_totals();
        /* libFuzzer then ends as it would by itself, but calls nothing that atexit has. */
        (void)raise(SIGUSR1);
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed) {
    faro_rng rng = faro_rng_stream(seed, "mutation");
    if (!faro_rng_below(&rng, target->is_json ? 10 : 2)) {
        return LLVMFuzzerMutate(bytes, size, max_size);
    }
    if (!parts.seeds.count) {
        gather();
    }
    text input = text_copy(bytes, size);
    text mutant = target->is_json ? mutate_json(input, &parts, LLVMFuzzerMutate, &rng)
                                  : mutate_words(input, &parts, &rng);
    bool fits = mutant.size && mutant.size <= max_size;
    if (fits) {
        memcpy(bytes, mutant.bytes, mutant.size);
    }
    free(input.bytes);
    free(mutant.bytes);
    return fits ? mutant.size : LLVMFuzzerMutate(bytes, size, max_size);
}
