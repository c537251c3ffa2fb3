/* Builds the entities of a save. Nothing in the save is trusted: each entity is linked through the
 * same checks that play would make, so that no file can break an invariant of the state. */
#ifndef FARO_RECORD_SAVE_ENTITIES_H
#define FARO_RECORD_SAVE_ENTITIES_H

#include "record/renaming.h"
#include "record/stored_value.h"

typedef struct loader {
    faro_game *game; /* a scratch game, so that a failure changes nothing */
    faro_report *report;
    arena memory;
    heading read;
    renaming names;
    uint32_t last_serial;
    bool detoured;        /* a scene on the stack is gone */
    bool lost_open_scene; /* the top one is */
    /* An open object that collects what was skipped, to become game->inert:
     *   "entities": [{"host": the serial of what it hangs on, or 0, "entity": as saved}]
     *   "stats": [{"serial": of a loaded entity, "stats": those that were skipped}]
     *   "players": [{"serial", "id": the definition that is gone, "stand_in": the one in use}]
     *   "streams": those that were skipped
     *   "former_packs", and perhaps "former_scenario": as the next save has them */
    json_writer inert;
} loader;

/* The game must have been reset. Returns false after reporting. */
bool load_entities(loader *load, const node *entities);

#endif
