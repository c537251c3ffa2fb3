# The libraries that other projects link: a static and a shared one of each part of Faro.
#
# Faro's own programs and tests link the plain archives, such as faro_engine, in which every function
# that is not static can be seen. For others, the objects of an archive are linked into one, and all
# its symbols but the public ones are made local. So nothing is compiled twice.

set(FARO_HIDES_SYMBOLS OFF)
if(CMAKE_OBJCOPY AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(FARO_HIDES_SYMBOLS ON)
endif()

# What the toolkit needs of the engine's internals. They pass between the two as faro_internal_NAME.
set(FARO_LENT_SYMBOLS disk_close disk_open_to_read disk_read file_error_text file_inspect file_read
    file_stamp source_of text_decode utf8_read)

# The command that links objects into one. It also does any link-time optimisation, so that the
# result is plain code, for any compiler to link.
function(faro_merge_command result archive)
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
        list(APPEND flags "${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        list(APPEND flags -flinker-output=nolto-rel)
    else()
        list(APPEND flags -fno-sanitize=all -Wno-unused-command-line-argument)
    endif()
    get_target_property(optimised ${archive} INTERPROCEDURAL_OPTIMIZATION)
    if(optimised)
        list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_IPO} ${CMAKE_C_LINK_OPTIONS_IPO} -O3)
    endif()
    set(${result} "${CMAKE_C_COMPILER}" ${flags} -fPIC -r -nostdlib PARENT_SCOPE)
endfunction()

# As faro_hide_symbols, which also writes the list of what the DLL exports.
function(faro_rename_symbols result archive)
    set(object "${PROJECT_BINARY_DIR}/generated/${archive}$<CONFIG>.obj")
    set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    faro_glob(headers engine/include/faro/*.h)
    list(JOIN FARO_LENT_SYMBOLS "," lent)
    add_custom_command(
        OUTPUT "${object}" "${object}.def"
        COMMAND "${CMAKE_LINKER}" -r -o "${object}.whole" --whole-archive "$<TARGET_FILE:${archive}>"
        COMMAND "${CMAKE_OBJCOPY}" "--remove-section=.gnu.lto_*" "${object}.whole"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/engine/include/faro"
                "-DOUTPUT=${object}.txt" -P "${scripts}/ListPublicSymbols.cmake"
        COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DARCHIVE=${object}.whole" "-DLENT=${lent}"
                "-DPUBLIC=${object}.txt" "-DPREFIX=${archive}_private_" "-DOUTPUT=${object}"
                -P "${scripts}/SortWindowsSymbols.cmake"
        COMMAND "${CMAKE_OBJCOPY}" "--redefine-syms=${object}.renames" "${object}.whole" "${object}"
        DEPENDS ${archive} ${headers} "${scripts}/ListPublicSymbols.cmake"
                "${scripts}/SortWindowsSymbols.cmake"
        COMMENT "Renaming the internal symbols of ${archive}"
        VERBATIM)
    add_custom_target(${archive}_object DEPENDS "${object}")
    set(${result} "${object}" PARENT_SCOPE)
endfunction()

# Adds the target ARCHIVE_object, and sets `result` to the objects that the libraries are made of.
function(faro_hide_symbols result archive)
    if(NOT FARO_HIDES_SYMBOLS)
        add_custom_target(${archive}_object)
        add_dependencies(${archive}_object ${archive})
        set(${result} "$<TARGET_OBJECTS:${archive}>" PARENT_SCOPE)
        return()
    endif()
    set(object "${PROJECT_BINARY_DIR}/generated/${archive}$<CONFIG>.o")
    faro_merge_command(merge ${archive})
    list(TRANSFORM FARO_LENT_SYMBOLS REPLACE ".+" "--redefine-sym=\\0=faro_internal_\\0"
        OUTPUT_VARIABLE renames)
    faro_glob(headers engine/include/faro/*.h)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ListPublicSymbols.cmake")
    add_custom_command(
        OUTPUT "${object}"
        COMMAND ${merge} -o "${object}.whole" -Wl,--whole-archive "$<TARGET_FILE:${archive}>"
                -Wl,--no-whole-archive
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/engine/include/faro"
                "-DOUTPUT=${object}.txt" -P "${script}"
        COMMAND "${CMAKE_OBJCOPY}" --wildcard ${renames} "--keep-global-symbols=${object}.txt"
                "${object}.whole" "${object}"
        DEPENDS ${archive} ${headers} "${script}"
        COMMENT "Hiding the internal symbols of ${archive}"
        VERBATIM)
    add_custom_target(${archive}_object DEPENDS "${object}")
    set(${result} "${object}" PARENT_SCOPE)
endfunction()

# faro_publish(NAME name ARCHIVE archive FILE file [ON name] [NEEDS library...])
#
# Makes the static library faro::NAME and the shared one faro::NAME_shared, both called libFILE.
# ON is the library of Faro's that it builds on, and NEEDS are those of others.
function(faro_publish)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;ARCHIVE;FILE;ON" "NEEDS")
    if(MINGW)
        faro_rename_symbols(objects ${arg_ARCHIVE})
    else()
        faro_hide_symbols(objects ${arg_ARCHIVE})
    endif()
    foreach(type STATIC SHARED)
        string(TOLOWER "${arg_ARCHIVE}_${type}" target)
        set(suffix "")
        if(type STREQUAL "SHARED")
            set(suffix _shared)
        endif()
        add_library(${target} ${type} ${objects})
        add_library(faro::${arg_NAME}${suffix} ALIAS ${target})
        add_dependencies(${target} ${arg_ARCHIVE}_object faro_names_header)
        set_target_properties(${target} PROPERTIES
            EXPORT_NAME ${arg_NAME}${suffix} OUTPUT_NAME ${arg_FILE} LINKER_LANGUAGE C
            INTERPROCEDURAL_OPTIMIZATION OFF)
        faro_link_sanitizers(${target})
        target_link_libraries(${target} PRIVATE ${arg_NEEDS})
        if(arg_ON)
            target_link_libraries(${target} PUBLIC faro::${arg_ON}${suffix})
        else()
            target_include_directories(${target} INTERFACE
                "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>"
                "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
        endif()
    endforeach()

    set_target_properties(${arg_ARCHIVE}_shared PROPERTIES
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(WIN32)
        # A DLL has no SONAME, so its own name carries the version. Its import library's does not.
        set_target_properties(${arg_ARCHIVE}_shared PROPERTIES
            SUFFIX "-${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}.dll")
    endif()
    if(MINGW)
        target_sources(${arg_ARCHIVE}_shared PRIVATE "${objects}.def")
    elseif(FARO_HIDES_SYMBOLS)
        # The library calls its own functions directly, and keeps the linker's symbols to itself.
        target_link_options(${arg_ARCHIVE}_shared PRIVATE LINKER:-Bsymbolic-functions
            "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
        if(NOT FARO_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
            target_link_options(${arg_ARCHIVE}_shared PRIVATE LINKER:--no-undefined)
        endif()
        if(arg_ON)
            set_property(TARGET ${arg_ARCHIVE}_shared APPEND PROPERTY INSTALL_RPATH "$ORIGIN")
        endif()
    endif()
endfunction()

# Other projects know the program as faro::NAME.
function(faro_name_program target name)
    add_executable(faro::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endfunction()
