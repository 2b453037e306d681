# SQLite, from the system (Debian: libsqlite3-dev).
find_package(SQLite3 3.35 REQUIRED)
