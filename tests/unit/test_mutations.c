/* Every game in the tree, with one value or key changed at a time. Each mutant either gets a
 * located error or loads and can be played. The sanitizers watch for the rest.
 *
 * `test_mutations COUNT FIRST_SEED` tries more mutants of each game, and prints each seed first. */
#include <ftw.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "faro/sim.h"
#include "support/game_reading.h"
#include "support/recycling_host.h"
#include "support/testing.h"
#include "support/written_game.h"
#include "json/json_reader.h"

enum { OPEN_FOLDER_LIMIT = 16, GAMES = 2, MOVES = 60, MAX_FILES = 1024 };

static const char ODD_VALUES[] =
    "[null, true, false, 0, 1, -1, 0.5, 2, 9, 300, 70000, 9000000000000, -9000000000000, \"\", "
    "\" \", \"self\", \"player\", \"game\", \"it\", \"none\", \"any\", \"[]\", \"[[]]\", "
    "\"[self]\", "
    "\"players\", \"random(1, 6)\", \"1 / 0\", \"'word'\", \"(\", \"a.b\", \"a:b\", \"{x}\", "
    "\"[x]\", \"\\u001b\", \"deck\", \"first(deck)\", \"self.owner\", \"list of card\", [], {}, "
    "[[]], [{}], [null], {\"id\": \"x\"}, {\"do\": []}, {\"destroy\": \"self\"}]";

static struct {
    uint64_t count;
    uint64_t first_seed;
    bool verbose;
} wanted = {.count = 60};

/* A game's files by their paths. nftw passes its callback nothing of the caller's. */
static json_t *files_found;
static size_t folder_length;

static json_t *tree_of(const node *value) {
    json_t *tree = value->type == NODE_ARRAY     ? json_array()
                   : value->type == NODE_OBJECT  ? json_object()
                   : value->type == NODE_STRING  ? json_string(value->text)
                   : value->type == NODE_NUMBER  ? json_real(faro_number_to_double(value->value))
                   : value->type == NODE_BOOLEAN ? json_boolean(value->value)
                                                 : json_null();
    for (const node *each = value->items; each && each < value->items + value->count; each++) {
        assert_int_equal(value->type == NODE_ARRAY
                             ? json_array_append_new(tree, tree_of(each))
                             : json_object_set_new(tree, each->key, tree_of(each)),
                         0);
    }
    return tree;
}

static int read_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)walk;
    const char *extension = strrchr(path, '.');
    if (type != FTW_F || !extension) {
        return 0;
    }
    arena memory = {0};
    const node *root = strcmp(extension, ".json") ? NULL : json_read_file(&memory, path, NULL);
    json_object_set_new(files_found, path + folder_length, root ? tree_of(root) : json_null());
    arena_free(&memory);
    return 0;
}

/* Lists each place below `parent` as [container, key or index]. */
static void list_places(json_t *parent, json_t *places) {
    const char *key;
    size_t index;
    json_t *child;
    json_object_foreach(parent, key, child) {
        json_array_append_new(places, json_pack("[Os]", parent, key));
        list_places(child, places);
    }
    json_array_foreach(parent, index, child) {
        json_array_append_new(places, json_pack("[Oi]", parent, (int)index));
        list_places(child, places);
    }
}

static json_t *any_of(const json_t *array, faro_rng *rng) {
    return json_array_get(array, (size_t)faro_rng_below(rng, json_array_size(array)));
}

static const char *key_at(const json_t *place) {
    return json_string_value(json_array_get(place, 1));
}

static size_t index_at(const json_t *place) {
    return (size_t)json_integer_value(json_array_get(place, 1));
}

static json_t *value_at(const json_t *place) {
    const json_t *parent = json_array_get(place, 0);
    return key_at(place) ? json_object_get(parent, key_at(place))
                         : json_array_get(parent, index_at(place));
}

