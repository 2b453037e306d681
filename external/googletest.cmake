# GoogleTest and GoogleMock, from the system (Debian: libgtest-dev, libgmock-dev).
find_package(GTest REQUIRED CONFIG)
