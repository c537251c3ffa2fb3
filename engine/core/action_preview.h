/* Reading the preview of one action off its arguments, and comparing such previews. */
#ifndef FARO_CORE_ACTION_PREVIEW_H
#define FARO_CORE_ACTION_PREVIEW_H

#include "core/state.h"

/* Its amount, or how many it creates; 0 if it has neither. */
faro_number action_amount(const action *of, const faro_value *values);
/* From the arguments as interceptors have left them. The preview's `base` must be set. */
void preview_fill(faro_preview *preview, const faro_game *game, const action *of,
                  const faro_value *values);
/* Takes in another way that an action can go. */
void preview_widen(faro_preview *range, const faro_preview *seen);
/* For two previews of the same action and target. */
bool previews_are_alike(const faro_preview *left, const faro_preview *right);

#endif
