/* faro stats */
#include <stdlib.h>

#include "faro/names.h"
#include "faro/record.h"
#include "invocation.h"

typedef struct upgrade {
    option id;
    const char *kind;
    const char *move;
} upgrade;

static const upgrade upgrades[] = {
    {OPTION_TAKE, FARO_KIND_CARD, FARO_MOVE_TAKE},
    {OPTION_ENCHANT, FARO_KIND_ENCHANTMENT, FARO_MOVE_ENCHANT},
};

static const char *const step_names[] = {
    [FARO_STEP_BASE] = "base",         [FARO_STEP_FLAT] = "flat",
    [FARO_STEP_ADDITIVE] = "additive", [FARO_STEP_MULTIPLICATIVE] = "multiplicative",
    [FARO_STEP_SET] = "set",           [FARO_STEP_LIMIT] = "limit",
};

/* The move is built from ids, so that what the user typed is never read as move text. */
static exit_status apply_upgrade(invocation *call, faro_game *game, const upgrade *how,
                                 const char *name) {
    const faro_content *content = call->content;
    faro_id kind = faro_find(content, FARO_KIND, how->kind);
    faro_id definition = faro_find_definition(content, kind, name);
    if (definition == 0) {
        char reason[1024];
        faro_explain_missing(content, FARO_DEFINITION, kind, name, reason, sizeof reason);
        return fail_usage(call, "%s", reason);
    }
    faro_move move = {.id = faro_find(content, FARO_MOVE, how->move), .picks = {definition}};
    if (faro_game_apply(game, &move) != FARO_OK) {
        return fail(call, "%s %s: %s", option_table[how->id].name, name, faro_game_error(game));
    }
    return STATUS_SUCCESS;
}

static exit_status take_stored_deck(invocation *call, faro_game *game) {
    const char *path = argument_value(call, OPTION_DECK);
    if (!path) {
        return STATUS_SUCCESS;
    }
    faro_deck *deck = faro_deck_read(path, call->report);
    bool taken = deck && faro_deck_take(deck, game, call->report) == FARO_OK;
    faro_deck_destroy(deck);
    return taken ? STATUS_SUCCESS : STATUS_FAILURE;
}

static exit_status apply_upgrades(invocation *call, faro_game *game) {
    exit_status status = take_stored_deck(call, game);
    for (int i = 0; i < call->argument_count; i++) {
        for (int j = 0; j < COUNT_OF(upgrades) && status == STATUS_SUCCESS; j++) {
            if (upgrades[j].id == call->arguments[i].id) {
                status = apply_upgrade(call, game, &upgrades[j], call->arguments[i].value);
            }
        }
    }
    flush_report(call);
    return status;
}

typedef struct shown_stat {
    faro_id id;
    faro_type type;
    const char *name;
    faro_stat_step *steps;
    int step_count;
} shown_stat;

typedef struct stat_sheet {
    const faro_game *game;
    faro_entity player;
    shown_stat *stats;
    int count;
} stat_sheet;

static void add_to_sheet(stat_sheet *sheet, faro_id id) {
    const faro_content *content = faro_game_content(sheet->game);
    faro_stat_info info = faro_stat_get(content, id);
    if (info.hidden || (info.type != FARO_TYPE_NUMBER && info.type != FARO_TYPE_BOOLEAN)) {
        return;
    }
    shown_stat stat = {.id = id, .type = info.type, .name = faro_name(content, FARO_STAT, id)};
    if (faro_find(content, FARO_STAT, stat.name) != id) {
        stat.name = faro_full_name(content, FARO_STAT, id);
    }
    stat.step_count = faro_entity_explain(sheet->game, sheet->player, id, NULL, 0);
    stat.steps = resize_or_exit(NULL, (size_t)stat.step_count, sizeof *stat.steps);
    faro_entity_explain(sheet->game, sheet->player, id, stat.steps, stat.step_count);
    sheet->stats = resize_or_exit(sheet->stats, (size_t)sheet->count + 1, sizeof stat);
    sheet->stats[sheet->count++] = stat;
}

static stat_sheet read_sheet(const faro_game *game) {
    stat_sheet sheet = {.game = game, .player = faro_game_player(game, 0)};
    faro_id definition = faro_entity_definition(game, sheet.player);
    for (int i = 0;; i++) {
        faro_id id = faro_definition_stat_at(faro_game_content(game), definition, i);
        if (id == 0) {
            return sheet;
        }
        add_to_sheet(&sheet, id);
    }
}

static void free_sheet(stat_sheet *sheet) {
    for (int i = 0; i < sheet->count; i++) {
        free(sheet->stats[i].steps);
    }
    free(sheet->stats);
}

typedef struct value_text {
    char text[FARO_NUMBER_TEXT_SIZE];
} value_text;

