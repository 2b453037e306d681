# Google Benchmark, from the system (Debian: libbenchmark-dev).
find_package(benchmark REQUIRED)
