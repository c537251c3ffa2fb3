# What `cmake --install` puts in a prefix. No installed file names the prefix, so it can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The other components are `libraries`, which are the shared ones, and `development`.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

set(FARO_PACKAGE_FOLDER "${CMAKE_INSTALL_LIBDIR}/cmake/faro")
set(FARO_PKG_CONFIG_FOLDER "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
# The programs look in ../share/faro, wherever other data goes.
cmake_path(SET FARO_EXTERNAL_FOLDER NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/faro/external")

# The way to an installed folder from the pkg-config files.
function(faro_pkg_config_path result folder)
    set(origin "${FARO_PKG_CONFIG_FOLDER}")
    cmake_path(ABSOLUTE_PATH origin BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    file(RELATIVE_PATH path "${origin}" "${folder}")
    string(REGEX REPLACE "/$" "" path "\${pcfiledir}/${path}")
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Writes FILE.pc, and FILE-static.pc: where both libraries lie in one folder, -l takes the shared
# one, even with `pkg-config --static`.
function(faro_install_pkg_config file description base modules)
    faro_pkg_config_path(prefix "")
    faro_pkg_config_path(libdir "${CMAKE_INSTALL_LIBDIR}")
    faro_pkg_config_path(includedir "${CMAKE_INSTALL_INCLUDEDIR}")
    faro_pkg_config_path(externaldir "${FARO_EXTERNAL_FOLDER}")
    list(JOIN modules " " modules)
    set(template "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/faro.pc.in")
    set(archive "\${libdir}/lib${file}.a")
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        # pkg-config does not escape a space in a bare path.
        set(archive "-L\${libdir} -l:lib${file}.a")
    endif()
    foreach(suffix "" -static)
        set(name ${file}${suffix})
        set(requires "")
        if(base)
            set(requires "${base}${suffix} = ${PROJECT_VERSION}")
        endif()
        if(suffix)
            string(STRIP "${requires} ${modules}" requires)
            set(libraries "${archive} -pthread -lm")
            set(private_requires "")
        else()
            set(libraries "-L\${libdir} -l${file}")
            set(private_requires "${modules}")
        endif()
        configure_file("${template}" "package/${name}.pc" @ONLY)
        install(FILES "${PROJECT_BINARY_DIR}/package/${name}.pc"
            DESTINATION "${FARO_PKG_CONFIG_FOLDER}" COMPONENT development)
    endforeach()
endfunction()

# Each target has a file of its own, so that find_package can leave out those whose needs it misses.
function(faro_install_target target)
    get_target_property(name ${target} EXPORT_NAME)
    install(TARGETS ${target} EXPORT faro-${name}
        LIBRARY COMPONENT libraries NAMELINK_COMPONENT development
        ARCHIVE COMPONENT development
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(EXPORT faro-${name} NAMESPACE faro:: FILE ${name}.targets.cmake
        DESTINATION "${FARO_PACKAGE_FOLDER}" COMPONENT development)
endfunction()

function(faro_install_library archive description base modules)
    faro_install_target(${archive}_static)
    faro_install_target(${archive}_shared)
    get_target_property(file ${archive}_static OUTPUT_NAME)
    faro_install_pkg_config(${file} "${description}" "${base}" "${modules}")
endfunction()

faro_install_library(faro_engine "${PROJECT_DESCRIPTION}" "" "${FARO_ENGINE_MODULES}")
faro_install_library(faro_cli "Faro's command, for games with native packs" faro "")
faro_install_target(faro)
set(without_window PATTERN ui.h EXCLUDE PATTERN play.h EXCLUDE)
if(FARO_WINDOW)
    faro_install_library(faro_ui "Faro's window toolkit" faro "${FARO_WINDOW_MODULES}")
    faro_install_library(faro_play "Faro's window, for games with views of their own" faro-ui "")
    faro_install_target(faro-play)
    install(TARGETS ${FARO_GAME_PROGRAMS})
    set(without_window "")
endif()

install(DIRECTORY engine/include/faro "${PROJECT_BINARY_DIR}/include/faro" TYPE INCLUDE
    COMPONENT development FILES_MATCHING PATTERN "*.h" ${without_window})
install(DIRECTORY external/ DESTINATION "${FARO_EXTERNAL_FOLDER}")
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

configure_package_config_file(tools/cmake/faro-config.cmake.in package/faro-config.cmake
    INSTALL_DESTINATION "${FARO_PACKAGE_FOLDER}" PATH_VARS FARO_EXTERNAL_FOLDER
    NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(package/faro-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    "${PROJECT_BINARY_DIR}/package/faro-config.cmake"
    "${PROJECT_BINARY_DIR}/package/faro-config-version.cmake"
    tools/cmake/EmbedContent.cmake tools/cmake/FaroEmbed.cmake
    tools/cmake/FaroExternal.cmake tools/cmake/FaroTests.cmake
    tools/cmake/FaroWindows.cmake tools/cmake/windows.manifest
    DESTINATION "${FARO_PACKAGE_FOLDER}" COMPONENT development)

if(UNIX)
    include(FaroDesktop)
endif()
if(LINUX AND PROJECT_IS_TOP_LEVEL)
    include(FaroPackages)
endif()
