/* All that the codex says of one definition. */
#ifndef PLAY_CODEX_ARTICLE_H
#define PLAY_CODEX_ARTICLE_H

#include "codex/entries.h"
#include "widgets/card_face.h"
#include "widgets/column.h"

typedef struct codex_article {
    const codex_entry *entry; /* NULL for none */
    card_face face;           /* of a card */
    faro_text description;
    tooltip keywords;
} codex_article;

/* Whether definitions of this kind are shown as figures. */
bool codex_is_figure(const match *played, faro_id kind);

/* A card is shown at `level`, or at its last. */
void codex_article_set(codex_article *shown, const match *played, const codex_entry *entry,
                       int level);
void codex_article_draw(const codex_article *shown, const match *played, column *page);

#endif
