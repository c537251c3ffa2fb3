/* The arrangement of a game that has no layout. */
#ifndef PLAY_TABLE_AUTOMATIC_PLAN_H
#define PLAY_TABLE_AUTOMATIC_PLAN_H

#include "table/plan.h"

void automatic_plan_make(plan *made, const match *played, int watched);

#endif
