# GoogleTest and GoogleMock, from the system (Debian: libgtest-dev, libgmock-dev); for a cross build, from its sources.
if(CMAKE_CROSSCOMPILING)
    set(INSTALL_GTEST OFF)
    add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
else()
    find_package(GTest REQUIRED CONFIG)
endif()
