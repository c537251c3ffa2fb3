#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <uchar.h>

#include "support/report_checks.h"
#include "support/testing.h"
#include "json/tree_edit.h"

typedef struct reading {
    arena memory;
    faro_report *report; /* of the last file */
} reading;

static int set_up(void **state) {
    *state = calloc(1, sizeof(reading));
    return *state == NULL;
}

static int tear_down(void **state) {
    reading *reader = *state;
    arena_free(&reader->memory);
    faro_report_destroy(reader->report);
    free(reader);
    return 0;
}

static const node *read_bytes(reading *reader, const char *bytes, size_t size) {
    faro_report_destroy(reader->report);
    reader->report = faro_report_create();
    return json_read(&reader->memory, "f.json", bytes, size, reader->report);
}

static const node *read_text(reading *reader, const char *text) {
    return read_bytes(reader, text, strlen(text));
}

static const node *read_valid(reading *reader, const char *text) {
    const node *root = read_text(reader, text);
    assert_nothing_reported(reader->report);
    assert_non_null(root);
    return root;
}

static uint64_t hash_of(reading *reader, const char *text) {
    return node_hash(read_valid(reader, text));
}

static const node *member(const node *object, const char *key) {
    const node *found = node_get(object, key);
    assert_non_null(found);
    return found;
}

static void assert_at(location where, int line, int column) {
    assert_int_equal(where.line, line);
    assert_int_equal(where.column, column);
}

static char *allocate(reading *reader, size_t size) {
    char *text = arena_allocate(&reader->memory, size);
    assert_non_null(text);
    return text;
}

static void every_type_is_read_in_the_order_written(void **state) {
    const node *root =
        read_valid(*state, "{\"z\": [true, false, null], \"a\": \"x\\n\\u00e9\", \"\": {}}");
    assert_int_equal(root->count, 3);
    assert_string_equal(root->items[0].key, "z");
    const node *list = root->items[0].items;
    assert_true(list[0].type == NODE_BOOLEAN && list[0].value == 1 && !list[0].key);
    assert_true(list[1].type == NODE_BOOLEAN && list[1].value == 0);
    assert_int_equal(list[2].type, NODE_NULL);
    assert_string_equal(member(root, "a")->text, "x\n\xC3\xA9");
    assert_int_equal(member(root, "")->type, NODE_OBJECT);
    assert_null(node_get(root, "b"));
    assert_null(node_get(member(root, "z"), "a"));
    assert_null(node_get(NULL, "a"));
}

static void numbers_are_exact_beyond_the_reach_of_a_double(void **state) {
    const node *numbers = read_valid(*state, "[9000000000000.000001, 1.15, -25E-1]")->items;
    assert_int_equal(numbers[0].value, INT64_C(9000000000000000001));
    assert_int_equal(numbers[1].value, 1150000);
    assert_int_equal(numbers[2].value, -2500000);
    assert_string_equal(numbers[2].text, "-25E-1");
}

static void a_number_out_of_range_is_reported_and_reading_goes_on(void **state) {
    reading *reader = *state;
    const node *root = read_text(reader, "[1e999, 99999999999999999999999, 2]");
    assert_non_null(root);
    assert_reported(reader->report, "f.json:1:2: error: the number 1e999 is out of range");
    assert_reported(reader->report, "f.json:1:9: error: the number 9999");
    assert_int_equal(root->items[2].value, 2 * FARO_ONE);
}

static void places_count_characters_with_any_line_ending(void **state) {
    const node *root =
        read_valid(*state, "\xEF\xBB\xBF{ /* \xC3\xA9\r\n */\r\t\"\xE2\x82\xAC\": [1,\n 22]}");
    assert_at(root->where, 1, 1);
    assert_at(root->items[0].key_where, 3, 2);
    assert_at(root->items[0].where, 3, 7);
    assert_at(root->items[0].items[1].where, 4, 2);
}

