# shellcheck shell=bash
# Sourced after tools/setup.sh. faro/names.h is written by a program of Faro's, which a build for
# Windows cannot run. It is the same for every system, so a build for this one lends it.

# Brings it up to date in a build that is there already, if there is one, and prints its path.
make_names_header() {
    local preset
    for preset in checked release debug; do
        [[ ! -f $checkout/build/$preset/include/faro/names.h ]] || break
    done
    [[ -f $checkout/build/$preset/CMakeCache.txt ]] || configure "$preset"
    build "$preset" --target faro_names_header
    echo "$checkout/build/$preset/include/faro/names.h"
}
