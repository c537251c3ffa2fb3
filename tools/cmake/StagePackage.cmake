# CPack runs this once the files of a package are in place: it adds what only that kind needs.

cmake_policy(VERSION 3.25)
cmake_path(GET CPACK_RESOURCE_FILE_LICENSE PARENT_PATH checkout)

# ---- The .deb: Debian's own places and forms ----

function(faro_write_copyright component)
    string(TOUPPER ${component} name)
    set(folder "${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share/doc")
    configure_file("${CPACK_RESOURCE_FILE_LICENSE}"
        "${folder}/${CPACK_DEBIAN_${name}_PACKAGE_NAME}/copyright" COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

# CPack can do these two, but it then starts two programs for every picture and page of the games.
function(faro_find_program_needs)
    set(folder "${CPACK_TOPLEVEL_DIRECTORY}/shlibdeps")
    file(WRITE "${folder}/debian/control" "")
    file(GLOB programs "${CPACK_TEMPORARY_DIRECTORY}/programs/usr/bin/*")
    execute_process(COMMAND dpkg-shlibdeps -O ${programs} WORKING_DIRECTORY "${folder}"
        OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "shlibs:Depends=" "" found "${found}")
    string(JOIN ", " needs ${CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS} "${found}")
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "${needs}" PARENT_SCOPE)
endfunction()

function(faro_list_shared_libraries)
    set(version ${CPACK_PACKAGE_VERSION_MAJOR}.${CPACK_PACKAGE_VERSION_MINOR})
    file(GLOB_RECURSE lines "${CPACK_TEMPORARY_DIRECTORY}/libraries/*.so.${version}")
    list(TRANSFORM lines REPLACE "^.*/([^/]+)\\.so\\.[0-9.]+$"
        "\\1 ${version} ${CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME} (>= ${CPACK_PACKAGE_VERSION})\n")
    file(WRITE "${CPACK_TOPLEVEL_DIRECTORY}/shlibs" ${lines})
    set(CPACK_DEBIAN_LIBRARIES_PACKAGE_CONTROL_EXTRA ${CPACK_DEBIAN_LIBRARIES_PACKAGE_CONTROL_EXTRA}
        "${CPACK_TOPLEVEL_DIRECTORY}/shlibs" PARENT_SCOPE)
endfunction()

function(faro_stage_deb)
    foreach(component IN LISTS CPACK_COMPONENTS_ALL)
        faro_write_copyright(${component})
    endforeach()
    set(share "${CPACK_TEMPORARY_DIRECTORY}/programs/usr/share")
    file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
    file(GLOB pages "${share}/man/man1/*.1")
    execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# ---- The .tar.gz: a text that says what it needs, from the programs themselves ----

# Empty unless this system has dpkg, and the library is from one of its packages.
function(faro_package_of result library)
    execute_process(COMMAND dpkg-query --search "*/${library}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[a-z0-9.+-]+" package "${owner}")
    set(${result} "${package}" PARENT_SCOPE)
endfunction()

function(faro_stage_archive)
    file(GLOB programs "${CPACK_TEMPORARY_DIRECTORY}/bin/*")
    execute_process(COMMAND "${CPACK_OBJDUMP_EXECUTABLE}" -p ${programs}
        OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)

    string(REGEX MATCHALL "GLIBC_[0-9.]+" versions "${headers}")
    list(SORT versions COMPARE NATURAL)
    list(POP_BACK versions glibc)
    string(REPLACE GLIBC_ "" glibc "${glibc}")

    string(REGEX MATCHALL "NEEDED +[^\n]+" libraries "${headers}")
    list(TRANSFORM libraries REPLACE "NEEDED +" "")
    list(FILTER libraries EXCLUDE REGEX "^(lib[cm]\\.so|ld-linux)")
    list(REMOVE_DUPLICATES libraries)
    set(packages "")
    foreach(library IN LISTS libraries)
        faro_package_of(package ${library})
        list(APPEND packages ${package})
    endforeach()
    list(JOIN libraries "\n    " libraries)

    set(debian_advice "")
    if(packages)
        list(JOIN packages " " packages)
        cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
        set(debian_advice
            "\nOn ${system}:\n\n    sudo apt-get install ${packages} ${CPACK_FARO_FONTS}\n")
    endif()
    configure_file("${checkout}/tools/linux/INSTALL.txt.in"
        "${CPACK_TEMPORARY_DIRECTORY}/INSTALL.txt" @ONLY NO_SOURCE_PERMISSIONS)
endfunction()

# A package of the sources has nothing to add.
if(CPACK_INSTALL_CMAKE_PROJECTS AND CPACK_GENERATOR STREQUAL "DEB")
    faro_stage_deb()
    faro_find_program_needs()
    faro_list_shared_libraries()
elseif(CPACK_INSTALL_CMAKE_PROJECTS)
    faro_stage_archive()
endif()
