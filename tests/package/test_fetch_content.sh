#!/usr/bin/env bash
# A project fetches Faro from a git URL, and gets its targets and nothing else.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

# The repository has the files as they are now, committed or not.
mkdir faro
cp -r "$checkout"/{CMakeLists.txt,LICENSE,engine,external,game,tests,tools} faro
git -C faro init --quiet --initial-branch main
git -C faro add .
git -C faro -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit --quiet --message Faro
unset CMAKE_PREFIX_PATH PKG_CONFIG_PATH

cp -r "$checkout/tests/package/host" .
try 0 cmake -S host -B build "-DREPOSITORY=file://$PWD/faro"
try 0 cmake --build build --parallel "${FARO_JOBS:-$(nproc)}"
plays build/host
plays build/host_shared
plays build/host_cpp
needs_shared build/host no
needs_shared build/host_shared yes

try 0 ctest --test-dir build
has out "0 tests failed out of 1"
try 0 cmake --install build --prefix installed
same "$(find installed -type f)" installed/bin/host
same "$(find build -name 'faro-benchmark*' -o -name 'libfaro_play.a' -o -name compile_commands.json)" ""
has build/CMakeCache.txt FARO_TESTS:BOOL=OFF
matches build/CMakeCache.txt '^CMAKE_BUILD_TYPE:STRING=$'

touch host/host.c
try 0 cmake --build build --target host --verbose
grep -F -- "-c $PWD/host/host.c" out | tr -s ' ' '\n' >flags
matches flags '^-I.*/engine/include$'
same "$(grep -E '^-(D|W|O|f|std)|^-I.*/engine$' flags | grep -vxE -- '-f(PIE|visibility=hidden)')" ""
