#!/usr/bin/env bash
# The unit tests that touch files, threads, Lua, pictures, fonts and sound, built for Windows.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
keep_wine_running
# They call internal functions, so they link the archives of the build that made the prefix.
archives=$checkout/build/windows
PKG_CONFIG_LIBDIR=$(sed -n 's/^FARO_WINDOWS_ROOT:[A-Z]*=//p' "$archives/CMakeCache.txt")/lib/pkgconfig
export PKG_CONFIG_LIBDIR

tests=(unit/test_{system,save_slots,profile,settings,mods,pack_zip,pack_files,batch,scripts,script_guards,translation}
    unit/test_{stored_formats,determinism,number,parts}
    window/test_{images,lettering,sound,pixel_rows})
modules=(cmocka jansson libzip libutf8proc lua5.4 SDL2_{image,ttf,mixer} sdl2)
eval "flags=($(pkg-config --cflags "${modules[@]}")) libraries=($(pkg-config --libs "${modules[@]}"))"
# shellcheck disable=SC2154 # eval has set it
compile=(x86_64-w64-mingw32-gcc -std=c11 -w -fno-lto -D__USE_MINGW_ANSI_STDIO=1 "${flags[@]}"
    -I"$checkout"/{tests/windows/stand_ins,engine,engine/include,tests} -I"$archives/include"
    -include posix.h -DFARO_SOURCE_DIR="\"Z:$checkout\"" -DFARO_BINARY_DIR="\"Z:$scratch\"")

"${compile[@]}" -c "$checkout"/tests/support/*.c "$checkout/tests/windows/stand_ins/posix.c"
cp "$PKG_CONFIG_LIBDIR"/../../bin/*.dll .
cp -R "$FARO_WINDOWS_PREFIX/share/faro/fonts" .
for test in "${tests[@]}"; do
    name=${test#*/}
    # shellcheck disable=SC2154
    "${compile[@]}" "$checkout/tests/$test.c" ./*.o "$archives"/libfaro_{ui,engine}.a "${libraries[@]}" \
        -Wl,--stack,8388608 -o "$name.exe"
    faro=wine run 0 "$name.exe"
    echo "$name: $(cat out err | grep -c '^\[       OK \]') passed, $(cat out err | grep '^\[  SKIPPED \] [a-z]' | sort -u | wc -l) skipped"
done
