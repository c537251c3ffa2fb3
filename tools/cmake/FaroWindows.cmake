# faro_windows_program(TARGET [WINDOW])
#
# For Windows, gives a program the manifest of Faro's own: it allows long paths, and says that the
# program needs no administrator. With WINDOW, the program opens no console. Elsewhere it does nothing.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

function(faro_windows_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg WINDOW "" "")
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "faro_windows_program(${target}) does not take: ${arg_UNPARSED_ARGUMENTS}")
    elseif(NOT WIN32)
        return()
    endif()
    # Written out in the script, as windres cannot open every path.
    file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows.manifest" lines)
    list(JOIN lines "\",\n\"" manifest)
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}-manifest.rc")
    file(CONFIGURE OUTPUT "${script}" CONTENT "1 24 {\n\"@manifest@\"\n}\n" @ONLY)
    target_sources(${target} PRIVATE "${script}")
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ${arg_WINDOW})
endfunction()
