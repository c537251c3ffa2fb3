# Every test is found by its name, and is labelled with its folder: unit, cli, window or rules.

set(time_limit 300)
# These start first, as do those of the window, so that no processor is left idle at the end. CTest
# would know their times only from an earlier run, which CI never has.
set(long_tests test_game test_mutations test_coverage test_save test_schemas.sh test_market.sh)
# These put every game through the same seeded work, and have the label "sweep" as well.
set(sweeps test_game test_mutations test_coverage test_preview_truth test_schemas.sh)
# These read the checkout, so one build is enough for them. They have the label "sources" as well.
set(source_tests
    test_api_reference.sh test_layers.sh test_pages.sh test_portability.sh test_surface.sh)

# There is a program for each test, and the usual linker takes three times as long as these.
include(CheckLinkerFlag)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    foreach(linker lld gold)
        check_linker_flag(C -fuse-ld=${linker} FARO_HAS_${linker})
        if(FARO_HAS_${linker})
            add_link_options(-fuse-ld=${linker})
            break()
        endif()
    endforeach()
endif()

faro_glob(support_sources tests/support/*.c)
faro_add_library(faro_test_support ${support_sources})
target_include_directories(faro_test_support PUBLIC "${PROJECT_SOURCE_DIR}/engine" .)
target_compile_definitions(faro_test_support PUBLIC
    "FARO_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "FARO_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
target_link_libraries(faro_test_support
    PUBLIC faro_engine faro_names PkgConfig::FARO_CMOCKA PkgConfig::FARO_ENGINE_LIBRARIES
    Threads::Threads m)

function(faro_describe_test label name)
    set_tests_properties(${label}/${name} PROPERTIES
        LABELS ${label} TIMEOUT ${time_limit} ENVIRONMENT_MODIFICATION FARO_EXTERNAL=unset:
        ENVIRONMENT "FARO_DATA=${PROJECT_BINARY_DIR}/test_data/${label}/${name}")
    if(name IN_LIST sweeps)
        set_property(TEST ${label}/${name} APPEND PROPERTY LABELS sweep)
    elseif(name IN_LIST source_tests)
        set_property(TEST ${label}/${name} APPEND PROPERTY LABELS sources)
    endif()
    if(name IN_LIST long_tests)
        set_tests_properties(${label}/${name} PROPERTIES COST 20)
    elseif(label STREQUAL "window")
        set_tests_properties(${label}/${name} PROPERTIES COST 3)
    endif()
endfunction()

function(faro_add_test label name)
    add_test(NAME ${label}/${name} COMMAND ${ARGN})
    faro_describe_test(${label} ${name})
endfunction()

# Further arguments are libraries to link.
function(faro_add_test_programs folder)
    faro_glob(sources tests/${folder}/test_*.c)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        faro_add_program(${name} "${source}")
        target_link_libraries(${name} PRIVATE faro_test_support ${ARGN})
        faro_add_test(${folder} ${name} ${name})
    endforeach()
endfunction()

function(faro_add_test_scripts folder)
    faro_glob(scripts tests/${folder}/test_*.sh)
    foreach(script IN LISTS scripts)
        cmake_path(GET script FILENAME name)
        faro_add_test(${folder} ${name}
            bash "${script}" "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
    endforeach()
endfunction()

function(faro_add_pack_tests name)
    faro_add_tests(rules/${name} ${ARGN})
    faro_describe_test(rules ${name})
endfunction()

# A shipped game fails unless it has both rule tests and golden replays.
function(faro_add_game_tests)
    file(GLOB shipped CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/external/games/*/pack.json")
    file(GLOB others CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/games/*/tests")
    foreach(path IN LISTS shipped others)
        cmake_path(GET path PARENT_PATH game)
        cmake_path(GET game FILENAME name)
        if(path IN_LIST shipped)
            faro_add_pack_tests(${name} GAME "${game}" REQUIRE_BOTH)
        else()
            faro_add_pack_tests(${name} GAME "${game}")
        endif()
    endforeach()
endfunction()

# The game that a mod requires, itself or through other mods. A shipped pack's folder has its id.
function(faro_game_of_mod mod result)
    set(external "${PROJECT_SOURCE_DIR}/external")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${mod}/pack.json")
    file(READ "${mod}/pack.json" manifest)
    string(REGEX MATCH "\"requires\"[^}]*" required "${manifest}")
    string(REGEX MATCHALL "[a-z][a-z0-9_]*" ids "${required}")
    set(game "")
    foreach(id IN LISTS ids)
        if(EXISTS "${external}/games/${id}/pack.json")
            set(game ${id})
        elseif(NOT game AND EXISTS "${external}/mods/${id}/pack.json")
            faro_game_of_mod("${external}/mods/${id}" game)
        endif()
    endforeach()
    set(${result} "${game}" PARENT_SCOPE)
endfunction()

# So does a mod. One that requires no shipped game fails too.
function(faro_add_mod_tests)
    file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/external/mods/*/pack.json")
    foreach(manifest IN LISTS manifests)
        cmake_path(GET manifest PARENT_PATH mod)
        cmake_path(GET mod FILENAME name)
        faro_game_of_mod("${mod}" game)
        if(NOT game)
            set(game "no_game_is_required_by_${name}")
        endif()
        faro_add_pack_tests(mods/${name} GAME ${game} MODS "${mod}" REQUIRE_BOTH)
    endforeach()
endfunction()

# tests/package builds these outside the checkout. This only tells clang-tidy and editors how.
faro_glob(host_sources tests/package/*.c tools/templates/*.c)
add_library(faro_package_hosts OBJECT EXCLUDE_FROM_ALL ${host_sources})
faro_set_compiler_options(faro_package_hosts)
target_link_libraries(faro_package_hosts PRIVATE faro::faro)

faro_add_test_programs(unit)
faro_embed_content(test_host games/skirmish)
faro_add_test_scripts(cli)
faro_add_game_tests()
faro_add_mod_tests()
if(FARO_WINDOW)
    faro_add_test_programs(window faro_ui)
    target_link_libraries(test_own_limits PRIVATE faro_play)
    target_include_directories(test_own_limits PRIVATE "${PROJECT_SOURCE_DIR}/game")
    faro_add_test_scripts(window)
endif()
add_subdirectory(fuzz)
