# What `faro pack` puts in a game besides the window. The command carries these files in itself, so
# that a game's own command, which is built elsewhere on faro::cli, has them too.

# It runs on players' machines, so it is small and has no sanitizer.
function(faro_prepare_carried target)
    set(FARO_SANITIZE OFF)
    faro_set_compiler_options(${target})
    target_link_options(${target} PRIVATE -s)
    set_target_properties(${target} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "$<1:${folder}>" LIBRARY_OUTPUT_DIRECTORY "$<1:${folder}>"
        INTERPROCEDURAL_OPTIMIZATION OFF SKIP_BUILD_RPATH ON DEBUG_POSTFIX "")
endfunction()

# Sets `result` to a generated source that defines carried_files.
function(faro_carry_files result)
    set(folder "${PROJECT_BINARY_DIR}/generated/carried")
    configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${folder}/LICENSE" COPYONLY)
    set(names LICENSE)
    set(targets "")
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        set(sources "${PROJECT_SOURCE_DIR}/tools/launcher")
        add_executable(faro_launcher "${sources}/main.c" "${sources}/libraries.c" "${sources}/menu.c")
        # Some file managers take a position-independent program for a library, and do not start it.
        target_link_options(faro_launcher PRIVATE -no-pie)
        add_library(faro_no_midi MODULE "${sources}/stand_ins/fluidsynth.c")
        add_library(faro_no_tiff MODULE "${sources}/stand_ins/tiff.c")
        target_link_options(faro_no_tiff PRIVATE
            "LINKER:--version-script=${sources}/stand_ins/tiff.map")
        set_target_properties(faro_launcher PROPERTIES
            OUTPUT_NAME launcher POSITION_INDEPENDENT_CODE OFF)
        set_target_properties(faro_no_midi PROPERTIES OUTPUT_NAME fluidsynth SUFFIX .so.3)
        set_target_properties(faro_no_tiff PROPERTIES OUTPUT_NAME tiff SUFFIX .so.6)
        set(targets faro_launcher faro_no_midi faro_no_tiff)
        list(APPEND names launcher libfluidsynth.so.3 libtiff.so.6)
        foreach(target IN LISTS targets)
            faro_prepare_carried(${target})
        endforeach()
    endif()

    set(stem "${PROJECT_BINARY_DIR}/generated/carried_files")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedContent.cmake")
    file(CONFIGURE OUTPUT "${stem}.txt" CONTENT "@names@" @ONLY)
    file(CONFIGURE OUTPUT "${stem}.h" CONTENT "#include \"faro/host.h\"\n")
    add_custom_command(
        OUTPUT "${stem}.c"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DLIST=${stem}.txt" -DSYMBOL=carried_files
                "-DOUTPUT=${stem}.c" -P "${script}"
        DEPENDS ${targets} "${folder}/LICENSE" "${stem}.txt" "${script}"
        COMMENT "Embedding the launcher and the licence"
        VERBATIM)
    set(${result} "${stem}.c" PARENT_SCOPE)
endfunction()
