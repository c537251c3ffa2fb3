/* What a Lua file may not do is refused, at load or in play, with its line. */
#include <stdio.h>
#include <string.h>

#include "base/portable.h"
#include "lua/bytecode.h"
#include "support/report_checks.h"
#include "support/saved_games.h"
#include "support/scripted_game.h"
#include "support/testing.h"

#define STEPS "the script takes more than 1000000 steps"

typedef struct mistake {
    const char *code;
    const char *message;
    const char *before;
} mistake;

static void check_refused(const char *game, const char *place, const char *message) {
    faro_report *report = report_of_load(game);
    assert_reported(report, message);
    assert_reported(report, place);
    assert_true(faro_report_error_count(report) > 0);
    faro_report_destroy(report);
}

/* The move is taken back, and the game can be saved and played on. */
static void check_fault(const char *folder, const char *place, const char *message) {
    faro_content *content = load_valid(&(faro_load_options){.game = folder});
    faro_game *game = start_watched(content, "yard", 1);
    char *before = save_text(game);
    faro_move move;
    assert_int_equal(faro_move_parse(game, "play trial", &move), FARO_OK);
    faro_status status = faro_game_apply(game, &move);
    const char *error = faro_game_error(game);
    if (status != FARO_FAULT || !strstr(error, message) || !strstr(error, place)) {
        fail_msg("expected a fault at %s with \"%s\", not \"%s\"", place, message, error);
    }
    char *after = save_text(game);
    assert_string_equal(before, after);
    apply_text(game, "play pebble");
    assert_int_equal(player_stat(game, 0, "block"), 1);
    faro_free(before);
    faro_free(after);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void check_faults(scratch_folder *folder, const mistake *mistakes, int count) {
    for (const mistake *each = mistakes; each < mistakes + count; each++) {
        check_fault(write_trial(folder, each->before ? each->before : "", each->code),
                    "script.lua:2: ", each->message);
    }
}

static const mistake RUNAWAYS[] = {
    {"while true do end", STEPS},
    {"::again:: goto again", STEPS},
    {"local function f() return f() end f()", STEPS},
    {"local function f() return 1 + f() end f()", "nested more than 150 deep"},
    {"local function f() table.sort({1, 2}, f) end f()", "nested more than 150 deep"},
    {"local function f(...) return f(1, ...) end f()", "more than 256 values"},
    {"local s = string.rep('', 1e15)", STEPS},
    {"local s = (''):rep(math.maxinteger)", STEPS},
    {"local s = ('x'):rep(100000)", "more than 4096 bytes"},
    {"local s = 'x' while true do s = s .. s end", "more than 4096 bytes"},
    {"table.move({}, 1, 1e15, 2)", STEPS},
    {"table.move({}, math.mininteger, math.maxinteger, 1)", STEPS},
    {"table.unpack({}, 1, 1e9)", STEPS},
    {"table.unpack({}, 1, 5000)", "more than 256 values"},
    {"local t = {} for i = 1, 9000 do t[i] = '' end while true do table.concat(t) end", STEPS},
    {"local t = {} while true do table.insert(t, 1, 0) end", STEPS},
    {"local t = {} for i = 1, 9000 do t[-i] = 1 end while true do next(t) end", STEPS},
    {"local s = ('a'):rep(4000) while true do s:find(('a'):rep(2000) .. 'b') end", STEPS},
    {"local t = {} for i = 1, 1e9 do t[i] = i end", "more than 512 KiB"},
    {"while true do local t = {1, 2, 3, 4, 5, 6, 7, 8} end", "MiB of memory"},
    {"math.pow(2, 1e12)", STEPS},
    {"local s = ('a'):rep(40) s:match(('a*'):rep(40) .. 'b')", "(method 'match')"},
    {"local s = '' s:gsub('', '')", "(method 'gsub')"},
    {"local s = '' s.dump(function() end)", "(field 'dump')"},
    {"local s = string.format('%p', {})", "the formats are"},
    {"local _ = pairs({[{}] = 1})", "have no order"},
};

static void a_runaway_in_play_is_a_fault(void **state) {
    check_faults(*state, RUNAWAYS, COUNT_OF(RUNAWAYS));
}

static void a_runaway_at_load_is_an_error(void **state) {
    for (int i = 0; i < COUNT_OF(RUNAWAYS); i++) {
        char code[256];
        (void)snprintf(code, sizeof code, "do %s end", RUNAWAYS[i].code);
        check_refused(write_trial(*state, code, ""), "script.lua:1:", RUNAWAYS[i].message);
    }
}

static void endless_actions_end_in_a_fault(void **state) {
    check_fault(write_trial(*state, "", "while true do act.block(1) end"), "script.lua:2",
                "take too long");
    check_fault(write_scripted_game(*state, "return {cards = {trial = {play = {block = 'deep'}}},\n"
                                            "functions = {deep = function() return deep end}}"),
                "script.lua:2: ", "call each other too deeply");
}

static void nothing_outside_the_game_is_in_reach(void **state) {
    static const char *const NAMES[] = {
        "io",       "os",         "load",         "loadfile",     "dofile",      "require",
        "debug",    "package",    "pcall",        "xpcall",       "rawset",      "collectgarbage",
        "_G",       "coroutine",  "setmetatable", "getmetatable", "string.dump", "math.random",
        "math.sin", "string.gsub"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char code[128];
        char message[128];
        (void)snprintf(code, sizeof code, "local _ = %s", NAMES[i]);
        (void)snprintf(message, sizeof message, "scripts have no \"%s\": ", NAMES[i]);
        check_refused(write_trial(*state, "", code), "script.lua:2:", message);
        /* The check by name is only for its message: the library lacks them too. */
        const char *dot = strchr(NAMES[i], '.');
        (void)snprintf(code, sizeof code, "local t, k = %.*s, '%s' t[k]()",
                       dot ? (int)(dot - NAMES[i]) : 4, dot ? NAMES[i] : "_ENV",
                       dot ? dot + 1 : NAMES[i]);
        check_fault(write_trial(*state, "", code),
                    "script.lua:2: ", dot ? "attempt to call a nil value" : "means nothing here");
    }
    check_refused(write_scripted_game(*state, "\033LuaT"), "script.lua", "this is compiled Lua");
}

static void state_cannot_hide_in_lua(void **state) {
    static const mistake AT_LOAD[] = {
        {"count = 1", "cannot set the global \"count\"", ""},
        {"local a a, count = 1, self.cost > 0 and 1 or 2", "cannot set the global \"count\"", ""},
        {"count = count + 1", "\"count\" was made while the file loaded", "local count = 0"},
        {"local function f() count = 1 end", "\"count\" was made while", "local count = 0"},
        {"counters[1]()", "\"n\" was made while the file loaded",
         "local function counter() local n = 0 return\nfunction() n = n + 1 end end "
         "local counters = {counter()}"},
    };
    static const mistake IN_PLAY[] = {
        {"memo.x = 1", "cannot change in play", "local memo = {}"},
        {"memo.a[1][1] = 2", "cannot change in play", "local memo = {a = {{1}}}"},
        {"table.insert(memo, 1)", "cannot change in play", "local memo = {}"},
        {"table.sort(memo)", "cannot change in play", "local memo = {2, 1}"},
        {"next(memo)[1] = 1", "have no order", "local memo = {[{}] = 1}"},
        {"string.kept = 1", "cannot change in play"},
        {"act.kept = 1", "cannot change in play"},
        {"local all = _ENV all.kept = 1", "cannot change in play"},
    };
    for (int i = 0; i < COUNT_OF(AT_LOAD); i++) {
        check_refused(write_trial(*state, AT_LOAD[i].before, AT_LOAD[i].code),
                      "script.lua:2:", AT_LOAD[i].message);
        check_refused(write_trial(*state, AT_LOAD[i].before, after_many_constants(AT_LOAD[i].code)),
                      "script.lua:2:", AT_LOAD[i].message);
    }
    check_faults(*state, IN_PLAY, COUNT_OF(IN_PLAY));
}

static void a_value_cannot_act_or_roll_where_dice_are_not_allowed(void **state) {
    static const mistake MISTAKES[] = {
        {"act.block(1)", "cannot change the game"},
        {"player.gold = 1", "cannot change the game"},
        {"emit.paid(player)", "cannot change the game"},
        {"return roll()", "this rolls dice"},
        {"return call.rolled()", "this rolls dice"},
        {"return 'many'", "what the function returns must be a number, not \"many\""},
    };
    char code[512];
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        (void)snprintf(code, sizeof code,
                       "local function roll() return dice.random(1, 6) end return {"
                       "cards = {trial = {play = {block = function() %s end}}},"
                       "functions = {rolled = 'random(1, 6)'}}",
                       MISTAKES[i].code);
        check_fault(write_scripted_game(*state, code), "script.lua:1: ", MISTAKES[i].message);
    }
    check_refused(write_scripted_game(*state,
                                      "return {cards = {trial = {\n"
                                      "playable = function() return dice.chance(0.5) end}}}"),
                  "script.lua:2:12:", "cannot roll dice");
}

