cmake_minimum_required(VERSION 3.25)
project(faro LANGUAGES C DESCRIPTION "A deckbuilder engine")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(FaroDependencies)
include(FaroTargets)
include(FaroTests)

option(FARO_WINDOW "Build faro-play and the SDL2 toolkit" ${FARO_WINDOW_POSSIBLE})
option(FARO_TESTS "Build the tests" ${FARO_TESTS_POSSIBLE})
option(FARO_LTO "Optimise across files in a Release build, if the compiler can" ON)
option(FARO_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(FARO_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

faro_check_optional_parts()
faro_choose_optimisation()

# ---- The engine: everything that has no window ----

faro_glob(engine_sources
    engine/core/*.c engine/content/*.c engine/battler/*.c
    engine/language/*.c engine/mods/*.c engine/record/*.c engine/script/*.c engine/serve/*.c
    engine/sheet/*.c engine/sim/*.c engine/system/*.c)
faro_embed_pack(core_pack_source core_pack_files engine/content/core_pack)
faro_embed_pack(battler_pack_source battler_pack_files engine/battler/pack)
faro_embed_pack(counters_pack_source counters_pack_files engine/battler/counters)
faro_embed_pack(runs_pack_source runs_pack_files engine/battler/runs)
faro_embed_pack(schema_frame_source schema_frame_files engine/content/schema_frame)

faro_add_library(faro_engine ${engine_sources} ${core_pack_source} ${schema_frame_source}
    ${battler_pack_source} ${counters_pack_source} ${runs_pack_source})
add_library(faro::faro ALIAS faro_engine)
target_link_libraries(faro_engine
    PRIVATE PkgConfig::JANSSON PkgConfig::LIBZIP PkgConfig::LUA PkgConfig::UTF8PROC
            Threads::Threads m)
faro_optimise_across_files(faro_engine)

faro_point_to_external()

# ---- faro/names.h, written from the registry ----

add_library(faro_names INTERFACE)
target_include_directories(faro_names INTERFACE "${PROJECT_BINARY_DIR}/include")

faro_glob(names_sources tools/names/*.c)
faro_add_program(faro-names ${names_sources})
target_link_libraries(faro-names PRIVATE faro_engine)
faro_generate_names(faro_names_header)
add_dependencies(faro_names faro_names_header)

# ---- The command and the benchmark ----

faro_glob(command_sources tools/cli/*.c)
faro_list_messages(messages_source engine game tools/cli)
faro_add_program(faro ${messages_source} ${command_sources} tools/names/name_header.c)
target_include_directories(faro PRIVATE tools/cli)
target_link_libraries(faro PRIVATE faro_engine faro_names m)
faro_optimise_across_files(faro)

faro_glob(benchmark_sources tools/benchmark/*.c)
list(FILTER benchmark_sources EXCLUDE REGEX "/(yardstick|autosave|verify|screen_copy)\\.c$")
faro_add_program(faro-benchmark ${benchmark_sources})
target_link_libraries(faro-benchmark PRIVATE faro_engine faro_names m)
faro_optimise_across_files(faro-benchmark)

faro_add_program(faro-autosave-benchmark tools/benchmark/autosave.c)
target_link_libraries(faro-autosave-benchmark PRIVATE faro_engine m)

faro_add_program(faro-verify-benchmark tools/benchmark/verify.c)
target_link_libraries(faro-verify-benchmark PRIVATE faro_engine m)
faro_optimise_across_files(faro-verify-benchmark)

faro_add_program(faro-yardstick tools/benchmark/yardstick.c)
target_compile_options(faro-yardstick PRIVATE -O3)
target_link_libraries(faro-yardstick PRIVATE m)

faro_add_program(faro-screen-copy tools/benchmark/screen_copy.c)

# ---- The window ----

if(FARO_WINDOW)
    faro_glob(ui_sources engine/ui/*.c)
    faro_add_library(faro_ui ${ui_sources})
    target_link_libraries(faro_ui PUBLIC faro_engine faro_names PkgConfig::WINDOW m)

    # The window is a client of the engine like any other: it sees the public headers only.
    faro_glob(play_sources game/*.c)
    list(FILTER play_sources EXCLUDE REGEX "/game/(main\\.c|example/[^/]*)$")
    add_library(faro_play STATIC ${play_sources})
    add_library(faro::play ALIAS faro_play)
    faro_set_compiler_options(faro_play)
    target_include_directories(faro_play PRIVATE game)
    target_link_libraries(faro_play PUBLIC faro_ui PRIVATE Threads::Threads)

    faro_add_program(faro-play game/main.c)
    target_link_libraries(faro-play PRIVATE faro_play)

    faro_add_program(faro-play-example game/example/wishing_well.c)
    target_link_libraries(faro-play-example PRIVATE faro_play)
endif()

if(FARO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
