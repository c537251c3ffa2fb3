# faro_use_external(TARGET [FOLDER])
#
# Lets a program find games and mods by id while it runs from its build folder: those in FOLDER,
# which holds games/ and mods/, or else those that ship with Faro.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

function(faro_use_external target)
    set(folder "${faro_EXTERNAL_DIR}")
    if(ARGC GREATER 1)
        cmake_path(ABSOLUTE_PATH ARGV1 BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE
            OUTPUT_VARIABLE folder)
    endif()
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "faro_use_external(${target}): there is no folder \"${folder}\".")
    endif()
    file(GENERATE OUTPUT "$<TARGET_FILE_DIR:${target}>/faro-external.txt" CONTENT "${folder}\n")
endfunction()
