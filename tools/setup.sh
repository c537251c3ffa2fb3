# shellcheck shell=bash
# Sourced by tools/play, tools/test and .ci/run: installs what is missing, and builds.
# All that it prints goes to standard error, and it reads nothing from standard input.

checkout=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
job_count=${FARO_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

# One need a line: its group, its Debian package, and the check that shows it is there.
needs='
engine        gcc                 has_compiler
engine        libc6-dev           has_compiler
engine        make                has_program make
engine        cmake               has_program cmake
engine        pkg-config          has_program pkg-config
engine        libjansson-dev      has_library jansson
engine        libzip-dev          has_library libzip
engine        liblua5.4-dev       has_library lua5.4
engine        libutf8proc-dev     has_library libutf8proc
haste         ninja-build         has_program ninja
window        libsdl2-dev         has_library sdl2
window        libsdl2-image-dev   has_library SDL2_image
window        libsdl2-ttf-dev     has_library SDL2_ttf
window        libsdl2-mixer-dev   has_library SDL2_mixer
window        libfontconfig-dev   has_library fontconfig
window        fonts-dejavu-core   has_font
tests         libcmocka-dev       has_library cmocka
tests         python3             has_program python3
tests         python3-jsonschema  has_json_validator
tests         zip                 has_program zip
tests         gettext             has_program msgfmt
window_tests  xvfb                has_program xvfb-run
window_tests  xauth               has_program xauth
window_tests  xdotool             has_program xdotool
window_tests  fonts-wqy-microhei has_cjk_font
sanitizers    clang               has_program clang
sanitizers    libclang-rt-dev     has_fuzzer_library
sanitizers    g++                 has_program c++
fuzz_coverage llvm                has_program llvm-cov
line_coverage clang               has_program clang
line_coverage libclang-rt-dev     has_profile_library
line_coverage llvm                has_program llvm-cov
package       g++                 has_program c++
package       git                 has_program git
bare_debian   mmdebstrap          has_program mmdebstrap
lint          lld                 has_program ld.lld
release       dpkg-dev            has_program dpkg-shlibdeps
release       file                has_program file
release       unzip               has_program unzip
release       x11-utils           has_program xprop
release_checks libglib2.0-bin     has_program gio
release_checks lintian            has_program lintian
release_checks desktop-file-utils has_program desktop-file-validate
release_checks imagemagick        has_program import
lint          clang-format        has_program clang-format
lint          clang-tidy          has_program clang-tidy
lint          shellcheck          has_program shellcheck
lint          valgrind            has_program valgrind
lint          mypy                has_program mypy
lint          python3-typeshed    has_python_package setuptools-stubs
python        python3-venv        has_program /usr/bin/python3
python        python3-pip         has_python_package pip
python        python3-setuptools  has_python_package setuptools
python        python3-wheel       has_python_package wheel
python        python3-numpy       has_python_package numpy
python        python3-cloudpickle has_python_package cloudpickle
python        python3-typing-extensions has_python_package typing_extensions.py
python        python3-distributed has_python_package distributed
windows_compiler gcc-mingw-w64-x86-64-win32 has_program x86_64-w64-mingw32-gcc
windows_sources  g++-mingw-w64-x86-64-win32 has_program x86_64-w64-mingw32-g++
windows_sources  dpkg-dev                   has_program dpkg-source
windows_sources  fonts-dejavu-core          has_file /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
wine             wine                       has_program wine
wine             wine64                     has_file /usr/lib/wine/wine64
wine             imagemagick                has_program import
wine             python3-pefile             has_python_package pefile.py
determinism   clang                 has_program clang
determinism   locales               has_file /usr/share/i18n/locales/tr_TR
determinism   qemu-user             has_program qemu-aarch64
determinism   gcc-i686-linux-gnu    has_program i686-linux-gnu-gcc
determinism   libc6-dev:i386        has_file /usr/lib/i386-linux-gnu/libc.so
determinism   libjansson-dev:i386   has_file /usr/lib/i386-linux-gnu/libjansson.so
determinism   libzip-dev:i386       has_file /usr/lib/i386-linux-gnu/libzip.so
determinism   liblua5.4-dev:i386    has_file /usr/lib/i386-linux-gnu/liblua5.4.so
determinism   libutf8proc-dev:i386  has_file /usr/lib/i386-linux-gnu/libutf8proc.so
determinism   gcc-aarch64-linux-gnu has_program aarch64-linux-gnu-gcc
determinism   libc6-dev:arm64       has_file /usr/lib/aarch64-linux-gnu/libc.so
determinism   libjansson-dev:arm64  has_file /usr/lib/aarch64-linux-gnu/libjansson.so
determinism   libzip-dev:arm64      has_file /usr/lib/aarch64-linux-gnu/libzip.so
determinism   liblua5.4-dev:arm64   has_file /usr/lib/aarch64-linux-gnu/liblua5.4.so
determinism   libutf8proc-dev:arm64 has_file /usr/lib/aarch64-linux-gnu/libutf8proc.so
'

say() {
    printf '%s\n' "$*" >&2
}

stop() {
    say "error: $*"
    exit 1
}

has_program() {
    command -v "$1" >/dev/null
}

has_file() {
    [[ -e $1 ]]
}

has_library() {
    has_program pkg-config && pkg-config --exists "$1"
}

has_compiler() {
    local compiler
    read -r -a compiler <<<"${CC:-cc}"
    "${compiler[@]}" -E - <<<'#include <stdio.h>' >/dev/null 2>&1
}

has_font() {
    [[ -f /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf ]] ||
        { has_program fc-list && [[ -n $(fc-list 'DejaVu Sans') ]]; }
}

has_fuzzer_library() {
    has_program clang && compgen -G "$(clang -print-runtime-dir)/libclang_rt.fuzzer*" >/dev/null
}

has_profile_library() {
    has_program clang && compgen -G "$(clang -print-runtime-dir)/libclang_rt.profile*" >/dev/null
}

has_json_validator() {
    /usr/bin/python3 -m jsonschema --version >/dev/null 2>&1
}

has_python_package() {
    [[ -e /usr/lib/python3/dist-packages/$1 ]]
}

has_cjk_font() {
    [[ -f /usr/share/fonts/truetype/wqy/wqy-microhei.ttc ]] ||
        { has_program fc-list && [[ -n $(fc-list ':charset=3042 706f') ]]; }
}

# Prints the packages that the given groups lack, on one line.
missing_packages() {
    local group package check argument missing=''
    while read -r group package check argument; do
        if [[ -n $group && " $* " == *" $group "* ]] && ! "$check" "$argument"; then
            missing+="${missing:+ }$package"
        fi
    done <<<"$needs"
    printf '%s' "$missing"
}

# Says what it will do first. Fails, with the reason, if the packages could not be installed.
install_with_apt() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive) architecture
    local apt=(apt-get -qq -o DPkg::Lock::Timeout=120 -o DPkg::Use-Pty=0)
    if ! has_program apt-get || [[ ! -f /etc/debian_version ]]; then
        say "This is not Debian or Ubuntu, so Faro installs nothing by itself."
        return 1
    fi
    if ((EUID != 0)); then
        if ! has_program sudo; then
            say "There is no sudo here. As root, run: apt-get update && apt-get install $*"
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing with apt-get: $*"
    for architecture in $(printf '%s\n' "$@" | sed -n 's/.*://p' | sort -u); do
        say "Letting dpkg install libraries for $architecture."
        "${as_root[@]}" dpkg --add-architecture "$architecture" </dev/null >&2 || return 1
    done
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" "${apt[@]}" update </dev/null >&2 ||
        say "apt-get update failed; trying to install anyway."
    "${as_root[@]}" "${apt[@]}" install --no-remove -y --no-install-recommends "$@" </dev/null >&2
}

