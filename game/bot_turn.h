/* Moved. */
#include "stage/bot_turn.h"
