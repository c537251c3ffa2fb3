/* PO files in packs: how they are read, what they change, and what they cannot. */
#include <stdio.h>
#include <string.h>

#include "faro/language.h"
#include "faro/system.h"
#include "faro/table.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

/* In PO files too, ` stands for ". */
#define RUSSIAN                                                                                    \
    "msgid ``\nmsgstr `Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : `\n"            \
    "`n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\\n`\n"
#define DRAW "Draw {cards} {cards|card|cards}. {if level > 1: Keep [luck].}"
#define DRAW_ENTRY "msgctxt `card game:peek`\nmsgid `" DRAW "`\nmsgstr "

#define BID "{player}, bid {most} {most|coin|coins} for [peek]?"

static const char RULES[] =
    "{`enchantments`: {`luck`: {}},"
    " `cards`: {`peek`: {`description`: `" DRAW "`, `values`: {`cards`: 1}, `max_level`: 30,"
    "                    `on`: {`created`: {`add`: `cards`}},"
    "                    `upgrade`: [{`cards`: 2}, {`cards`: 5}, {`cards`: 21}, {`cards`: 1.5}]}},"
    " `scenes`: {`main`: {`moves`: ["
    "   {`id`: `ask`, `do`: [{`say`: `Well?`}, {`choose`: [1, 2], `prompt`: `Which one?`}]},"
    "   {`id`: `bid`, `pick`: {`name`: `most`, `from`: [1, 5]},"
    "    `do`: {`choose`: [1, 2], `prompt`: `" BID "`}},"
    "   {`id`: `fail`, `do`: [], `require`: {`if`: `false`, `else`: `Not today.`}}]}},"
    " `tables`: {`id`: `top`, `signals`: {`moved`: {`text`: `{entity} moves`}}},"
    " `scenarios`: {`only`: {`scene`: `main`}, `pair`: {`scene`: `main`, `players`: 2}}}";

typedef struct loaded {
    faro_content *content;
    faro_report *report;
} loaded;

static loaded load_as_it_is(scratch_folder *folder, const char *language) {
    faro_load_options options = {.game = write_pack(folder, "game", "", RULES),
                                 .language = language};
    loaded made = {.report = faro_report_create()};
    made.content = faro_content_load(&options, made.report);
    if (!made.content) {
        assert_nothing_reported(made.report);
    }
    return made;
}

static loaded load_russian(scratch_folder *folder, const char *po) {
    write_json(folder, "game/languages/ru.po", po);
    return load_as_it_is(folder, "ru");
}

static void unload(loaded made) {
    faro_content_destroy(made.content);
    faro_report_destroy(made.report);
}

static const char *peek_at(loaded made, int level) {
    static faro_text text;
    faro_definition_describe_level(made.content, find_known(made.content, FARO_DEFINITION, "peek"),
                                   level, &text);
    return text.text;
}

static void entries_are_read_as_gettext_reads_them(void **state) {
    loaded made =
        load_russian(*state, RUSSIAN "# A comment\nmsgid `Sa` `ve`\n  msgstr\n`Со`\n`хр`\n"
                                     "msgctxt `noun`\nmsgid `Save`\nmsgstr `Сейв`\n"
                                     "#, c-format, fuzzy\nmsgid `Load`\nmsgstr `Гру`\n"
                                     "#~ msgid `Quit`\n#~ msgstr `Выход`\n"
                                     "msgid `Empty`\nmsgstr ``\n"
                                     "msgid `Odd`\nmsgstr `\\t\\`\\\\\\n\\320\\257\\x41`");
    assert_nothing_reported(made.report);
    assert_string_equal(faro_language(made.content), "ru");
    assert_string_equal(faro_translate(made.content, NULL, "Save"), "Сохр");
    assert_string_equal(faro_translate(made.content, "noun", "Save"), "Сейв");
    assert_string_equal(faro_translate(made.content, NULL, "Odd"), "\t\"\\\nЯA");
    static const char *const kept[] = {"Load", "Quit", "Empty", "Absent", ""};
    for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
        assert_ptr_equal(faro_translate(made.content, NULL, kept[i]), kept[i]);
    }
    unload(made);
}

