# The programs of tools/benchmark.

faro_add_program(faro-benchmark tools/benchmark/benchmark.c)
target_link_libraries(faro-benchmark PRIVATE faro_engine faro_names m)
faro_optimise_across_files(faro-benchmark)

faro_add_program(faro-autosave-benchmark tools/benchmark/autosave.c)
target_link_libraries(faro-autosave-benchmark PRIVATE faro_engine m)

faro_add_program(faro-verify-benchmark tools/benchmark/verify.c)
target_link_libraries(faro-verify-benchmark PRIVATE faro_engine m)

faro_add_program(faro-fork-benchmark tools/benchmark/forks.c)
target_link_libraries(faro-fork-benchmark PRIVATE faro_engine m)

faro_add_program(faro-yardstick tools/benchmark/yardstick.c)
target_compile_options(faro-yardstick PRIVATE -O3)
target_link_libraries(faro-yardstick PRIVATE m)

faro_add_program(faro-screen-copy tools/benchmark/screen_copy.c)

# The viewer's seeking needs no window.
faro_add_program(faro-sizes-benchmark tools/benchmark/sizes.c game/replay/reel.c)
target_include_directories(faro-sizes-benchmark PRIVATE game)
target_link_libraries(faro-sizes-benchmark PRIVATE faro_engine faro_names m)
