/* The small languages within a pack: expressions, card text and Lua. Each input is put into a mod
 * of the game "language", whose scenario "probe" has something in every zone. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"
#include "json/json_reader.h"

/* JSON is written with ` for ". The input goes where a site has @. */
static const char MANIFEST[] = "{`id`: `probe`, `version`: `1.0.0`, `requires`: {`language`: `*`}}";
static const char RULES[] =
    "{`scenarios`: {`id`: `probe`, `players`: [`guest`, `guest`], `scene`: `probe`, `setup`: ["
    "{`create`: [`ant`, `bee`, `cat`, `sample`], `to`: `hand`}, {`set`: `gold`, `to`: 3},"
    "{`create`: [`ant`, `cat`], `to`: `draw`}, {`create`: [`pebble`, `sample`], `to`: `board`},"
    "{`create`: `bee`, `to`: `row`}, {`create`: `cat`, `to`: `grid`}]},\n"
    "`scenes`: {`id`: `probe`, `moves`: {`id`: `try`, %s}},\n"
    "`cards`: {`id`: `sample`, `values`: {`boost`: 2}, `upgrade`: {`boost`: 3}, %s}%s}";

typedef struct site {
    const char *move;
    const char *card;
    const char *rest;
} site;

static const site EXPRESSION_SITES[] = {
    {"`do`: {`let`: `x`, `be`: @}"},
    {"`do`: {`note`: @}"},
    {"`if`: @, `do`: {`add`: `gold`}"},
    {"`pick`: {`name`: `x`, `from`: @}, `do`: {`add`: `gold`}"},
    {"`pick`: {`name`: `x`, `from`: `hand`, `require`: {`if`: @, `else`: `No.`}}, `do`: []"},
    {"`do`: {`for_each`: @, `do`: {`add`: `gold`}}"},
    {"`do`: {`choose`: @, `as`: `x`}"},
    {"`do`: {`set`: @, `to`: 1}"},
    {"`do`: {`move`: @, `to`: `discard`}"},
    {"`do`: {`destroy`: @}"},
    {NULL, "`modify`: {`gold`: {`add`: @}}"},
    {NULL, "`modify`: {`power`: {`of`: @, `add`: 1}}"},
    {NULL, "`use`: {`earn`: @}, `description`: `Earn {boost}.`"},
    {NULL, NULL, ", `functions`: {`f`: {`parameters`: [@], `value`: 1}}"},
    {NULL, NULL, ", `stats`: {`s`: {`type`: @}}"},
};

static const site TEXT_SITES[] = {
    {NULL, "`use`: {`earn`: `boost`}, `description`: @"},
    {NULL, NULL, ", `tables`: {`id`: `t`, `widgets`: [{`text`: @, `at`: [0, 0, 99, 99]}]}"},
    {NULL, NULL, ", `tables`: {`id`: `t`, `signals`: {`bell`: {`text`: @}}}"},
    {"`do`: {`choose`: `hand`, `prompt`: @}"},
    {"`require`: {`if`: `gold < 4`, `else`: @}, `do`: {`add`: `gold`}"},
    {NULL, "`title`: @"},
};

static const site SCRIPT_SITE = {"`do`: `scripted`"};

static bool run_mod(site where, text input, bool is_lua) {
    text manifest = text_of(MANIFEST);
    text rules = {0};
    text quoted = {0};
    text_print(&rules, RULES, where.move ? where.move : "`do`: {`add`: `gold`}",
               where.card ? where.card : "`power`: 1", where.rest ? where.rest : "");
    text_quote(&quoted, input.bytes, input.size);
    text_replace(&manifest, "`", "\"");
    text_replace(&rules, "`", "\"");
    text_replace(&rules, "@", quoted.bytes);
    const faro_memory_file files[] = {{"probe/pack.json", manifest.bytes, manifest.size},
                                      {"probe/rules.json", rules.bytes, rules.size},
                                      {is_lua ? "probe/code.lua" : NULL, input.bytes, input.size},
                                      {NULL}};
    workbench_offer_files(files);
    faro_content *content =
        workbench_load((faro_load_options){.game = TEST_GAMES "/language",
                                           .mods = (const char *[]){MEMORY_ROOT "/probe"},
                                           .mod_count = 1});
    bool accepted = exercise_content(content, "probe", input.size);
    workbench_offer_files(NULL);
    free(manifest.bytes);
    free(rules.bytes);
    free(quoted.bytes);
    return accepted;
}

/* The first byte chooses the site, "a" being the first. The second only parts it from the rest. */
static bool run_at_site(const site *sites, int count, text input) {
    return input.size > 1 && run_mod(sites[(unsigned char)(input.bytes[0] - 'a') % count],
                                     (text){input.bytes + 2, input.size - 2}, false);
}

