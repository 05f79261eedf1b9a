find_package(benchmark REQUIRED)
find_package(Threads REQUIRED)

set(bench_units "")
riposte_folder(bench_units bench)
add_executable(riposte_bench ${bench_units})
riposte_configure(riposte_bench)
target_compile_definitions(riposte_bench PRIVATE RIPOSTE_SOURCE_DIR="${riposte_SOURCE_DIR}"
  RIPOSTE_COMMAND="${riposte_BINARY_DIR}/riposte")
target_link_libraries(riposte_bench PRIVATE riposte fmt::fmt benchmark::benchmark_main Threads::Threads)
