/* The native pack "grid": the rules that are written in C. */
#ifndef GRID_H
#define GRID_H

#include <faro/native.h>

/* The content requires it by its id, and can then write {"gather": "tile"}. */
extern const faro_native_pack grid_pack;

#endif
