#include "content/core_pack.h"

#include "content/types.h"
#include "core/core_actions.h"

/* Generated from the files in core_pack/. */
extern const faro_native_file core_pack_files[];

static const faro_native_action *const ACTIONS[] = {
    &move_action,      &draw_action,
    &shuffle_action,   &create_action,
    &copy_action,      &attach_action,
    &transform_action, &destroy_action,
    &choose_action,    &choose_many_action,
    &take_action,      &upgrade_action,
    &enchant_action,   &disenchant_action,
    &goto_action,      &push_scene_action,
    &pop_scene_action, &end_game_action,
    &activate_action,  &raise_action,
    &reset_action,     NULL,
};

static const faro_native_function *const FUNCTIONS[] = {&purpose_function, &can_hold_function,
                                                        &has_stat_function, NULL};

const faro_native_pack core_pack = {.id = "faro",
                                    .version = "1.0.0",
                                    .actions = ACTIONS,
                                    .functions = FUNCTIONS,
                                    .files = core_pack_files};

/* Its files always compile, so only a lack of memory can have lost a name. */
static void *own(compiler *build, faro_category category, const char *name) {
    build->pack = CORE_PACK;
    void *found = look_up(build, category, ANY_KIND, name);
    if (!found) {
        longjmp(build->out_of_memory, 1);
    }
    return found;
}

void bind_core_kinds(compiler *build) {
    core_names *core = &build->content->core;
    core->game = own(build, FARO_KIND, "game");
    core->player = own(build, FARO_KIND, "player");
    core->card = own(build, FARO_KIND, "card");
    core->enchantment = own(build, FARO_KIND, "enchantment");
    core->slot = own(build, FARO_KIND, "slot");
    core->effect = own(build, FARO_KIND, "effect");
}

static move_name *declare_move(compiler *build, const char *name, const char *description) {
    move_name *move = declare(build, FARO_MOVE, name, 0, (location){0});
    move->entry.description = description;
    return move;
}

static void declare_moves(compiler *build) {
    core_names *core = &build->content->core;
    move_name *picking = declare_move(build, "pick", "Takes one candidate of a choice.");
    move_rule *rule = KEEP(build, move_rule, 1);
    rule->parameters = (signature){1, KEEP(build, parameter, 1)};
    rule->parameters.items[0] = parse_parameter(build, "candidate: entity", (location){0});
    picking->first_rule = rule;
    core->pick = picking;
    move_name *confirming =
        declare_move(build, "confirm", "Ends a choice with what has been picked.");
    confirming->info.pass = true;
    core->confirm = confirming;
    core->recover = declare_move(build, "recover", "The way on when every other move faults.");
    core->recovery.id = core->recover->entry.id;
    core->undo = declare_move(build, "undo", "Takes back a number of moves. It is never listed.");
    core->redo = declare_move(build, "redo", "Makes a number of them again. It is never listed.");
}

void bind_core_names(compiler *build) {
    core_names *core = &build->content->core;
    core->slot_definition = own(build, FARO_DEFINITION, "slot");
    core->tags = own(build, FARO_STAT, "tags");
    core->silenced = own(build, FARO_STAT, "silenced");
    core->row = own(build, FARO_STAT, "row");
    core->column = own(build, FARO_STAT, "column");
    core->source = own(build, FARO_STAT, "source");
    core->duration = own(build, FARO_STAT, "duration");
    core->permanent = own(build, FARO_STAT, "isPermanent");
    core->stacking = own(build, FARO_STAT, "stacking");
    core->queue = own(build, FARO_ZONE, "queue");
    core->created = own(build, FARO_SIGNAL, "created");
    core->destroyed = own(build, FARO_SIGNAL, "destroyed");
    core->moved = own(build, FARO_SIGNAL, "moved");
    core->drawn = own(build, FARO_SIGNAL, "drawn");
    core->shuffled = own(build, FARO_SIGNAL, "shuffled");
    core->entered_play = own(build, FARO_SIGNAL, "entered_play");
    core->left_play = own(build, FARO_SIGNAL, "left_play");
    core->stat_changed = own(build, FARO_SIGNAL, "stat_changed");
    core->enchanted = own(build, FARO_SIGNAL, "enchanted");
    core->disenchanted = own(build, FARO_SIGNAL, "disenchanted");
    core->upgraded = own(build, FARO_SIGNAL, "upgraded");
    core->cue = own(build, FARO_SIGNAL, "cue");
    core->move = own(build, FARO_ACTION, "move");
    core->draw = own(build, FARO_ACTION, "draw");
    core->destroy = own(build, FARO_ACTION, "destroy");
    ((action *)core->move)->gate = CHANNEL_MOVE_GATE;
    ((action *)core->draw)->gate = CHANNEL_DRAW_GATE;
    ((signal_rule *)core->moved)->channel = CHANNEL_MOVED;
    ((signal_rule *)core->drawn)->channel = CHANNEL_DRAWN;
    core->top = give_word(build, "top");
    core->random = give_word(build, "random");
    core->override = give_word(build, "override");
    declare_moves(build);
}
