# Cross-builds for 64-bit Windows with MinGW-w64: cmake -B FOLDER --toolchain THIS_FILE
#
# Libraries and packages are looked for in FARO_WINDOWS_ROOT alone. For the copy of this file that
# tools/windows/build installs, that is the prefix which holds it.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

get_filename_component(_faro_prefix "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(FARO_WINDOWS_ROOT "${_faro_prefix}" CACHE PATH "The prefix of the libraries for Windows")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES FARO_WINDOWS_ROOT)

set(CMAKE_FIND_ROOT_PATH "${FARO_WINDOWS_ROOT}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${FARO_WINDOWS_ROOT}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")

# A program then needs no DLL of the compiler's, and has the stack that Linux would give it.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libgcc -static-libstdc++ -Wl,--stack,8388608")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static-libgcc -static-libstdc++")