static void the_header_names_an_older_character_set(void **state) {
    static const char *const files[] = {
        "msgid ``\nmsgstr `Content-Type: text/plain; charset=KOI8-R\\n`\nmsgid `I`\nmsgstr `\xf1`",
        "msgid ``\nmsgstr `Content-Type: text/plain; charset=CP1251\\n`\nmsgid `I`\nmsgstr `\xdf`",
        "msgid ``\nmsgstr `Content-Type: text/plain; charset=CP1251\\n`\nmsgid `I`\nmsgstr `Я`",
        "\xef\xbb\xbfmsgid `I`\r\nmsgstr `Я`\r\n"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        loaded made = load_russian(*state, files[i]);
        assert_nothing_reported(made.report);
        assert_string_equal(faro_translate(made.content, NULL, "I"), "Я");
        unload(made);
    }
}

static void plurals_follow_the_header(void **state) {
    loaded made = load_russian(*state, RUSSIAN "msgid `%d move`\nmsgid_plural `%d moves`\n"
                                               "msgstr[0] `A`\nmsgstr[1] `B%d`\nmsgstr[2] `C%d`");
    assert_nothing_reported(made.report);
    static const int64_t counts[] = {0, 1, 2, 5, 11, 12, 21, 104, 111, -1, INT64_MIN};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        assert_int_equal(*faro_translate_plural(made.content, "%d move", "%d moves", counts[i]),
                         "CABCCCABCAC"[i]);
    }
    /* The program's plural has changed since the file was written, and with it the arguments. */
    assert_string_equal(faro_translate_plural(made.content, "%d move", "%s moves", 2), "%s moves");
    assert_string_equal(faro_translate(made.content, NULL, "%d move"), "%d move");
    unload(made);
}

static void a_description_has_plurals_and_its_own_order(void **state) {
    loaded made = load_russian(*state, RUSSIAN DRAW_ENTRY
                               "`{if level>1: С [luck|удачей]: }{cards|карту|карты|карт} {cards}`\n"
                               "msgctxt `card game:peek`\nmsgid `Peek`\nmsgstr `Взгляд`");
    assert_nothing_reported(made.report);
    static const char *const texts[] = {"карту 1", "С удачей: карты 2", "С удачей: карт 5",
                                        "С удачей: карту 21", "С удачей: карт 1.5"};
    for (int level = 1; level <= 5; level++) {
        assert_string_equal(peek_at(made, level), texts[level - 1]);
    }
    assert_string_equal(faro_title(made.content, FARO_DEFINITION,
                                   find_known(made.content, FARO_DEFINITION, "peek")),
                        "Взгляд");
    unload(made);
}

static void prompts_and_refusals_are_translated(void **state) {
    loaded made = load_russian(*state, "msgctxt `word`\nmsgid `Which one?`\nmsgstr `Какой?`\n"
                                       "msgctxt `refusal game:main.fail`\nmsgid `Not today.`\n"
                                       "msgstr `100% нет.`\n"
                                       "msgid `Pick one at a time.`\nmsgstr `По одному.`");
    assert_nothing_reported(made.report);
    faro_game *game = start_watched(made.content, "only", 1);
    faro_move move;
    assert_int_equal(faro_move_parse(game, "fail", &move), FARO_REFUSED);
    assert_string_equal(faro_game_error(game), "100% нет.");
    assert_int_equal(faro_move_parse(game, "ask", &move), FARO_OK);
    assert_int_equal(faro_game_apply(game, &move), FARO_OK);
    assert_string_equal(faro_game_decision(game).prompt, "Какой?");
    assert_int_equal(faro_move_parse(game, "pick 1 2", &move), FARO_REFUSED);
    assert_string_equal(faro_game_error(game), "По одному.");
    assert_true(faro_text_has_format(made.content, faro_game_error(game), "Pick one at a time."));
    assert_false(faro_text_has_format(made.content, faro_game_error(game), "No %s."));
    faro_game_destroy(game);
    unload(made);
}

