#include "show/whereabouts.h"

bool anchor_follow(cue_anchor *place, const whereabouts *places) {
    if (places->locate == NULL) {
        return place->is_placed;
    }
    faro_ui_rect rect;
    bool found = places->locate(places->self, places->host, place->target, &rect);
    if (!found && !place->is_placed) {
        found = places->locate(places->self, places->host, place->owner, &rect);
        place->target = found ? place->owner : place->target;
    }
    place->rect = found ? rect : place->rect;
    place->is_placed |= found;
    return place->is_placed;
}
