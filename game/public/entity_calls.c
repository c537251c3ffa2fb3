/* Cards and tooltips for a program's views. Describing an entity previews its numbers, so the stage
 * keeps the result until the game changes. */
#include "stage/stage.h"
#include "widgets/card_face.h"

#include <stdlib.h>

#define KEPT_FACES 128

struct described_entities {
    int changes; /* the stage's, when these were described */
    card_face faces[KEPT_FACES];
    int face_count;
    faro_entity explained;
    tooltip tip;
};

/* Returns NULL if memory runs out. */
static struct described_entities *described(stage *host) {
    if (host->described == NULL) {
        host->described = calloc(1, sizeof *host->described);
    }
    struct described_entities *kept = host->described;
    if (kept != NULL && kept->changes != host->changes) {
        kept->changes = host->changes;
        kept->face_count = 0;
        kept->explained = 0;
    }
    return kept;
}

static const card_face *face_of(stage *host, faro_entity card) {
    static const card_face back;
    struct described_entities *kept = described(host);
    if (kept == NULL || !faro_entity_exists(host->match->game, card)) {
        return &back;
    }
    for (int i = 0; i < kept->face_count; i++) {
        if (kept->faces[i].entity == card) {
            return &kept->faces[i];
        }
    }
    kept->face_count += kept->face_count < KEPT_FACES;
    card_face *face = &kept->faces[kept->face_count - 1];
    card_face_of_entity(face, host->match, card, 0);
    return face;
}

void faro_draw_card(faro_stage *host, faro_entity card, faro_ui_point centre, float scale) {
    card_face_draw(face_of(host, card), host->ui, centre, scale, NULL);
}

void faro_draw_tooltip(faro_stage *host, faro_entity entity, faro_ui_rect anchor) {
    struct described_entities *kept = described(host);
    if (kept == NULL || !faro_entity_exists(host->match->game, entity)) {
        return;
    }
    if (kept->explained != entity) {
        kept->explained = entity;
        kept->tip.count = 0;
        tooltip_add_entity(&kept->tip, host->match, entity);
    }
    kept->tip.anchor = anchor;
    tooltip_draw(&kept->tip, host->ui);
}
