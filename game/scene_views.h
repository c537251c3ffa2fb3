/* Moved. */
#include "program/scene_views.h"
