/* Bringing a loaded state up to content that has changed since it was saved. */
#ifndef FARO_RECORD_SAVE_PATCH_H
#define FARO_RECORD_SAVE_PATCH_H

#include "record/save_entities.h"

/* Notes, among what is inert, the packs that are gone or older now. If they return, their
 * migrations then go on from where they were. */
void remember_former_packs(loader *load, const node *root);

/* Settles `read.scenario`: the save's own, or else a stand-in. Returns false after reporting. */
bool choose_scenario(loader *load, const node *root);

/* Fills the stack with the scenes that the content still has. Returns false after reporting. */
bool load_scenes(loader *load, const node *flow);

/* Runs the migrations that are due, and goes on to a decision. Returns false after reporting. */
bool bring_up_to_date(loader *load, const node *root);

#endif