/* As JSON and people both write it. */
static value_text show(const stat_sheet *sheet, const shown_stat *stat, faro_value value) {
    value_text shown;
    faro_value_format(sheet->game, stat->type, value, shown.text, sizeof shown.text);
    return shown;
}

static value_text show_total(const stat_sheet *sheet, const shown_stat *stat) {
    return show(sheet, stat, faro_entity_stat(sheet->game, sheet->player, stat->id));
}

static const char *source_name(const stat_sheet *sheet, const faro_stat_step *step) {
    faro_id definition = faro_entity_definition(sheet->game, step->source);
    return faro_name(faro_game_content(sheet->game), FARO_DEFINITION, definition);
}

static void add_steps(text *json, const stat_sheet *sheet, const shown_stat *stat) {
    json_open(json, stat->name, '[');
    for (int i = 0; i < stat->step_count; i++) {
        const faro_stat_step *step = &stat->steps[i];
        json_open(json, NULL, '{');
        json_add_string(json, "type", step_names[step->type]);
        if (step->source != 0) {
            json_add_string(json, "source", source_name(sheet, step));
        }
        json_add_literal(json, "value", show(sheet, stat, step->operand).text);
        json_add_literal(json, "before", show(sheet, stat, step->before).text);
        json_add_literal(json, "after", show(sheet, stat, step->after).text);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_sheet(text *json, const stat_sheet *sheet, bool explained) {
    json_open(json, "stats", '{');
    for (int i = 0; i < sheet->count; i++) {
        json_add_literal(json, sheet->stats[i].name, show_total(sheet, &sheet->stats[i]).text);
    }
    json_close(json, '}');
    if (explained) {
        json_open(json, "explain", '{');
        for (int i = 0; i < sheet->count; i++) {
            add_steps(json, sheet, &sheet->stats[i]);
        }
        json_close(json, '}');
    }
}

static void explain_step(text *page, const stat_sheet *sheet, const shown_stat *stat,
                         const faro_stat_step *step, int column) {
    text_add(page, "    %s", step->source ? source_name(sheet, step) : step_names[step->type]);
    int level = faro_entity_level(sheet->game, step->source);
    if (level > 1) {
        text_add(page, " (level %d)", level);
    }
    text_add(page, "  ");
    text_pad(page, column);
    if (step->type != FARO_STEP_BASE) {
        text_add(page, "%s -> ", show(sheet, stat, step->before).text);
    }
    text_add(page, "%s", show(sheet, stat, step->after).text);
    if (step->source != 0) {
        text_add(page, "  (%s %s)", step_names[step->type], show(sheet, stat, step->operand).text);
    }
    text_add(page, "\n");
}

static void print_sheet(const stat_sheet *sheet, bool explained) {
    int column = 0;
    for (int i = 0; i < sheet->count; i++) {
        int width = string_width(sheet->stats[i].name) + 2;
        column = width > column ? width : column;
    }
    text page = {0};
    for (int i = 0; i < sheet->count; i++) {
        const shown_stat *stat = &sheet->stats[i];
        text_add(&page, "%s", stat->name);
        text_pad(&page, column);
        text_add(&page, "%s\n", show_total(sheet, stat).text);
        for (int j = 0; explained && stat->step_count > 1 && j < stat->step_count; j++) {
            explain_step(&page, sheet, stat, &stat->steps[j], column);
        }
    }
    if (sheet->count == 0) {
        text_add(&page, "The player has no stats to show.\n");
    }
    print_and_free(&page);
}

static exit_status run_stats(invocation *call) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    faro_id scenario = faro_find(call->content, FARO_SCENARIO, FARO_SCENARIO_UPGRADES);
    faro_game *game = start_game(call, NULL, scenario, 0, true);
    exit_status status = game ? apply_upgrades(call, game) : STATUS_FAILURE;
    if (status == STATUS_SUCCESS) {
        bool explained = find_argument(call, OPTION_EXPLAIN) != NULL;
        stat_sheet sheet = read_sheet(game);
        if (call->wants_json) {
            add_sheet(&call->json, &sheet, explained);
        } else {
            print_sheet(&sheet, explained);
        }
        free_sheet(&sheet);
    }
    faro_game_destroy(game);
    return status;
}

const command_info stats_command = {
    .name = "stats",
    .summary = "Show the player's stats after taking cards and enchantments",
    .description = "Takes levelled cards and applies enchantments in the order given, then "
                   "prints the player's stats.",
    .example = "faro stats tests/games/upgrades --take hot_soup --enchant cosmic_flux --explain",
    .optional = OPTIONS(OPTION_DECK, OPTION_TAKE, OPTION_ENCHANT, OPTION_EXPLAIN, OPTION_JSON),
    .run = run_stats,
};
