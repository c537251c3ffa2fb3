# Installs what a Unix desktop and its shells look for: man pages, completion, and a menu entry with
# an icon for each shipped game.

list(TRANSFORM FARO_MAN_PAGES PREPEND "${FARO_MANUAL_FOLDER}/" OUTPUT_VARIABLE pages)
install(FILES ${pages} DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# bash and fish load the file that has a program's name.
function(faro_install_completion program)
    install(FILES "${FARO_MANUAL_FOLDER}/faro.bash" RENAME ${program}
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
    install(FILES "${FARO_MANUAL_FOLDER}/faro.fish" RENAME ${program}.fish
        DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
endfunction()

function(faro_install_menu_entry folder)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/pack.json")
    file(READ "${folder}/pack.json" manifest)
    foreach(key id title description)
        string(JSON ${key} GET "${manifest}" ${key})
    endforeach()
    set(entry "${PROJECT_BINARY_DIR}/package/faro-${id}.desktop")
    configure_file(tools/linux/game.desktop.in "${entry}" @ONLY)
    install(FILES "${entry}" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${folder}/art/icon.svg" RENAME faro-${id}.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endfunction()

faro_install_completion(faro)
install(FILES "${FARO_MANUAL_FOLDER}/_faro"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
if(FARO_WINDOW)
    faro_install_completion(faro-play)
    foreach(program IN LISTS FARO_GAME_PROGRAMS)
        file(WRITE "${PROJECT_BINARY_DIR}/package/${program}.1" ".so man1/faro-play.1\n")
        install(FILES "${PROJECT_BINARY_DIR}/package/${program}.1"
            DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    endforeach()
    file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/external/games/*/pack.json")
    foreach(manifest IN LISTS manifests)
        cmake_path(GET manifest PARENT_PATH game)
        faro_install_menu_entry("${game}")
    endforeach()
endif()
