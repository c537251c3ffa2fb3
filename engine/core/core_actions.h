/* The actions and functions of the core's own pack. */
#ifndef FARO_CORE_CORE_ACTIONS_H
#define FARO_CORE_CORE_ACTIONS_H

#include "faro/native.h"

extern const faro_native_action move_action, draw_action, shuffle_action;
extern const faro_native_action create_action, copy_action, attach_action, transform_action,
    destroy_action;
extern const faro_native_action choose_action, choose_many_action;
extern const faro_native_action raise_action, reset_action;
extern const faro_native_action take_action, upgrade_action, enchant_action, disenchant_action;
extern const faro_native_action goto_action, push_scene_action, pop_scene_action, end_game_action,
    activate_action;
extern const faro_native_function purpose_function, can_hold_function, has_stat_function;

#endif
