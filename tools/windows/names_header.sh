# shellcheck shell=bash
# Sourced after tools/setup.sh. faro/names.h is written by a program of Faro's, which a build for
# Windows cannot run. It is the same for every system, so a build for this one lends it.

# Prints its path: FARO_NAMES_HEADER, or else that of a build which is brought up to date for it.
# shellcheck disable=SC2154 # setup.sh sets checkout
make_names_header() {
    local preset
    if [[ -n ${FARO_NAMES_HEADER:-} ]]; then
        realpath -e -- "$FARO_NAMES_HEADER"
        return
    fi
    for preset in checked release debug; do
        [[ ! -f $checkout/build/$preset/include/faro/names.h ]] || break
    done
    [[ -f $checkout/build/$preset/CMakeCache.txt ]] || configure "$preset"
    build "$preset" --target faro_names_header
    echo "$checkout/build/$preset/include/faro/names.h"
}