static void check_bid(loaded made, const char *bid, const char *prompt) {
    faro_game *game = start_watched(made.content, "pair", 1);
    faro_text text;
    faro_game_describe_choice(game, &text);
    assert_string_equal(text.text, "");
    faro_move move;
    assert_int_equal(faro_move_parse(game, bid, &move), FARO_OK);
    assert_int_equal(faro_game_apply(game, &move), FARO_OK);
    uint64_t hash = faro_game_hash(game);
    assert_string_equal(faro_game_decision(game).prompt, prompt);
    faro_game_describe_choice(game, &text);
    assert_string_equal(text.text, prompt);
    assert_int_equal(text.spans[0].type, FARO_SPAN_SEAT);
    assert_int_equal(faro_game_hash(game), hash);
    faro_game_destroy(game);
}

static void a_prompt_is_a_template_in_any_language(void **state) {
    loaded made = load_as_it_is(*state, NULL);
    check_bid(made, "bid 1", "Player 1, bid 1 coin for Peek?");
    check_bid(made, "bid 5", "Player 1, bid 5 coins for Peek?");
    unload(made);
    made = load_russian(*state,
                        RUSSIAN "msgctxt `word`\nmsgid `" BID "`\n"
                                "msgstr `{player}: [peek] за {most} {most|монету|монеты|монет}?`");
    assert_nothing_reported(made.report);
    check_bid(made, "bid 5", "Player 1: Peek за 5 монет?");
    unload(made);
}

static void a_prompt_or_callout_whose_translation_misfits_stays_as_written(void **state) {
    loaded made =
        load_russian(*state, "msgctxt `word`\nmsgid `" BID "`\nmsgstr `{mots}?`\n"
                             "msgctxt `table game:`\nmsgid `{entity} moves`\nmsgstr `{кто} ходит`");
    assert_int_equal(faro_report_count(made.report), 2);
    assert_int_equal(faro_report_error_count(made.report), 0);
    check_bid(made, "bid 5", "Player 1, bid 5 coins for Peek?");
    const faro_callout *callout =
        faro_table_callout(made.content, find_known(made.content, FARO_TABLE, "top"),
                           find_known(made.content, FARO_SIGNAL, "moved"));
    assert_string_equal(callout->text, "{entity} moves");
    unload(made);
}

#define MESSAGE(source, translation) "msgid `" source "`\nmsgstr `" translation "`"
#define RULE(text) "msgid ``\nmsgstr `Plural-Forms: " text "\\n`"