static bool run_expression(text input) {
    return run_at_site(EXPRESSION_SITES, COUNT_OF(EXPRESSION_SITES), input);
}

static bool run_text(text input) {
    return run_at_site(TEXT_SITES, COUNT_OF(TEXT_SITES), input);
}

static bool run_script(text input) {
    return run_mod(SCRIPT_SITE, input, true);
}

static void add_lines(text_list *list, const char *lines) {
    text all = text_of(lines);
    text rest = all;
    for (const char *line; (line = text_take_line(&rest));) {
        text_list_add(list, text_of(line));
    }
    free(all.bytes);
}

static void add_registered_names(material *found) {
    const faro_content *content = workbench_content(LANGUAGE);
    for (faro_category category = FARO_KIND; category <= FARO_WORD; category++) {
        for (faro_id id = 1; id <= faro_count(content, category); id++) {
            text_list_add(&found->words, text_of(faro_name(content, category, id)));
        }
    }
}

/* The keys of "expect" in a rule test are expressions. */
static void add_expectations(material *found, const char *path) {
    arena memory = {0};
    const node *tests = json_read_file(&memory, path, NULL);
    require(tests, "cannot read %s", path);
    for (int i = 0; i < tests->count; i++) {
        const node *expected = node_get(&tests->items[i], "expect");
        for (int j = 0; expected && j < expected->count && expected->items[j].key; j++) {
            text seed = {0};
            text_print(&seed, "a %s", expected->items[j].key);
            text_list_add(&found->seeds, seed);
        }
    }
    arena_free(&memory);
}

static void gather_expressions(material *found) {
    add_lines(
        &found->seeds,
        "b sum(hand, power) * random(1, 6)\nc gold < 5 and not draw\nd hand where power > 1\ne "
        "x.power > gold or x.suit == red\nf hand + opponent.hand\ng range(0, gold)\nh "
        "first(hand).power\ni first(board)\nj board where it != self\nk count(hand) / 2\nl hand "
        "where suit == red\nm boost * size\nn among: list of card = hand\no list of calm/angry\n");
    add_expectations(found, TEST_GAMES "/language/tests/expressions.json");
    add_expectations(found, TEST_GAMES "/language/tests/patterns.json");
    add_registered_names(found);
    text_list_add_words(&found->words,
                        "== != <= >= ( ) [ ] , . ' : % * / - + 0.000001 9000000000000");
}

static void gather_texts(material *found) {
    add_lines(&found->seeds,
              "a Earn {boost} with an [ant].\na It has {power}, {count(hand) * 2} in all.\na "
              "{boost} {boost|coin|coins} for [bee|bees] {{or}} [[not]]\nb {gold} of {sum(hand, "
              "power)}\nc {peals} peals\nd Take {gold} \xC3\xA9\ne You have {gold}.\nf Sample\n");
    add_registered_names(found);
    text_list_add_words(&found->words, "{ } [ ] {{ }} [[ ]] | : %s %n \xCC\x81 \xF0\x9F\x82\xA1");
}

static void gather_scripts(material *found) {
    add_lines(
        &found->seeds,
        "return {actions = {scripted = function() for _, c in ipairs(hand) do act.note(c.power) "
        "end end}}\n"
        "return {actions = {scripted = {do_ = function() local c = act.choose{hand, prompt = "
        "'Which?'} "
        "act.move(c, discard) player.gold = player.gold + dice.random(1, 6) end}}}\n"
        "local function f(t) local s = {} for k, v in pairs(t) do s[#s + 1] = k .. v end "
        "table.sort(s) "
        "return #table.concat(s, ',') end return {functions = {g = {value = function() return "
        "f{a = 1, b = 0x2p1} // 1 end}}, actions = {scripted = {{note = 'g'}}}} --[==[ end ]==]\n"
        "return {stats = {best = 0}, tokens = {gong = {on = {bell = function(peals) "
        "act.note(peals) end}}}, "
        "actions = {scripted = function() act.create(gong, board) act.ring() "
        "act.note(call.scaled(#('a\\65\\u{e9}'):upper():rep(2) + math.max(1, #[[x]]))) end}}\n");
    text_list_add(&found->donors,
                  text_of_file(FARO_SOURCE_DIR "/external/mods/ballast/ballast.lua"));
    add_registered_names(found);
    text_list_add_words(&found->words,
                        "while repeat until goto ::a:: ... <const> <close> pcall error "
                        "setmetatable string.format string.find table.unpack nil "
                        "table.insert tostring select 1e308 0/0 ~= << .. {} ()");
}

const fuzz_target expression_target = {"expression", run_expression, gather_expressions, false,
                                       512};
const fuzz_target text_target = {"text", run_text, gather_texts, false, 2400};
const fuzz_target script_target = {"script", run_script, gather_scripts, false, 1024};