/* Takes over the value. NULL deletes what is there. */
static void put(const json_t *place, json_t *value) {
    json_t *parent = json_array_get(place, 0);
    if (key_at(place)) {
        (void)(value ? json_object_set_new(parent, key_at(place), value)
                     : json_object_del(parent, key_at(place)));
    } else {
        (void)(value ? json_array_set_new(parent, index_at(place), value)
                     : json_array_remove(parent, index_at(place)));
    }
}

/* Another place with the same key if there is one, since its value is the likeliest to load. */
static const json_t *similar_place(const json_t *places, const json_t *place, faro_rng *rng) {
    const json_t *other = any_of(places, rng);
    for (size_t i = 0; i < json_array_size(places); i++) {
        if (other != place && json_equal(json_array_get(other, 1), json_array_get(place, 1))) {
            break;
        }
        other = any_of(places, rng);
    }
    return other;
}

/* Replaces one word of a text by a word of another. */
static json_t *splice(const char *text, const char *donor, faro_rng *rng) {
    static const char BREAKS[] = " .,()[]{}";
    size_t start = (size_t)faro_rng_below(rng, strlen(text));
    while (start && !strchr(BREAKS, text[start - 1])) {
        start--;
    }
    const char *word = donor + faro_rng_below(rng, strlen(donor));
    while (word > donor && !strchr(BREAKS, word[-1])) {
        word--;
    }
    return json_sprintf("%.*s%.*s%s", (int)start, text, (int)strcspn(word, BREAKS), word,
                        text + start + strcspn(text + start, BREAKS));
}

static void mutate(json_t *root, const json_t *donors, const json_t *odd, faro_rng *rng) {
    enum { DELETE, ODD, FOREIGN, SIMILAR, RENAME, ADD_KEY, WRAP, SPLICE, WAYS };
    json_t *places = json_array();
    list_places(root, places);
    const json_t *place = any_of(places, rng);
    const json_t *donor = any_of(donors, rng);
    json_t *parent = json_array_get(place, 0);
    json_t *value = value_at(place);
    uint64_t way = faro_rng_below(rng, WAYS);
    if (way == SPLICE && json_is_string(value) && json_is_string(value_at(donor))) {
        put(place, splice(json_string_value(value), json_string_value(value_at(donor)), rng));
    } else if (way == RENAME && key_at(place) && key_at(donor)) {
        json_object_set(parent, key_at(donor), value);
        put(place, NULL);
    } else if (way == ADD_KEY && key_at(place) && key_at(donor)) {
        json_object_set_new(parent, key_at(donor), json_deep_copy(value_at(donor)));
    } else if (way == DELETE || way == WRAP) {
        put(place, way == WRAP ? json_pack("[OO]", value, value) : NULL);
    } else if (way == ODD) {
        put(place, json_deep_copy(any_of(odd, rng)));
    } else {
        donor = way == FOREIGN ? donor : similar_place(donors, place, rng);
        put(place, json_deep_copy(value_at(donor)));
    }
    json_decref(places);
}