static void a_place_inside_a_text_allows_for_escapes(void **state) {
    const node *texts =
        read_valid(*state, "[\"\xC3\xA9 + b\",\n\"\\n\\u00e9\\ud83d\\ude00\xC3\xA9z\"]")->items;
    assert_null(texts[0].written);
    assert_at(node_location_in(&texts[0], 0), 1, 3);
    assert_at(node_location_in(&texts[0], 5), 1, 7);
    assert_at(node_location_in(&texts[0], 99), 1, 8);
    assert_int_equal(texts[1].text[9], 'z');
    assert_at(node_location_in(&texts[1], 3), 2, 10);
    assert_at(node_location_in(&texts[1], 9), 2, 23);
}

#define SAMPLE "{\"title\": \"Caf\u00E9 \u20AC \U0001F41F\",\r\n \"cost\": [1.5]}"

static void check_encoding(reading *reader, size_t unit_size, bool big_endian, bool marked) {
    static const char16_t short_units[] = u"\uFEFF" SAMPLE;
    static const char32_t long_units[] = U"\uFEFF" SAMPLE;
    int count = (unit_size == 2 ? COUNT_OF(short_units) : COUNT_OF(long_units)) - 1;
    char bytes[sizeof long_units];
    size_t size = 0;
    for (int i = marked ? 0 : 1; i < count; i++) {
        uint32_t unit = unit_size == 2 ? short_units[i] : long_units[i];
        for (size_t byte = 0; byte < unit_size; byte++) {
            bytes[size++] = (char)(unit >> 8 * (big_endian ? unit_size - 1 - byte : byte));
        }
    }
    uint64_t expected = hash_of(reader, SAMPLE);
    const node *root = read_bytes(reader, bytes, size);
    assert_nothing_reported(reader->report);
    assert_int_equal(node_hash(root), expected);
    assert_at(member(root, "cost")->where, 2, 10);

    assert_null(read_bytes(reader, bytes, size - 1));
    assert_only_reported(reader->report, "f.json:2:15: error: the file is in UTF-");
}

static void every_encoding_gives_the_same_hash_and_places(void **state) {
    assert_int_equal(hash_of(*state, "\uFEFF" SAMPLE), hash_of(*state, SAMPLE));
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        check_encoding(*state, 2, big_endian, true);
        check_encoding(*state, 2, big_endian, false);
        check_encoding(*state, 4, big_endian, true);
    }
}

static void layout_comments_and_spelling_do_not_change_the_hash(void **state) {
    static const char *const forms[] = {
        "{\"a\": [1.5, \"//\"], \"b\": {\"c\": null},}",
        "// \"note\r{\"a\":[1.50,\"//\",],/* , ] */\"b\":{\"c\":null/**/,//\n}}//",
        "{\"\\u0061\": [15e-1, \"\\/\\u002F\"], \"b\": {\"c\": null}}\x1A",
        "{\u00A0\"a\":\u3000[1.5\u200B, \"//\"], \"b\": {\"c\": null}}",
    };
    uint64_t expected = hash_of(*state, "{\"a\":[1.5,\"//\"],\"b\":{\"c\":null}}");
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(hash_of(*state, forms[i]), expected);
    }
}

static void different_content_has_different_hashes(void **state) {
    static const char *const texts[] = {
        "null",    "false",   "true",      "0",         "0.000001",  "\"\"",
        "\"0\"",   "[]",      "{}",        "[[]]",      "[1,2]",     "[2,1]",
        "[[1],2]", "[[1,2]]", "[\"a\",1]", "{\"a\":1}", "{\"b\":1}", "{\"a\":2}",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(hash_of(*state, texts[i]), hash_of(*state, texts[j]));
        }
    }
}

