# How Faro's libraries, programs and generated files are built.

include(CheckCCompilerFlag)
include(CheckIPOSupported)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
else()
    # The programs find each other and external/ from here, wherever a parent puts its own.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    # A parent's settings must neither hide the public functions nor join files, whose statics clash.
    set(CMAKE_C_VISIBILITY_PRESET default)
    add_compile_options(-fvisibility=default)
    set(CMAKE_UNITY_BUILD OFF)
endif()
# The folder of engine/system that has the calls of this system.
set(FARO_SYSTEM posix)
if(WIN32)
    set(FARO_SYSTEM windows)
endif()
set(FARO_NAMES_HEADER "" CACHE FILEPATH
    "The faro/names.h of another build, for a cross-build that cannot run its own programs")
set(FARO_CLIENT_FLAGS "" CACHE STRING
    "Compiler flags for all but the engine and the toolkit: the command, the window and the tests")
set(FARO_SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)

# Defaults to Release, and sets FARO_USES_LTO, FARO_OPTIMISES_ONCE and FARO_HAS_FAT_OBJECTS.
macro(faro_choose_optimisation)
    if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(FARO_USES_LTO OFF)
    if(FARO_LTO AND CMAKE_BUILD_TYPE STREQUAL "Release")
        check_ipo_supported(RESULT FARO_USES_LTO LANGUAGES C)
    endif()
    set(FARO_OPTIMISES_ONCE OFF)
    if(FARO_USES_LTO AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        set(FARO_OPTIMISES_ONCE ON)
    elseif(FARO_USES_LTO)
        check_c_compiler_flag("-Werror -ffat-lto-objects" FARO_HAS_FAT_OBJECTS)
    endif()
endmacro()

# The files that match the patterns, which are relative to the checkout, at any depth.
function(faro_glob result)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    list(FILTER files EXCLUDE REGEX "/\\.[^/]*$")
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Takes out of a list of sources those of other systems, and those that belong to the toolkit.
function(faro_keep_own_system list)
    faro_glob(others engine/system/posix/*.c engine/system/windows/*.c)
    list(FILTER others EXCLUDE REGEX "/engine/system/${FARO_SYSTEM}/[^/]*$")
    list(REMOVE_ITEM ${list} ${others})
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

function(faro_link_sanitizers target)
    if(FARO_SANITIZE)
        target_link_options(${target} PUBLIC ${FARO_SANITIZERS})
    endif()
endfunction()

function(faro_set_compiler_options target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    if(WIN32)
        # C99's printf, and the calls of Windows 10.
        target_compile_definitions(${target} PRIVATE __USE_MINGW_ANSI_STDIO=1 _WIN32_WINNT=0x0A00)
    else()
        target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
    endif()
    # Zero is the default of every field in an options struct or a table, so rows may stop early.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
        ${FARO_CLIENT_FLAGS})
    if(FARO_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    if(FARO_SANITIZE)
        target_compile_options(${target} PRIVATE ${FARO_SANITIZERS} -fno-omit-frame-pointer)
    endif()
    faro_link_sanitizers(${target})
endfunction()

# The objects of an archive also go into a shared library, in which no function can be replaced.
function(faro_add_archive target)
    add_library(${target} STATIC ${ARGN})
    faro_set_compiler_options(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

# A library sees the engine's internal headers. What links to it sees the public ones only.
function(faro_add_library target)
    set(FARO_CLIENT_FLAGS "")
    faro_add_archive(${target} ${ARGN})
    target_include_directories(${target}
        PUBLIC "${PROJECT_SOURCE_DIR}/engine/include"
        PRIVATE "${PROJECT_SOURCE_DIR}/engine")
endfunction()

# Link-time optimisation compiles the whole engine again for each program. Where it cannot be done
# once for them all, only the programs whose speed matters ask for it, and the rest link the plain
# code in the engine's fat objects.
function(faro_add_program target)
    add_executable(${target} ${ARGN})
    faro_set_compiler_options(${target})
    # Relocating the sanitizers' tables would be a quarter of each start.
    if(FARO_SANITIZE AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_link_options(${target} PRIVATE -no-pie)
    endif()
    if(NOT FARO_USES_LTO OR FARO_OPTIMISES_ONCE)
        return()
    elseif(FARO_HAS_FAT_OBJECTS)
        set(optimised "$<BOOL:$<TARGET_PROPERTY:INTERPROCEDURAL_OPTIMIZATION>>")
        target_link_options(${target} PRIVATE "$<$<NOT:${optimised}>:-fno-lto>")
    else()
        faro_optimise_across_files(${target})
    endif()
endfunction()

# Replaces the objects of an archive by one of plain code, which every program and library then shares.
# c_heap.c stays an object of its own, in whose place a test can link another.
function(faro_optimise_once archive)
    set(object "${PROJECT_BINARY_DIR}/generated/${archive}_optimised.o")
    set(file "$<TARGET_FILE:${archive}>")
    set(objects "$<TARGET_OBJECTS:${archive}>")
    set(heap "/c_heap[.]c")
    get_target_property(heap_source ${archive} SOURCES)
    list(FILTER heap_source INCLUDE REGEX "${heap}")
    set_property(SOURCE ${heap_source} APPEND PROPERTY COMPILE_OPTIONS -fno-lto)
    faro_merge_command(merge ${archive})
    add_custom_command(TARGET ${archive} POST_BUILD
        COMMAND ${merge} -o "${object}" "$<FILTER:${objects},EXCLUDE,${heap}>"
        COMMAND "${CMAKE_COMMAND}" -E rm "${file}"
        COMMAND "${CMAKE_AR}" rcs "${file}" "${object}" "$<FILTER:${objects},INCLUDE,${heap}>"
        COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

function(faro_optimise_across_files target)
    get_target_property(type ${target} TYPE)
    if(NOT FARO_USES_LTO OR (FARO_OPTIMISES_ONCE AND type STREQUAL "EXECUTABLE"))
        return()
    endif()
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
    if(FARO_OPTIMISES_ONCE)
        faro_optimise_once(${target})
    elseif(FARO_HAS_FAT_OBJECTS AND type STREQUAL "STATIC_LIBRARY")
        target_compile_options(${target} PRIVATE -ffat-lto-objects)
    endif()
endfunction()

# Sets `result` to a generated source that defines `symbol`, the files of `folder` that match.
function(faro_embed_files result symbol folder pattern)
    faro_glob(files "${folder}/${pattern}")
    list(JOIN files "|" file_list)
    set(output "${PROJECT_BINARY_DIR}/generated/${symbol}.c")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedPack.cmake")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}"
                "-DFILES=${file_list}" "-DOUTPUT=${output}" -P "${script}"
        DEPENDS ${files} "${script}"
        COMMENT "Embedding ${folder}"
        VERBATIM)
    set(${result} "${output}" PARENT_SCOPE)
endfunction()

function(faro_embed_pack result symbol folder)
    faro_embed_files(source ${symbol} "${folder}" *.json)
    set(${result} "${source}" PARENT_SCOPE)
endfunction()

# Sets `result` to a generated source that lists the text marked with faro/tr.h in these folders.
function(faro_list_messages result)
    list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
    faro_glob(files ${patterns})
    list(JOIN files "|" file_list)
    set(output "${PROJECT_BINARY_DIR}/generated/messages.c")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ListMessages.cmake")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}" "-DFILES=${file_list}"
                "-DOUTPUT=${output}" -P "${script}"
        DEPENDS ${files} "${script}"
        COMMENT "Listing the interface's text"
        VERBATIM)
    set(${result} "${output}" PARENT_SCOPE)
endfunction()

# Adds a target that keeps faro/names.h current. The header is replaced only when it differs, so
# that a change to the engine does not recompile all that includes it.
function(faro_generate_names target)
    faro_glob(pack_files tools/names/pack/*.json)
    set(draft "${PROJECT_BINARY_DIR}/generated/names_draft.h")
    set(header "${PROJECT_BINARY_DIR}/include/faro/names.h")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated" "${PROJECT_BINARY_DIR}/include/faro")
    if(FARO_NAMES_HEADER)
        configure_file("${FARO_NAMES_HEADER}" "${header}" COPYONLY)
        add_custom_target(${target})
        return()
    endif()
    add_custom_command(
        OUTPUT "${draft}"
        BYPRODUCTS "${header}"
        COMMAND faro-names "${PROJECT_SOURCE_DIR}/tools/names/pack" "${draft}"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${draft}" "${header}"
        DEPENDS faro-names ${pack_files}
        COMMENT "Writing faro/names.h"
        VERBATIM)
    add_custom_target(${target} DEPENDS "${draft}")
endfunction()

# Leaves the file by which a program in the build folder finds the checkout's external/. Inside the
# checkout the path is relative, so that it holds when the checkout is moved or copied.
function(faro_point_to_external)
    file(REAL_PATH "${PROJECT_SOURCE_DIR}" checkout)
    file(REAL_PATH "${PROJECT_BINARY_DIR}" build_folder)
    set(external "${checkout}/external")
    set(faro_EXTERNAL_DIR "${external}" CACHE INTERNAL "The games and mods that ship with Faro")
    cmake_path(IS_PREFIX checkout "${build_folder}" inside)
    if(inside)
        cmake_path(RELATIVE_PATH external BASE_DIRECTORY "${build_folder}")
    endif()
    file(WRITE "${PROJECT_BINARY_DIR}/faro-external.txt" "${external}\n")
endfunction()
