# Run with cmake -P. Writes OUTPUT, the symbols that a library may export, for objcopy: whatever the
# headers in FOLDER declare as a function.

file(GLOB headers "${FOLDER}/*.h")
# The helpers of 32-bit x86 are shared by all objects of a program, which fails to link otherwise.
set(symbols "faro_internal_*" "__x86.get_pc_thunk.*")
foreach(header IN LISTS headers)
    file(READ "${header}" source)
    string(REGEX MATCHALL "faro_[a-z0-9_]+\\(" found "${source}")
    list(APPEND symbols ${found})
endforeach()
list(TRANSFORM symbols REPLACE "\\($" "")
list(JOIN symbols "\n" lines)
file(WRITE "${OUTPUT}" "${lines}\n")
