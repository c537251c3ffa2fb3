#!/usr/bin/env bash
# The API reference is current, and its check fails on a stale page and on a function without a comment.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
faro=$checkout/tools/api/generate

run 0 --check

mkdir -p engine/include/faro
cat >engine/include/faro/lamp.h <<'HEADER'
/* Lamps. They shine. */
#ifndef FARO_LAMP_H
#define FARO_LAMP_H

typedef struct faro_lamp {
    void (*lit)(void); /* may be NULL; { */
} faro_lamp;

/* ---- Lighting ---- */

/* Lights a faro_lamp, at 2 * `oil` or
 * <none>. */
void faro_light(faro_lamp *lamp,
                int oil);
struct faro_lamp *faro_spare(void);

#endif
HEADER
run 1 --checkout .
same "$(cat err)" \
    "engine/include/faro/lamp.h:15: error: faro_spare has no description; put a comment above it"
sed -i '15i /* Another. */' engine/include/faro/lamp.h
run 1 --checkout . --check
has err "docs/api/lamp.md: error: out of date"
touch docs/api/gone.md
run 0 --checkout .
run 0 --checkout . --check
same "$(ls docs/api)" lamp.md
has docs/api.md "(api/lamp.md) | Lamps. |"
# shellcheck disable=SC2016
has docs/api/lamp.md "## Lighting" "### faro_spare" \
    'Lights a [`faro_lamp`](#faro_lamp), at 2 \* `oil` or \<none>.'