static void a_slip_is_found_at_load(void **state) {
    static const mistake IN_CODE[] = {
        {"act.blokc(1)", "did you mean \"block\"?"},
        {"emit.piad(player)", "did you mean \"paid\"?"},
        {"run.paly(self)", "did you mean \"play\"?"},
        {"call.thraet(self)", "did you mean \"threat\"?"},
        {"local _ = #enemeis", "did you mean \"enemies\"?"},
        {"os.exit()", "scripts have no \"os\""},
        {"attack(1)", "write \"act.attack\""},
        {"math.flor(1)", "did you mean \"floor\"?"},
        {"act.for_each(hand)", "a form of JSON scripts"},
        {"call.sum(hand)", "only for expressions"},
        {"local _ = 2 ^ 0.5", "\"^\" differs between machines"},
        {"local _ = 'a\\0'", "zero byte"},
        {"if then", "unexpected symbol near 'then'"},
    };
    static const mistake IN_TABLE[] = {
        {"return {cards = {trial = {\n  cots = 1}}}", "did you mean", "script.lua:2:3:"},
        {"local mod = {cards = {trial = {play = {\n{block = 1},\n{blokc = 1}}}}}\nreturn mod",
         "did you mean \"block\"?", "script.lua:3:2:"},
        {"return {cards = {trial = {values = {damage = 1},\nplay = function(damge) end}}}",
         "did you mean \"damage\"?", "script.lua:2:8:"},
        {"return {cards = {trial = {cost = 1,\ncost = 2}}}", "is repeated", "script.lua:2:1:"},
        {"return {cards = {trial = {tags = {'a', b = 1}}}}", "without holes", "script.lua:1:34:"},
        {"local t = {} t.t = t return t", "holds itself", "script.lua"},
        {"local t = {} for _ = 1, 60 do t = {t, t} end return t", "is the limit", "script.lua"},
        {"local cards = {}", "must end by returning", "script.lua:1:"},
        {"\nlocal top = hand[1]", "there is no game while the file loads", "script.lua:2:"},
    };
    for (int i = 0; i < COUNT_OF(IN_CODE); i++) {
        check_refused(write_trial(*state, "", IN_CODE[i].code),
                      "script.lua:2:", IN_CODE[i].message);
        check_refused(write_trial(*state, "", after_many_constants(IN_CODE[i].code)),
                      "script.lua:2:", IN_CODE[i].message);
    }
    for (int i = 0; i < COUNT_OF(IN_TABLE); i++) {
        check_refused(write_scripted_game(*state, IN_TABLE[i].code), IN_TABLE[i].before,
                      IN_TABLE[i].message);
    }
}