static void every_repeated_key_names_both_places_and_the_first_is_kept(void **state) {
    reading *reader = *state;
    const node *root = read_text(reader, "{\"a\": 1,\n \"\\u0061\": {\"x\": \"y\"},\n"
                                         " \"b\": {\"c\": 1, \"c\": 2},\n \"a\": 3, \"d\": 4}");
    assert_int_equal(faro_report_count(reader->report), 3);
    assert_reported(reader->report,
                    "f.json:2:2: error: the key \"a\" is repeated; it first appears at f.json:1:2");
    assert_reported(reader->report, "f.json:3:16: error: the key \"c\"");
    assert_reported(reader->report, "f.json:4:2: error: the key \"a\"");
    assert_non_null(root);
    assert_int_equal(node_hash(root), hash_of(reader, "{\"a\": 1, \"b\": {\"c\": 1}, \"d\": 4}"));
    assert_at(member(root, "d")->where, 4, 15);
}

static const struct {
    const char *text;
    const char *message;
} mistakes[] = {
    {"", "1:1: error: the file is empty"},
    {"\uFEFF // nothing\n", "1:1: error: the file is empty"},
    {"{\u201Ca\u201D: 1}", "1:2: error: found a curly quote"},
    {"{\"a\": 'b'}", "1:7: error: found a single quote"},
    {"{\"a\": \"\u00E9\"\n\n \"b\": 2}", "1:10: error: a comma is missing here, before \"b\""},
    {"[{}\n {}]", "1:4: error: a comma is missing"},
    {"[true\nfalse]", "1:6: error: a comma is missing"},
    {"{\n  cost: 1}", "2:3: error: a key needs double quotes: write \"cost\""},
    {"{1: 2}", "1:2: error: a key needs double quotes: write \"1\""},
    {"{\"a\": attack}", "1:7: error: expected a value, but found \"attack\"; a text needs double"},
    {"{\"a\": 2 * x}",
     "1:9: error: expected \",\" or \"}\", but found \"*\"; a text or an expression"},
    {"[\"say \"hi\"\"]", "1:8: error: expected \",\" or \"]\", but found \"hi\"; a quote inside"},
    {"[NaN]", "1:2: error: there is no NaN"},
    {"[-Infinity]", "1:2: error: there is no NaN or infinity"},
    {"[True]", "1:2: error: write true in lower case"},
    {"[.5]", "1:2: error: \".5\" is not a number"},
    {"[+1]", "1:2: error: \"+1\" is not a number"},
    {"[1.]", "1:2: error: \"1.\" is not a number"},
    {"[007]", "1:2: error: \"007\" is not a number"},
    {"[50%]", "1:2: error: \"50%\" is not a number"},
    {"[\u22121]", "1:2: error: found a typographic minus"},
    {"{\"a\": 1,5}", "1:8: error: a number cannot hold a comma"},
    {"{\"a\" = 1}", "1:6: error: expected \":\" after the key, but found \"=\""},
    {"{\"a\": }", "1:7: error: expected a value, but found \"}\""},
    {"[1,,2]", "1:4: error: expected a value, but found \",\""},
    {"[,]", "1:2: error: expected a value, but found \",\""},
    {"{\"a\": [1,\n2}", "2:2: error: expected \"]\" to close the \"[\" of line 1, but found \"}\""},
    {"{\"a\": [1,\n\"b\": 2}",
     "2:4: error: expected \",\" or \"]\", but found \":\"; is the \"[\" of"},
    {"[{\"a\": 1,\n{}]", "2:1: error: expected a key in double quotes, but found \"{\"; is the"},
    {"{\n\"a\": [1\n", "2:6: error: this \"[\" is never closed"},
    {"{}\n{}", "2:1: error: expected the end of the file"},
    {"{}}", "1:3: error: expected the end of the file"},
    {"[\"a\nb\"]", "1:2: error: this text is not closed on its line"},
    {"[\"a\tb\"]", "1:4: error: a text cannot hold a tab"},
    {"[\"art\\card.png\"]", "1:6: error: this backslash starts no escape"},
    {"[\"a\\", "1:4: error: this backslash starts no escape"},
    {"[\"a\\u0000\"]", "1:4: error: a text cannot hold \\u0000"},
    {"[\"\\ud83d!\"]", "1:3: error: this \\u escape is half of a surrogate pair"},
    {"[1] /* note", "1:5: error: this comment is never closed"},
    {"# note\n{}", "1:1: error: a comment starts with //"},
    {"{\n<<<<<<< HEAD\n}", "2:1: error: found the marker of a merge conflict"},
    {"{\\rtf1\\ansi}", "1:2: error: this file was saved as rich text"},
    {"[\n\"\u00E9 caf\xE9\"]", "2:7: error: the byte 0xE9 is not valid UTF-8; the file may be in "
                               "Windows-1252"},
    {"[\"\xC0\xAF\"]", "1:3: error: the byte 0xC0 is not valid UTF-8"},
    {"[\"\xED\xA0\x80\"]", "1:3: error: the byte 0xED is not valid UTF-8"},
    {"[1 2, NaN]", "1:3: error: a comma is missing"},
};

