# Finds the libraries that Faro uses. Those of the window and of the tests are optional.
# The results go in the cache, which a parent project shares, so their names start with FARO_.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# Systems differ in what they call it.
pkg_search_module(FARO_LUA REQUIRED lua5.4 lua-5.4 lua54 lua>=5.4)
set(FARO_ENGINE_MODULES jansson libzip libutf8proc ${FARO_LUA_MODULE_NAME})
pkg_check_modules(FARO_ENGINE_LIBRARIES REQUIRED IMPORTED_TARGET ${FARO_ENGINE_MODULES})

set(FARO_WINDOW_MODULES sdl2 SDL2_image SDL2_ttf SDL2_mixer)
if(NOT WIN32)
    list(APPEND FARO_WINDOW_MODULES fontconfig)
endif()
pkg_check_modules(FARO_WINDOW_LIBRARIES QUIET IMPORTED_TARGET ${FARO_WINDOW_MODULES})
pkg_check_modules(FARO_CMOCKA QUIET IMPORTED_TARGET cmocka)

set(FARO_WINDOW_POSSIBLE OFF)
if(FARO_WINDOW_LIBRARIES_FOUND)
    set(FARO_WINDOW_POSSIBLE ON)
    # SDL2_mixer passes on the feature macros of the libraries behind it, which clash with ours.
    get_property(options TARGET PkgConfig::FARO_WINDOW_LIBRARIES
        PROPERTY INTERFACE_COMPILE_OPTIONS)
    list(FILTER options EXCLUDE REGEX "^-D_[A-Z]+_SOURCE")
    set_property(TARGET PkgConfig::FARO_WINDOW_LIBRARIES
        PROPERTY INTERFACE_COMPILE_OPTIONS ${options})
    # SDL.h would bring in the processor's intrinsics, which take longer to read than most files to
    # compile.
    foreach(header IMMINTRIN MMINTRIN XMMINTRIN EMMINTRIN PMMINTRIN)
        target_compile_definitions(PkgConfig::FARO_WINDOW_LIBRARIES INTERFACE SDL_DISABLE_${header}_H)
    endforeach()
endif()

set(FARO_TESTS_POSSIBLE OFF)
if(FARO_CMOCKA_FOUND AND PROJECT_IS_TOP_LEVEL)
    set(FARO_TESTS_POSSIBLE ON)
endif()

# Stops if a part was asked for without its libraries, and says so if one is left out for want of
# them.
function(faro_check_optional_part option found part libraries)
    if(found)
        return()
    endif()
    if(${option})
        message(FATAL_ERROR "${option} is on, but pkg-config does not find ${libraries}. "
            "Install what is missing, or pass -D${option}=OFF.")
    endif()
    message(STATUS "Building without ${part}: pkg-config does not find ${libraries}. "
        "To change that, install what is missing and pass -D${option}=ON.")
endfunction()

function(faro_check_optional_parts)
    list(JOIN FARO_WINDOW_MODULES ", " modules)
    faro_check_optional_part(FARO_WINDOW "${FARO_WINDOW_LIBRARIES_FOUND}" "the window"
        "all of ${modules}")
    faro_check_optional_part(FARO_TESTS "${FARO_CMOCKA_FOUND}" "the tests" cmocka)
endfunction()