static void write_tree(scratch_folder *folder, const char *name, const json_t *tree) {
    char *text = json_dumps(tree, JSON_ENCODE_ANY | JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    assert_non_null(text);
    scratch_folder_write(folder, name, text);
    free(text);
}

/* A mutant may fault, but then the game must be as it was. */
static void play_randomly(const faro_content *content, faro_rng *rng) {
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    assert_non_null(game);
    for (int i = 0; i < GAMES; i++) {
        uint64_t scenario = 1 + faro_rng_below(rng, (uint64_t)faro_count(content, FARO_SCENARIO));
        faro_status status = faro_game_start(game, (faro_id)scenario, faro_rng_next(rng));
        const faro_move *move;
        for (int made = 0; made < MOVES && status == FARO_OK && (move = any_move(game, rng));
             made++) {
            uint64_t before = faro_game_hash(game);
            if (made % 16 == 0) {
                (void)read_everything(game);
            }
            status = faro_game_apply(game, move);
            assert_true(status == FARO_OK ||
                        (status == FARO_FAULT && faro_game_hash(game) == before));
        }
    }
    faro_game_destroy(game);
}

static bool try_mutant(scratch_folder *folder, const char *changed, faro_rng *rng) {
    faro_report *report = faro_report_create();
    faro_load_options options = {.game = scratch_folder_path(folder, ""),
                                 .tests = !strncmp(changed, "tests/", strlen("tests/")),
                                 .host = recycling_host()};
    faro_content *content = faro_content_load(&options, report);
    assert_int_equal(content == NULL, faro_report_error_count(report) > 0);
    for (int i = 0; i < faro_report_count(report); i++) {
        const faro_diagnostic *each = faro_report_get(report, i);
        if (!*each->file || each->line < 1 || strchr(each->text, '\033')) {
            fail_msg("this has no place, or has an escape code: %s", each->text);
        }
    }
    faro_report_destroy(report);
    if (!content) {
        return false;
    }
    play_randomly(content, rng);
    for (int i = 0; i < faro_test_count(content); i++) {
        if (strstr(faro_test_file(content, i), changed)) {
            (void)faro_test_run(content, i, NULL);
        }
    }
    faro_content_destroy(content);
    return true;
}

typedef struct tally {
    int loaded;
    int refused;
} tally;

static int compare_texts(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Copies the game, and lists its JSON files by name, so that a seed means the same everywhere. */
static size_t copy_game(const char *path, scratch_folder *folder, const char **names) {
    files_found = json_object();
    folder_length = strlen(path) + 1;
    assert_int_equal(nftw(path, read_entry, OPEN_FOLDER_LIMIT, FTW_PHYS), 0);
    assert_true(json_object_size(files_found) <= MAX_FILES);
    size_t count = 0;
    const char *name;
    json_t *tree;
    json_object_foreach(files_found, name, tree) {
        write_tree(folder, name, tree);
        if (json_object_size(tree) || json_array_size(tree)) {
            names[count++] = name;
        }
    }
    qsort((void *)names, count, sizeof *names, compare_texts);
    return count;
}

static void mutate_game(const char *path, void *user) {
    tally *total = user;
    scratch_folder *folder = scratch_folder_create();
    const char *names[MAX_FILES];
    size_t count = copy_game(path, folder, names);
    json_t *odd = json_loads(ODD_VALUES, 0, NULL);
    json_t *donors = json_array();
    assert_non_null(odd);
    for (size_t i = 0; i < count; i++) {
        list_places(json_object_get(files_found, names[i]), donors);
    }
    faro_content_destroy(load_valid(&(faro_load_options){.game = scratch_folder_path(folder, "")}));
    for (uint64_t seed = wanted.first_seed; seed < wanted.first_seed + wanted.count; seed++) {
        faro_rng rng = faro_rng_stream(seed, "mutation");
        const char *name = names[faro_rng_below(&rng, count)];
        json_t *mutant = json_deep_copy(json_object_get(files_found, name));
        mutate(mutant, donors, odd, &rng);
        write_tree(folder, name, mutant);
        json_decref(mutant);
        if (wanted.verbose) {
            print_error("seed %llu of %s: %s\n", (unsigned long long)seed, path,
                        scratch_folder_path(folder, name));
        }
        ++*(try_mutant(folder, name, &rng) ? &total->loaded : &total->refused);
        write_tree(folder, name, json_object_get(files_found, name));
    }
    json_decref(donors);
    json_decref(odd);
    json_decref(files_found);
    scratch_folder_remove(folder);
}

static void a_mutant_is_refused_with_a_place_or_can_be_played(void **state) {
    (void)state;
    tally total = {0};
    for_each_game_folder(mutate_game, &total);
    print_message("%d mutants loaded, %d were refused\n", total.loaded, total.refused);
    assert_true(total.loaded * 10 > total.refused && total.refused * 10 > total.loaded);
}

int main(int count, char **arguments) {
    if (count == 3) {
        wanted.count = faro_seed_from_text(arguments[1]);
        wanted.first_seed = faro_seed_from_text(arguments[2]);
        wanted.verbose = true;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mutant_is_refused_with_a_place_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
