#include "command_table.h"

#define ADDRESS_OF(name) &name##_command,

const command_info *const command_table[COMMAND_COUNT] = {EACH_COMMAND(ADDRESS_OF)};

bool command_takes(const command_info *command, option id) {
    if (command->takes_no_game &&
        option_listed(OPTIONS(OPTION_MOD, OPTION_MY_MODS, OPTION_EXTERNAL), id)) {
        return false;
    }
    if (id == OPTION_MY_MODS) {
        return !option_listed(command->optional, OPTION_NO_MODS) &&
               !option_listed(command->optional, OPTION_ENABLE);
    }
    return option_listed(command->required, id) || option_listed(command->optional, id) ||
           option_listed(OPTIONS(OPTION_MOD, OPTION_EXTERNAL, OPTION_HELP), id);
}
