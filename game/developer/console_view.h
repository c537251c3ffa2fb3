/* The developer's console: moves by name, the signals that they raise, and the queue. */
#ifndef PLAY_DEVELOPER_CONSOLE_VIEW_H
#define PLAY_DEVELOPER_CONSOLE_VIEW_H

#include "screen/view.h"

extern const view console_view;

#endif
