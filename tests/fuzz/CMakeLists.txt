# One libFuzzer program for each reader: fuzz_evf, fuzz_notation and so on. docs/formats.md says how to run them.
foreach(layer IN ITEMS engine platform replay)
    target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_library(fuzz_checks STATIC ../support/reader_checks.cpp)
target_include_directories(fuzz_checks PUBLIC ..)
target_link_libraries(fuzz_checks PUBLIC replay)

add_custom_target(fuzzers)
foreach(format IN ITEMS Notation Evf Evfs Avf Rmv Mvf Rawvf Mbf Mine)
    string(TOLOWER "fuzz_${format}" name)
    add_executable(${name} fuzz_reader.cpp)
    target_compile_definitions(${name} PRIVATE FUZZED_FORMAT=${format})
    target_link_libraries(${name} PRIVATE fuzz_checks -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()

add_executable(fuzz_challenge fuzz_challenge.cpp)
target_link_libraries(fuzz_challenge PRIVATE replay -fsanitize=fuzzer)
add_dependencies(fuzzers fuzz_challenge)
