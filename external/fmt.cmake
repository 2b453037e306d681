# fmt, from the system (Debian: libfmt-dev).
if(CMAKE_CROSSCOMPILING)
    host_headers(fmt::fmt fmt)
    target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
else()
    find_package(fmt 9 REQUIRED)
endif()
