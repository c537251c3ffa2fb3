#include "help.h"

enum { HELP_WIDTH = 79, SUMMARY_COLUMN = 15, DESCRIPTION_COLUMN = 23 };

static const char game_note[] = "GAME is a folder, or the id of a game in external/games.";

void print_overview(FILE *stream) {
    text help = {0};
    text_add(&help, "Faro plays, simulates and tests deckbuilding games that are written in JSON."
                    "\n\nUsage: faro COMMAND GAME [OPTIONS]\n\nCommands:\n");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const command_info *command = command_table[i];
        text_add(&help, "  %s", command->name);
        text_pad(&help, SUMMARY_COLUMN);
        text_add(&help, "%s\n", command->summary);
    }
    text_add(&help,
             "\n%s\nfaro COMMAND --help describes a command, and faro --version prints the "
             "version.\nExit status: 0 for success, 1 if content, a test or a replay fails or a\n"
             "game of bots faults, 2 for wrong usage.\n",
             game_note);
    print_to(stream, "%s", text_string(&help));
    text_free(&help);
}

static void add_option(text *help, option id) {
    const option_info *info = &option_table[id];
    text_add(help, "%s%s%s", info->name, info->value ? " " : "", info->value ? info->value : "");
}

void add_command_usage(text *help, const command_info *command) {
    text_add(help, "%s", command->usage ? command->usage : "GAME");
    if (command->operand && !command->usage) {
        text_add(help, " %s...", command->operand);
    }
    for (option id = 0; id < OPTION_COUNT; id++) {
        if (option_listed(command->required, id)) {
            text_add(help, " ");
            add_option(help, id);
            text_add(help, "%s", option_table[id].repeatable ? "..." : "");
        }
    }
}

void print_command_help(const command_info *command) {
    text help = {0};
    text_add(&help, "Usage: faro %s ", command->name);
    add_command_usage(&help, command);
    text_add(&help, " [OPTIONS]\n\n");
    text_add_wrapped(&help, command->description, HELP_WIDTH);
    if (!command->takes_no_game) {
        text_add(&help, "\n%s", game_note);
    }
    text_add(&help, "\n\nOptions:\n");
    for (option id = 0; id < OPTION_COUNT; id++) {
        if (command_takes(command, id)) {
            text_add(&help, "  ");
            add_option(&help, id);
            text_pad(&help, DESCRIPTION_COLUMN);
            text_add_wrapped(&help, option_table[id].description, HELP_WIDTH);
            text_add(&help, "\n");
        }
    }
    text_add(&help, "\nExample:\n  %s\n", command->example);
    print_and_free(&help);
}
