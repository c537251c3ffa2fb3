/* Plotting the map of an act from its layout. */
#ifndef FARO_BATTLER_MAP_H
#define FARO_BATTLER_MAP_H

#include "faro/native.h"

#define MAP_NAMES(X)                                                                               \
    X(MAP_HEIGHT, FARO_STAT, "height")                                                             \
    X(MAP_WIDTH, FARO_STAT, "width")                                                               \
    X(MAP_PATHS, FARO_STAT, "paths")                                                               \
    X(MAP_FILLER, FARO_STAT, "filler")                                                             \
    X(MAP_SUMMIT, FARO_STAT, "summit")                                                             \
    X(MAP_PLACES, FARO_STAT, "places")                                                             \
    X(MAP_FILLS, FARO_STAT, "fills")                                                               \
    X(MAP_FROM_ROW, FARO_STAT, "from_row")                                                         \
    X(MAP_TO_ROW, FARO_STAT, "to_row")                                                             \
    X(MAP_APART, FARO_STAT, "apart")                                                               \
    X(MAP_AT_LEAST, FARO_STAT, "at_least")                                                         \
    X(MAP_AT_MOST, FARO_STAT, "at_most")                                                           \
    X(MAP_RULES, FARO_FIELD, "rules")                                                              \
    X(MAP_IF, FARO_FIELD, "if")                                                                    \
    X(MAP_WEIGHT, FARO_FIELD, "weight")                                                            \
    X(MAP_STREAM, FARO_STREAM, "map")

#define MAP_INDEX(index, category, name) index,
enum { MAP_NAMES(MAP_INDEX) MAP_NAME_COUNT };

extern const faro_native_action plot_map_action;

#endif
