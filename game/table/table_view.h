/* Shows any scene of any game: by its layout if it has one, and else by an arrangement of its own.
 */
#ifndef PLAY_TABLE_TABLE_VIEW_H
#define PLAY_TABLE_TABLE_VIEW_H

#include "screen/view.h"

extern const view table_view;

#endif
