# A project outside Faro. It fetches Faro from REPOSITORY, or else finds an installed one.
cmake_minimum_required(VERSION 3.25)
project(host C CXX)

# Common settings, which a fetched Faro inherits.
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(faro GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
    FetchContent_MakeAvailable(faro)
else()
    find_package(faro REQUIRED)
endif()

function(add_host name source library)
    add_executable(${name} ${source} ${ARGN})
    target_link_libraries(${name} PRIVATE ${library})
endfunction()

configure_file(host.c host.cpp COPYONLY)
add_host(host host.c faro::faro)
add_host(host_shared host.c faro::faro_shared)
add_host(host_cpp host.cpp faro::faro)
faro_use_external(host)
if(TARGET faro::play)
    add_host(window window.c faro::play)
    add_host(window_shared window.c faro::play_shared)
    # Compiling the window too would take a fetched Faro twice as long.
    if(REPOSITORY)
        set_target_properties(window window_shared PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endif()

install(TARGETS host)
enable_testing()
faro_add_tests(market GAME market)
