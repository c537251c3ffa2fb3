cmake_minimum_required(VERSION 3.25)

file(STRINGS engine/include/faro/base.h version REGEX "define FARO_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(faro VERSION ${version} LANGUAGES C DESCRIPTION "A deckbuilder engine")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(FaroDependencies)
include(FaroEmbed)
include(FaroExternal)
include(FaroLibraries)
include(FaroPacking)
include(FaroTargets)
include(FaroTests)
include(FaroWindows)

option(FARO_WINDOW "Build faro-play and the SDL2 toolkit" ${FARO_WINDOW_POSSIBLE})
option(FARO_TESTS "Build the tests" ${FARO_TESTS_POSSIBLE})
option(FARO_INSTALL "Add Faro's files to what cmake --install installs" ${PROJECT_IS_TOP_LEVEL})
option(FARO_LTO "Optimise across files in a Release build, if the compiler can" ON)
option(FARO_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(FARO_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

faro_check_optional_parts()
faro_choose_optimisation()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS engine/include/faro/base.h)
# A parent project builds only what it uses.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT FARO_INSTALL)
    set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()

# ---- The engine: everything that has no window ----

faro_glob(engine_sources engine/*.c)
faro_glob(toolkit_sources engine/ui/*.c)
list(REMOVE_ITEM engine_sources ${toolkit_sources})
faro_keep_own_system(engine_sources)
faro_embed_pack(core_pack_source core_pack_files engine/content/core_pack)
faro_embed_pack(battler_pack_source battler_pack_files engine/battler/pack)
faro_embed_pack(counters_pack_source counters_pack_files engine/battler/counters)
faro_embed_pack(runs_pack_source runs_pack_files engine/battler/runs)
faro_embed_pack(schema_frame_source schema_frame_files engine/content/schema_frame)
faro_embed_files(balance_page_source balance_page_files engine/balance/page *)

faro_add_library(faro_engine ${engine_sources} ${core_pack_source} ${schema_frame_source}
    ${battler_pack_source} ${counters_pack_source} ${runs_pack_source} ${balance_page_source})
set(engine_needs PkgConfig::FARO_ENGINE_LIBRARIES Threads::Threads m)
target_link_libraries(faro_engine PRIVATE ${engine_needs})
faro_optimise_across_files(faro_engine)
faro_publish(NAME faro ARCHIVE faro_engine FILE faro NEEDS ${engine_needs})

faro_point_to_external()

# ---- faro/names.h, written from the registry ----

add_library(faro_names INTERFACE)
target_include_directories(faro_names INTERFACE "${PROJECT_BINARY_DIR}/include")

faro_glob(names_sources tools/names/*.c)
faro_add_program(faro-names ${names_sources})
target_include_directories(faro-names PRIVATE tools/text)
target_link_libraries(faro-names PRIVATE faro_engine)
faro_generate_names(faro_names_header)
add_dependencies(faro_names faro_names_header)

# ---- The command ----

faro_glob(command_sources tools/cli/*.c)
list(FILTER command_sources EXCLUDE REGEX "/cli/main\\.c$")
faro_list_messages(messages_source engine game tools/cli)
faro_embed_files(templates_source template_files tools/templates *)
faro_carry_files(carried_source)
# The C template's native pack is needed to record its golden replay and write its schemas.
faro_add_archive(faro_cli ${messages_source} ${command_sources} tools/names/name_header.c
    ${templates_source} ${carried_source} tools/templates/c/src/grid.c)
target_include_directories(faro_cli PRIVATE tools/cli tools/text engine/loops)
# The window exports a function of this name, and a program may link both.
target_compile_definitions(faro_cli PRIVATE faro_tr_content=command_tr_content)
target_link_libraries(faro_cli PUBLIC faro_engine PRIVATE faro_names ${engine_needs})
faro_publish(NAME cli ARCHIVE faro_cli FILE faro-cli ON faro NEEDS ${engine_needs})

faro_add_program(faro tools/cli/main.c)
target_link_libraries(faro PRIVATE faro_cli)
faro_optimise_across_files(faro)
faro_name_program(faro command)
faro_windows_program(faro)

# ---- The window ----

if(FARO_WINDOW)
    faro_glob(ui_sources engine/ui/*.c engine/system/${FARO_SYSTEM}/ui/*.c)
    faro_add_library(faro_ui ${ui_sources})
    target_link_libraries(faro_ui PUBLIC faro_engine faro_names PkgConfig::FARO_WINDOW_LIBRARIES m)
    faro_publish(NAME ui ARCHIVE faro_ui FILE faro-ui ON faro
        NEEDS PkgConfig::FARO_WINDOW_LIBRARIES m)

    # The window is a client of the engine like any other: it sees the public headers only.
    faro_glob(play_sources game/*.c)
    list(FILTER play_sources EXCLUDE REGEX "/game/(main\\.c|(angler|example)/[^/]*)$")
    faro_add_archive(faro_play ${play_sources})
    target_include_directories(faro_play PRIVATE game engine/loops tools/text)
    target_link_libraries(faro_play PUBLIC faro_ui PRIVATE Threads::Threads)
    faro_publish(NAME play ARCHIVE faro_play FILE faro-play ON ui NEEDS Threads::Threads m)

    faro_add_program(faro-play game/main.c)
    target_link_libraries(faro-play PRIVATE faro_play)
    faro_name_program(faro-play window)
    faro_windows_program(faro-play WINDOW)

    # The programs of shipped games, which are installed beside the command.
    faro_glob(angler_sources game/angler/*.c)
    faro_add_program(faro-play-angler ${angler_sources})
    target_link_libraries(faro-play-angler PRIVATE faro_ui)
    faro_windows_program(faro-play-angler WINDOW)
    set(FARO_GAME_PROGRAMS faro-play-angler)

    faro_add_program(faro-play-example game/example/wishing_well.c)
    target_link_libraries(faro-play-example PRIVATE faro_play)
endif()

if((PROJECT_IS_TOP_LEVEL OR FARO_TESTS) AND NOT WIN32)
    include(FaroBenchmarks)
endif()

if(UNIX AND (FARO_INSTALL OR FARO_TESTS))
    include(FaroManual)
endif()

if(FARO_INSTALL)
    include(FaroInstall)
endif()

if(FARO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
