#include "support/scripted_game.h"

#include <stdio.h>

#include "support/testing.h"

static const char RULES[] =
    "{`stats`: {`gold`: 0, `seen`: {`type`: `list of number`}}, `streams`: {`loot`: {}},"
    " `signals`: {`paid`: {`fields`: [`payer: player`, `amount`]}},"
    " `players`: {`walker`: {`max_hp`: 50, `on`: {`paid`: {`add`: `gold`, `amount`: `amount`}}}},"
    " `cards`: {`pebble`: {`cost`: 1, `play`: {`block`: 1}}, `rock`: {`cost`: 2}},"
    " `statuses`: {`soaked`: {}},"
    " `enemies`: {`rat`: {`max_hp`: 40, `moves`: {`bite`: {`do`: {`attack`: 9}}}}},"
    " `scenarios`: {`yard`: {`players`: [`walker`], `scene`: `combat`, `setup`: ["
    "   {`create`: [`trial`, `pebble`, `pebble`, `rock`], `to`: `draw`}, {`summon`: `rat`}]}}}";

const char *write_scripted_game(scratch_folder *folder, const char *script) {
    (void)scratch_folder_write(folder, "game/script.lua", script);
    return write_pack(folder, "game", ", `requires`: {`battler`: `*`}", RULES);
}

const char *write_trial(scratch_folder *folder, const char *before, const char *body) {
    char script[8192];
    int length = snprintf(script, sizeof script,
                          "%s\nreturn {cards = {trial = {cost = 0, play = function() %s end}}}",
                          before, body);
    assert_true(length < (int)sizeof script);
    return write_scripted_game(folder, script);
}

const char *after_many_constants(const char *code) {
    static char text[6000];
    int length = snprintf(text, sizeof text, "local _ = {");
    for (int i = 0; i < 300; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%d.5, ", i);
    }
    length += snprintf(text + length, sizeof text - (size_t)length, "} %s", code);
    assert_true(length < (int)sizeof text);
    return text;
}

faro_report *report_of_load(const char *game) {
    faro_report *report = faro_report_create();
    faro_content_destroy(faro_content_load(&(faro_load_options){.game = game}, report));
    return report;
}
