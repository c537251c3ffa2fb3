/* The texts of several definitions at once, each as the entity that its code runs as. */
#ifndef FARO_CORE_DESCRIBE_H
#define FARO_CORE_DESCRIBE_H

#include "faro/game.h"

/* The arguments of faro_game_describe_part. */
typedef struct part_request {
    faro_entity self;
    faro_id definition;
    faro_entity target;
    faro_text *text;
} part_request;

/* Gives what faro_game_describe_part gives for each, even if memory runs out. It is quickest if
 * they are in the order in which their scripts in that field run. */
void describe_together(const faro_game *game, faro_id field_id, const part_request *parts,
                       int count);

#endif