static void each_usual_mistake_is_explained_at_its_place(void **state) {
    reading *reader = *state;
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        const node *root = read_text(reader, mistakes[i].text);
        assert_only_reported(reader->report, mistakes[i].message);
        assert_null(root);
    }
}

static void a_nul_byte_does_not_end_the_file_in_silence(void **state) {
    reading *reader = *state;
    assert_null(read_bytes(reader, "[1]\n\0[2]", 8));
    assert_only_reported(reader->report, "f.json:2:1: error: found a NUL byte");
}

static const node *read_nested(reading *reader, size_t depth) {
    char *text = allocate(reader, 2 * depth);
    memset(text, '[', depth);
    memset(text + depth, ']', depth);
    return read_bytes(reader, text, 2 * depth);
}

static void nesting_is_refused_just_past_the_limit(void **state) {
    reading *reader = *state;
    assert_non_null(read_nested(reader, NODE_DEPTH_LIMIT));
    assert_null(read_nested(reader, NODE_DEPTH_LIMIT + 1));
    assert_null(read_nested(reader, 1000000));
    assert_only_reported(reader->report, "1:65: error: lists and objects are nested more than 64");
}

static void too_many_bytes_or_values_are_refused(void **state) {
    reading *reader = *state;
    char *text = allocate(reader, JSON_SIZE_LIMIT + 1);
    assert_null(read_bytes(reader, text, JSON_SIZE_LIMIT + 1));
    assert_only_reported(reader->report, "f.json: error: the file is larger than 64 MiB");

    text[0] = '[';
    for (int i = 1; i <= 2 * NODE_COUNT_LIMIT; i++) {
        text[i] = i % 2 ? '0' : ',';
    }
    assert_null(read_text(reader, text));
    assert_only_reported(reader->report, "more than 4000000 values");
}

static void a_hundred_thousand_keys_on_one_line_are_all_kept(void **state) {
    enum { COUNT = 100000, MEMBER_LENGTH = sizeof "\"k000000\":0," - 1 };
    reading *reader = *state;
    char *text = allocate(reader, (size_t)COUNT * MEMBER_LENGTH + 3);
    char *end = text;
    *end++ = '{';
    for (int i = 0; i < COUNT; i++) {
        end += snprintf(end, MEMBER_LENGTH + 1, "\"k%06d\":0,", i);
    }
    *end = '}';
    const node *root = read_valid(reader, text);
    assert_int_equal(root->count, COUNT);
    assert_at(member(root, "k099999")->key_where, 1, 2 + (COUNT - 1) * MEMBER_LENGTH);
}

/* The alphabet has no slash or comma, so a damaged text gains no comment or trailing comma. */
static void damaged_text_is_accepted_exactly_when_it_is_still_json(void **state) {
    static const char sample[] = "{\"a\":[1.5,-20,true,\"x\\n\\u00e9\"],\"bc\":{\"d\":null}}";
    static const char alphabet[] = "{[:\"\\ \n\t01-.ux\xC3";
    reading *reader = *state;
    faro_rng rng = faro_rng_stream(1, "damage");
    int accepted_count = 0;
    for (int round = 0; round < 5000; round++) {
        char text[sizeof sample];
        memcpy(text, sample, sizeof sample);
        for (int i = 0; i <= round % 2; i++) {
            size_t at = (size_t)faro_rng_below(&rng, sizeof sample - 1);
            text[at] = alphabet[faro_rng_below(&rng, sizeof alphabet - 1)];
        }
        json_t *strict = json_loads(text, JSON_DECODE_ANY, NULL);
        const node *root = read_text(reader, text);
        assert_int_equal(root != NULL, strict != NULL);
        assert_int_equal(faro_report_count(reader->report), root == NULL);
        assert_true(root || faro_report_get(reader->report, 0)->column > 0);
        accepted_count += root != NULL;
        json_decref(strict);
    }
    assert_in_range(accepted_count, 100, 4900);
}

