# Run with cmake -P. Sorts the symbols that ARCHIVE defines by the list in PUBLIC, and writes
# OUTPUT.def, which the DLL exports, and OUTPUT.renames, which gives the others to objcopy.
#
# In Windows' objects a variable is reached through a pointer, .refptr.NAME, of which a program
# keeps one for each name. So a symbol cannot be made local there, and gets a long name instead.

cmake_policy(VERSION 3.25)
file(STRINGS "${PUBLIC}" public)
string(REPLACE "," ";" LENT "${LENT}")
execute_process(COMMAND "${NM}" --defined-only --extern-only --format=just-symbols "${ARCHIVE}"
    OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" defined "${listing}")
list(FILTER defined INCLUDE REGEX "^[A-Za-z][A-Za-z0-9_]*$")
list(REMOVE_DUPLICATES defined)

set(exports "EXPORTS\n")
set(renames "")
foreach(symbol IN LISTS LENT)
    string(APPEND renames "${symbol} faro_internal_${symbol}\n")
endforeach()
foreach(symbol IN LISTS defined)
    if(symbol IN_LIST LENT)
        string(APPEND exports "faro_internal_${symbol}\n")
    elseif(symbol IN_LIST public)
        string(APPEND exports "${symbol}\n")
    else()
        string(APPEND renames "${symbol} ${PREFIX}${symbol}\n"
            ".refptr.${symbol} .refptr.${PREFIX}${symbol}\n")
    endif()
endforeach()
file(WRITE "${OUTPUT}.def" "${exports}")
file(WRITE "${OUTPUT}.renames" "${renames}")
