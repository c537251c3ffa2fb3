cmake_minimum_required(VERSION 3.25)
project(@ID@ LANGUAGES C)

find_package(faro 0.1 REQUIRED COMPONENTS cli OPTIONAL_COMPONENTS play)

# The game's own actions.
add_library(grid STATIC src/grid.c)
target_link_libraries(grid PUBLIC faro::faro)

# All of the faro command, with those actions.
add_executable(game src/main.c)
target_link_libraries(game PRIVATE grid faro::cli)
faro_windows_program(game)

# The window, which `game play` finds by this name: it ends with the id in content/pack.json.
if(TARGET faro::play)
    add_executable(faro-play-@ID@ src/window.c)
    target_link_libraries(faro-play-@ID@ PRIVATE grid faro::play)
    faro_windows_program(faro-play-@ID@ WINDOW)
endif()

enable_testing()
faro_add_tests(rules GAME content PROGRAM game REQUIRE_BOTH)
