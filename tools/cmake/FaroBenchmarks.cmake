# The programs of tools/benchmark.

faro_glob(benchmark_sources tools/benchmark/*.c)
list(FILTER benchmark_sources EXCLUDE REGEX "/(yardstick|autosave|verify|screen_copy)\\.c$")
faro_add_program(faro-benchmark ${benchmark_sources})
target_link_libraries(faro-benchmark PRIVATE faro_engine faro_names m)
faro_optimise_across_files(faro-benchmark)

faro_add_program(faro-autosave-benchmark tools/benchmark/autosave.c)
target_link_libraries(faro-autosave-benchmark PRIVATE faro_engine m)

faro_add_program(faro-verify-benchmark tools/benchmark/verify.c)
target_link_libraries(faro-verify-benchmark PRIVATE faro_engine m)
faro_optimise_across_files(faro-verify-benchmark)

faro_add_program(faro-yardstick tools/benchmark/yardstick.c)
target_compile_options(faro-yardstick PRIVATE -O3)
target_link_libraries(faro-yardstick PRIVATE m)

faro_add_program(faro-screen-copy tools/benchmark/screen_copy.c)