static void the_order_of_keys_and_the_form_of_accents_do_not_change_the_hash(void **state) {
    reading *reader = *state;
    uint64_t clean =
        hash_of(reader, "{\"\xC3\xA9\": 1, \"b\": {\"c\": \"\xED\x95\x9C\", \"d\": 2}}");
    assert_int_equal(
        hash_of(reader, "{\"b\": {\"d\": 2, \"c\": \"\\u1112\\u1161\\u11ab\"}, \"e\xCC\x81\": 1}"),
        clean);
    assert_int_not_equal(hash_of(reader, "{\"a\": 1, \"b\": 2}"),
                         hash_of(reader, "{\"a\": 2, \"b\": 1}"));
    assert_int_not_equal(hash_of(reader, "[1, 2]"), hash_of(reader, "[2, 1]"));
    assert_non_null(read_text(reader, "{\"\xC3\xA9\": 1, \"e\xCC\x81\": 2}"));
    assert_only_reported(reader->report, "is repeated");
}

static void every_escape_reads_as_it_does_in_jansson(void **state) {
    static const char text[] =
        "\"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u0041\\u00E9\\u20ac\\ud83d\\ude00\\\\n\"";
    json_t *strict = json_loads(text, JSON_DECODE_ANY, NULL);
    assert_string_equal(read_valid(*state, text)->text, json_string_value(strict));
    json_decref(strict);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void a_list_gains_each_new_item_once_and_in_order(void **state) {
    (void)state;
    static const char TEXT[] = "[[7, {\"a\": 1, \"b\": 2}, 7],"
                               " [9, {\"b\": 2, \"a\": 1}, 5, \"9\", 7, 9, 1], [5],"
                               " [7, {\"a\": 1, \"b\": 2}, 7, 9, \"9\", 1]]";
    tree_editor edit = {0};
    const node *lists = json_read(&edit.memory, "lists", TEXT, strlen(TEXT), NULL)->items;
    node joined = with_new_items(&edit, lists[0], &lists[1], &lists[2]);
    assert_true(nodes_equal(&joined, &lists[3]));
    arena_free(&edit.memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_type_is_read_in_the_order_written),
        TEST(numbers_are_exact_beyond_the_reach_of_a_double),
        TEST(a_number_out_of_range_is_reported_and_reading_goes_on),
        TEST(places_count_characters_with_any_line_ending),
        TEST(a_place_inside_a_text_allows_for_escapes),
        TEST(every_encoding_gives_the_same_hash_and_places),
        TEST(layout_comments_and_spelling_do_not_change_the_hash),
        TEST(different_content_has_different_hashes),
        TEST(every_repeated_key_names_both_places_and_the_first_is_kept),
        TEST(each_usual_mistake_is_explained_at_its_place),
        TEST(a_nul_byte_does_not_end_the_file_in_silence),
        TEST(nesting_is_refused_just_past_the_limit),
        TEST(too_many_bytes_or_values_are_refused),
        TEST(a_hundred_thousand_keys_on_one_line_are_all_kept),
        TEST(damaged_text_is_accepted_exactly_when_it_is_still_json),
        TEST(the_order_of_keys_and_the_form_of_accents_do_not_change_the_hash),
        TEST(a_list_gains_each_new_item_once_and_in_order),
        TEST(every_escape_reads_as_it_does_in_jansson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