static void a_slip_in_play_says_what_was_wrong(void **state) {
    static const mistake MISTAKES[] = {
        {"act.block(5) act.discard(player)", "card must be a card, not a player"},
        {"act.attack(1, self)", "target must be"},
        {"act.create(rock)", "\"create\" needs \"to\" here"},
        {"act.block{1, taget = player}", "did you mean \"target\"?"},
        {"act.block(1, player, 3)", "takes at most 2 arguments"},
        {"act.apply('dry')", "must be a status definition, not \"dry\""},
        {"act:block(1)", "write \"act.block\" out in full, with a dot"},
        {"act.create('rokc', hand)", "not \"rokc\"; did you mean \"rock\"?"},
        {"act.create{rock, hand, at = 'middle'}", "at must be a word that fits here"},
        {"local _ = self.cots", "a card has no \"cots\"; did you mean \"cost\"?"},
        {"self.gold = 1", "a card has no stat \"gold\""},
        {"dice.random(1, 2, 'luck')", "there is no stream \"luck\""},
        {"local name = 'draw' act[name](1)", "write \"act.draw\" out in full"},
        {"error('\\27[2J%s\\255')", "2: ?[2J%s?"},
        {"error({})", "with no text"},
    };
    check_faults(*state, MISTAKES, COUNT_OF(MISTAKES));
}

