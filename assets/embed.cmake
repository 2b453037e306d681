# Writes OUTPUT, the source file that defines allAssets() with the bytes of FILES.
set(count 0)
foreach(file IN LISTS FILES)
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND arrays "const char file${count}[] = {${bytes}};\n")
    string(APPEND entries "    {\"${file}\", {file${count}, sizeof file${count}}},\n")
    math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"platform/assets.hpp\"\nnamespace minesweeper {\nnamespace {\n${arrays}"
    "constexpr Asset entries[] = {\n${entries}};\n}\nstd::span<const Asset> allAssets() { return entries; }\n}\n")
