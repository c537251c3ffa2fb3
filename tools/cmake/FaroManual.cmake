# The man pages and the shells' completion, written into manual/ from the programs' own tables.

faro_glob(manual_sources tools/manual/*.c)
faro_add_program(faro-manual ${manual_sources})
target_include_directories(faro-manual PRIVATE tools/cli tools/text)
target_link_libraries(faro-manual PRIVATE faro_cli)
set(FARO_MAN_PAGES faro.1)
if(FARO_WINDOW)
    target_link_libraries(faro-manual PRIVATE faro_play)
    target_compile_definitions(faro-manual PRIVATE FARO_HAS_WINDOW)
    list(APPEND FARO_MAN_PAGES faro-play.1)
endif()

# SOURCE_DATE_EPOCH sets it.
string(TIMESTAMP FARO_DATE "%Y-%m-%d" UTC)
set(FARO_MANUAL_FOLDER "${PROJECT_BINARY_DIR}/manual")
file(MAKE_DIRECTORY "${FARO_MANUAL_FOLDER}")
set(manual_files "")
foreach(name IN ITEMS ${FARO_MAN_PAGES} faro.bash _faro faro.fish)
    set(template "${PROJECT_BINARY_DIR}/generated/manual/${name}")
    configure_file(tools/manual/${name} "${template}" @ONLY)
    add_custom_command(
        OUTPUT "${FARO_MANUAL_FOLDER}/${name}"
        COMMAND faro-manual "${template}" "${FARO_MANUAL_FOLDER}/${name}"
        DEPENDS faro-manual "${template}"
        COMMENT "Writing manual/${name}"
        VERBATIM)
    list(APPEND manual_files "${FARO_MANUAL_FOLDER}/${name}")
endforeach()
add_custom_target(faro_manual ALL DEPENDS ${manual_files})