static void a_name_that_is_worked_out_is_not_found_in_a_long_function_either(void **state) {
    static const mistake MISTAKES[] = {
        {"act:block(1)", "write \"act.block\" out in full"},
        {"local all, name = act, 'draw' all[name](1)", "write \"act.draw\" out in full"},
        {"act[self.cost > 0 and 'block' or 'draw'](1)", "write \"act.draw\" out in full"},
        {"player[self.cost > 0 and 'hp' or 'gold'] = 1", "no stat \"gold\" that can be set"},
        {"local t, k = _ENV, 'io' t[k]()", "means nothing here"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        check_fault(write_trial(*state, "", after_many_constants(MISTAKES[i].code)),
                    "script.lua:2: ", MISTAKES[i].message);
    }
}

/* Lua has another instruction for constants past 2^17. No file within the limit has so many. */
static void names_after_131072_constants_are_found(void **state) {
    (void)state;
    lua_State *lua = luaL_newstate();
    luaL_Buffer code;
    luaL_buffinit(lua, &code);
    luaL_addstring(&code, "return function(self) local _ = {");
    for (int i = 0; i < 1 << 17; i++) {
        char number[16];
        (void)snprintf(number, sizeof number, "%d,", 1000000 + i);
        luaL_addstring(&code, number);
    }
    luaL_addstring(&code, "} self.hp = act.draw count = 1 end");
    luaL_pushresult(&code);
    assert_int_equal(luaL_loadstring(lua, lua_tostring(lua, -1)), LUA_OK);
    static compiler build;
    vector mentions = bytecode_mentions(&build, bytecode_dump(&build, lua));
    const mention *last = &ITEMS(mentions, mention)[mentions.count - 3];
    assert_true(last[0].type == MENTION_GLOBAL && last[1].type == MENTION_SET_FIELD &&
                last[2].type == MENTION_SET_GLOBAL);
    assert_string_equal(last[0].name, "act");
    assert_string_equal(last[0].member, "draw");
    assert_string_equal(last[1].name, "hp");
    assert_string_equal(last[2].name, "count");
    arena_free(&build.scratch);
    lua_close(lua);
}

static void files_past_their_limits_are_refused(void **state) {
    static char large[(256 << 10) + 2];
    memset(large, ' ', sizeof large - 1);
    check_refused(write_scripted_game(*state, large), "script.lua", "more than 256 KiB");
    check_refused(write_scripted_game(*state, "local all = {} for i = 1, 256 do\n"
                                              "all['f' .. i] = function() return i end end\n"
                                              "return {functions = all}"),
                  "script.lua:3:", "at most 255 of them");
    const char *game = write_trial(*state, "", "");
    for (int i = 0; i < 256; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "game/%d.lua", i);
        (void)scratch_folder_write(*state, name, "return {}");
    }
    check_refused(game, "script.lua", "at most 256 Lua files");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_runaway_in_play_is_a_fault),
        SCRATCH_TEST(a_runaway_at_load_is_an_error),
        SCRATCH_TEST(endless_actions_end_in_a_fault),
        SCRATCH_TEST(nothing_outside_the_game_is_in_reach),
        SCRATCH_TEST(state_cannot_hide_in_lua),
        SCRATCH_TEST(a_value_cannot_act_or_roll_where_dice_are_not_allowed),
        SCRATCH_TEST(files_past_their_limits_are_refused),
        SCRATCH_TEST(a_slip_is_found_at_load),
        SCRATCH_TEST(a_slip_in_play_says_what_was_wrong),
        SCRATCH_TEST(a_name_that_is_worked_out_is_not_found_in_a_long_function_either),
        cmocka_unit_test(names_after_131072_constants_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