static const struct {
    const char *po;
    const char *warning;
} MISTAKES[] = {
    {MESSAGE("%s has %d", "%d у %s"), "ru.po:2:1: warning: this translation is not used: "
                                      "placeholder 2 is %s, but in the source %d; to reorder"},
    {MESSAGE("%s has %d", "%s"), "it lacks placeholder 2, %d"},
    {MESSAGE("%s has %d", "%2$d"), "it lacks placeholder 1, %s"},
    {MESSAGE("%s has %d", "%s %d %s"), "the source has no placeholder 3, %s"},
    {MESSAGE("%s has %d", "%1$s %d"), "mixes two forms"},
    {MESSAGE("%s has %d", "%s %d %n"), "%n is no placeholder"},
    {MESSAGE("%s has %d", "%*s %d"), "%*s is no placeholder"},
    {MESSAGE("%s has %d", "%99999999s %d"), "is no placeholder"},
    {MESSAGE("%s has %d", "%1$s %2$d %1$d"), "has another type"},
    {MESSAGE("%s has %d", "%s %lld"), "placeholder 2 is %lld"},
    {MESSAGE("Quit", "%s"), "it has a %, and the source has none"},
    {MESSAGE("{0} hit[ {1}]", "{0}[ {7}]"), "the source has no {7}"},
    {MESSAGE("{0} hit[ {1}]", "{0} [{1}"), "square brackets"},
    {MESSAGE("{0} hit[ {1}]", "[{0}] [{1}]"), "square brackets"},
    {MESSAGE("{0} hit[ {1}]", "{0} [{1}] {"), "the source has no {"},
    {RUSSIAN DRAW_ENTRY "`{card} {if level > 1: [luck]}`",
     "ru.po:6:1: warning: this translation is not used: the source has no {card}; did you mean "
     "\"cards\"?"},
    {DRAW_ENTRY "`{if level > 1: [luck]}`", "it lacks {cards}"},
    {DRAW_ENTRY "`{cards} {if level > 1: удача}`", "it lacks [luck]"},
    {DRAW_ENTRY "`{cards} {if level > 2: [luck]}`", "the source has no {if level > 2: ...}"},
    {DRAW_ENTRY "`{cards} {if level > 1: [удача]}`", "the source has no [удача]"},
    {DRAW_ENTRY "`{cards} {cards|а|ы} {if level > 1: [luck]}`", "as the language has: 3"},
    {"msgid `a`\nmsgid_plural `b`\nmsgstr[0] `c`\nmsgstr[1] `d`",
     "it has 2 forms, and the language"},
    {"msgid `a`\nmsgid_plural `b`\nmsgstr[1] `c`", "ru.po:3:1: warning: expected msgstr[0] here"},
    {"msgid `a`\nmsgstr[0] `c`", "expected msgstr here"},
    {"msgid `a`\nmsgstr `я `b` c`", "ru.po:2:12: warning: expected the end of the line"},
    {"msgid `a`\nmsgstr `b", "ru.po:2:8: warning: this text has no closing quote"},
    {"msgid `a`\nmsgstr “b”", "straight double quotes"},
    {"msgid `a`\nmsgstr `\\q`", "ru.po:2:9: warning: this is no escape"},
    {"msgid `a`\nmsgstr `\\0`", "this is no escape"},
    {"msgid `a`\nmsgstr `\\377`", "do not spell UTF-8"},
    {"msgid `a`", "this entry has no msgstr"},
    {"msgstr `a`", "expected msgid before this msgstr"},
    {"<<<<<<< HEAD", "ru.po:1:1: warning: expected msgctxt, msgid"},
    {MESSAGE("a", "b") "\n" MESSAGE("a", "c"),
     "ru.po:3:1: warning: this msgid is already on line 1"},
    {RULE("nplurals=2; plural=n;"), "for n = 2 it gives none of its 2 forms"},
    {RULE("nplurals=2; plural=(n != 1;"), "expected \")\""},
    {RULE("nplurals=0; plural=0;"), "nplurals must be from 1 to 8"},
    {RULE("nplurals=1; plural=x;"), "expected n or a number"},
};

static void a_mistake_is_a_located_warning_that_costs_one_entry(void **state) {
    for (size_t i = 0; i < sizeof MISTAKES / sizeof *MISTAKES; i++) {
        char po[1024];
        (void)snprintf(po, sizeof po, "%s\n\n" MESSAGE("Fine", "Ладно"), MISTAKES[i].po);
        loaded made = load_russian(*state, po);
        assert_only_reported(made.report, MISTAKES[i].warning);
        assert_string_equal(faro_translate(made.content, NULL, "Fine"), "Ладно");
        assert_string_equal(faro_translate(made.content, NULL, "%s has %d"), "%s has %d");
        assert_string_equal(peek_at(made, 2), "Draw 2 cards. Keep Luck.");
        unload(made);
    }
}

static void placeholders_can_be_reordered_and_a_rule_may_divide_by_zero(void **state) {
    loaded made = load_russian(
        *state, RULE("nplurals=1; plural=n/0 + n%0") "\n" MESSAGE("%s has %d", "%2$d%% у %1$s"));
    assert_nothing_reported(made.report);
    char text[64];
    faro_format(text, sizeof text, faro_translate(made.content, NULL, "%s has %d"), "Ани", 3);
    assert_string_equal(text, "3% у Ани");
    unload(made);
}