# Installs what the given groups lack, where it can. require_groups judges the outcome.
install_groups() {
    local missing packages
    missing=$(missing_packages "$@")
    if [[ -n $missing ]]; then
        read -r -a packages <<<"$missing"
        install_with_apt "${packages[@]}" || true
    fi
}

require_groups() {
    local missing
    missing=$(missing_packages "$@")
    if [[ -n $missing ]]; then
        stop "install these packages (as Debian names them), then run this again: $missing"
    fi
}

# Whether the window can be built. If not, it says what is lacking and what follows from that.
check_window() {
    local consequence=$1 missing
    shift
    missing=$(missing_packages "$@")
    if [[ $missing == fonts-dejavu-core ]]; then
        say "The font DejaVu Sans (fonts-dejavu-core) is missing, so the window will use another."
    elif [[ -n $missing ]]; then
        say "$consequence, because these packages (as Debian names them) are missing: $missing"
        return 1
    fi
}

require_recent_cmake() {
    local major minor
    IFS=' .' read -r _ _ major minor _ <<<"$(cmake --version)"
    if ((major < 3 || (major == 3 && minor < 25))); then
        stop "Faro needs CMake 3.25 or later, as in Debian 12 and Ubuntu 24.04, not $major.$minor"
    fi
}

# Shows what a command printed only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1 </dev/null); then
        say "$output"
        return 1
    fi
}

# Runs cmake so that a new build folder gets Ninja, if it is there: Make starts several programs
# for each file. A folder keeps the generator that it has.
cmake_with_ninja() {
    if has_program ninja; then
        local -x CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake "$@"
}

# configure PRESET [CMAKE_OPTION]...
configure() {
    local preset=$1 cache="$checkout/build/$1/CMakeCache.txt"
    shift
    require_recent_cmake
    # CMake refuses a build folder that came along when the checkout was moved.
    if [[ -f $cache ]] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$checkout" "$cache"; then
        set -- --fresh "$@"
    fi
    quietly cmake_with_ninja -S "$checkout" --preset "$preset" -DCMAKE_TARGET_MESSAGES=OFF "$@" ||
        stop "CMake could not configure the build"
}

# build PRESET [CMAKE_BUILD_OPTION]...
build() {
    local preset=$1
    shift
    cmake --build "$checkout/build/$preset" --parallel "$job_count" "$@" </dev/null >&2 ||
        stop "the build failed"
}
