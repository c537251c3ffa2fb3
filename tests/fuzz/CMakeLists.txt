# The targets for hostile input. Every build runs their kept inputs, and tools/fuzz looks for more.

option(FARO_FUZZERS "Build faro-fuzzer, which needs clang and its libFuzzer" OFF)

faro_glob(sources tests/fuzz/*.c)
list(FILTER sources EXCLUDE REGEX "/(libfuzzer_main|test_[^/]*)\\.c$")
faro_add_library(faro_fuzz_targets ${sources})
target_link_libraries(faro_fuzz_targets PUBLIC faro_test_support)
faro_add_test_programs(fuzz faro_fuzz_targets)

if(FARO_FUZZERS)
    # Only the engine counts its edges, and tracing comparisons too would slow every test.
    target_compile_options(faro_engine PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    faro_add_program(faro-fuzzer libfuzzer_main.c)
    target_link_options(faro-fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # This only tells clang-tidy and editors how.
    add_library(faro-fuzzer OBJECT EXCLUDE_FROM_ALL libfuzzer_main.c)
    faro_set_compiler_options(faro-fuzzer)
endif()
target_link_libraries(faro-fuzzer PRIVATE faro_fuzz_targets)
