# fmt, from the system (Debian: libfmt-dev).
find_package(fmt 9 REQUIRED)