static void the_best_of_the_wanted_languages_is_chosen(void **state) {
    write_json(*state, "game/languages/pt.po", MESSAGE("a", "pt") "\n" MESSAGE("b", "pt"));
    write_json(*state, "game/languages/pt-br/menus.po", MESSAGE("a", "br"));
    write_json(*state, "game/languages/zh_CN.po", "");
    loaded made = load_as_it_is(*state, "xx:pt_BR.UTF-8");
    assert_nothing_reported(made.report);
    assert_string_equal(faro_translate(made.content, NULL, "a"), "br");
    assert_string_equal(faro_translate(made.content, NULL, "b"), "pt");
    assert_string_equal(faro_language_match(made.content, "pt_PT@euro"), "pt");
    assert_string_equal(faro_language_match(made.content, "ZH"), "zh_CN");
    assert_string_equal(faro_language_match(made.content, "en_GB:pt"), "");
    assert_null(faro_language_match(made.content, "zh_TW:C:../pt"));
    unload(made);
}

static void a_language_is_named_however_its_code_is_written(void **state) {
    (void)state;
    static const char *const names[][2] = {{"En", "English"},
                                           {"en.UTF-8", "English"},
                                           {"en_", "English"},
                                           {"en-gb", "English (GB)"},
                                           {"sr@latin", "Српски (latin)"},
                                           {"ZH-tw", "繁體中文"},
                                           {"tlh", "tlh"},
                                           {"", ""}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char text[FARO_LANGUAGE_SIZE];
        assert_string_equal(faro_language_name(names[i][0], text), names[i][1]);
    }
}

static void letters_change_case_beyond_ascii(void **state) {
    (void)state;
    char text[] = "ёЖ ΟΔΟς É日";
    faro_text_lower(text);
    assert_string_equal(text, "ёж οδος é日");
    faro_text_capitalise(text);
    assert_string_equal(text, "Ёж οδος é日");
}

/* Each mutant is a sound file with a few bytes replaced by ones that mean something in it. */
static int mutant_count = 60;

static void no_damage_to_a_file_keeps_the_game_from_loading(void **state) {
    static const char SOUND[] = RUSSIAN DRAW_ENTRY
        "`{cards#1} {cards|а|[luck|б]|в} {if level > 1: [luck]|г}`\n#, fuzzy\n#~| msgid `x`\n"
        "msgid `%s a %d`\nmsgid_plural `%s b %d`\nmsgstr[0] `%s`\nmsgstr[1] `%2$d %1$s`\n"
        "msgstr[2] `%s\\n%d`\n";
    static const char BYTES[] = "{}[]|%$#~`\\\n 0129nsd?:()";
    for (int seed = 0; seed < mutant_count; seed++) {
        faro_rng rng = faro_rng_stream((uint64_t)seed, "mutants");
        char po[sizeof SOUND];
        memcpy(po, SOUND, sizeof po);
        for (int i = 0; i <= seed % 3; i++) {
            size_t at = faro_rng_below(&rng, sizeof po - 1);
            po[at] = (char)(po[at] & 0x80 ? po[at] : BYTES[faro_rng_below(&rng, sizeof BYTES - 1)]);
        }
        loaded made = load_russian(*state, po);
        char text[4096];
        assert_true(faro_format(text, sizeof text,
                                faro_translate_plural(made.content, "%s a %d", "%s b %d", seed),
                                "#", seed) > 0);
        assert_true(*peek_at(made, 1 + seed % 5));
        unload(made);
    }
}

int main(int argc, char **argv) {
    mutant_count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : mutant_count;
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(entries_are_read_as_gettext_reads_them),
        SCRATCH_TEST(the_header_names_an_older_character_set),
        SCRATCH_TEST(plurals_follow_the_header),
        SCRATCH_TEST(a_description_has_plurals_and_its_own_order),
        SCRATCH_TEST(prompts_and_refusals_are_translated),
        SCRATCH_TEST(a_prompt_is_a_template_in_any_language),
        SCRATCH_TEST(a_prompt_or_callout_whose_translation_misfits_stays_as_written),
        SCRATCH_TEST(a_mistake_is_a_located_warning_that_costs_one_entry),
        SCRATCH_TEST(placeholders_can_be_reordered_and_a_rule_may_divide_by_zero),
        SCRATCH_TEST(the_best_of_the_wanted_languages_is_chosen),
        cmocka_unit_test(a_language_is_named_however_its_code_is_written),
        cmocka_unit_test(letters_change_case_beyond_ascii),
        SCRATCH_TEST(no_damage_to_a_file_keeps_the_game_from_loading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
