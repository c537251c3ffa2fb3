/* Marks for text that players read. The build finds them in the sources, so they take literals. */
#ifndef FARO_TR_H
#define FARO_TR_H

#include "faro/language.h"
#include "faro/system.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The content whose language the program speaks, or NULL. The program defines this function, not
 * the engine; the library faro_play does so for a window. */
const faro_content *faro_tr_content(void);

/* Each result lives as long as that content. Fill one that is a format with faro_format. */
#define TR(source) faro_translate(faro_tr_content(), NULL, source)
/* The context tells apart two uses of one English text. */
#define TR_IN(context, source) faro_translate(faro_tr_content(), context, source)
#define TR_PLURAL(one, many, count) faro_translate_plural(faro_tr_content(), one, many, count)
/* Only marks a text, as in a static table. Pass it to TR where it is used. */
#define TR_NOOP(source) source

#ifdef __cplusplus
}
#endif
#endif
