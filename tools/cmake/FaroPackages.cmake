# What `cpack` makes on Linux: a .tar.gz of all that is installed, and a .deb of each component.

set(FARO_MAINTAINER "The Faro authors" CACHE STRING "The Maintainer of the .deb: NAME <ADDRESS>")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VENDOR "The Faro authors")
set(CPACK_PACKAGE_FILE_NAME faro-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/build/")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/StagePackage.cmake")
set(CPACK_FARO_PROCESSOR ${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_FARO_FONTS fonts-dejavu-core)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${FARO_MAINTAINER}")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "deckbuilder engine")
set(introduction [[
Faro is an engine for deckbuilding card games. A game is a folder of JSON,
and the same rules run in a window, in a terminal, under a bot and in a
replay test.
]])

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME faro)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "${introduction}
This package has the programs, the games and mods that ship with Faro, and the
manual.")

set(library libfaro${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME ${library})
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SECTION libs)
file(WRITE "${PROJECT_BINARY_DIR}/package/triggers" "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_CONTROL_EXTRA "${PROJECT_BINARY_DIR}/package/triggers")
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_LIBRARIES_DESCRIPTION "${introduction}
This package has the shared libraries.")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libfaro-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(needs "faro (= ${PROJECT_VERSION})" "${library} (= ${PROJECT_VERSION})"
    libc6-dev pkg-config libjansson-dev libzip-dev liblua5.4-dev libutf8proc-dev)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "${introduction}
This package has the headers, the static libraries, and the files for CMake and
pkg-config.")

if(FARO_WINDOW)
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS ${CPACK_FARO_FONTS})
    set(CPACK_DEBIAN_LIBRARIES_PACKAGE_DEPENDS ${CPACK_FARO_FONTS})
    # For translations into Chinese, Japanese and Korean.
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS fonts-wqy-microhei)
    list(APPEND needs
        libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libfontconfig-dev)
endif()
list(JOIN needs ", " CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS)

include(CPack)
