/* Moved. */
#include "program/steps.h"
