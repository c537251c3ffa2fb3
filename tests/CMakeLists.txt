# Every test is found by its name, and is labelled with its folder: unit, cli, window or rules.

set(time_limit 300)

faro_glob(support_sources tests/support/*.c)
faro_add_library(faro_test_support ${support_sources})
target_include_directories(faro_test_support PUBLIC "${PROJECT_SOURCE_DIR}/engine" .)
target_compile_definitions(faro_test_support PUBLIC
    "FARO_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "FARO_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
target_link_libraries(faro_test_support
    PUBLIC faro_engine faro_names PkgConfig::CMOCKA PkgConfig::JANSSON Threads::Threads m)

function(faro_add_test label name)
    add_test(NAME ${label}/${name} COMMAND ${ARGN})
    set_tests_properties(${label}/${name} PROPERTIES
        LABELS ${label} TIMEOUT ${time_limit} ENVIRONMENT_MODIFICATION FARO_EXTERNAL=unset:
        ENVIRONMENT "FARO_DATA=${PROJECT_BINARY_DIR}/test_data/${label}/${name}")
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

function(faro_add_rule_tests)
    file(GLOB folders CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/external/games/*/tests" "${PROJECT_SOURCE_DIR}/tests/games/*/tests")
    foreach(folder IN LISTS folders)
        cmake_path(GET folder PARENT_PATH game)
        cmake_path(GET game FILENAME name)
        faro_add_test(rules ${name} faro test "${game}")
    endforeach()
endfunction()

faro_add_test_programs(unit)
faro_add_test_scripts(cli)
faro_add_rule_tests()
if(FARO_WINDOW)
    faro_add_test_programs(window faro_ui)
    faro_add_test_scripts(window)
endif()
