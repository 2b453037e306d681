#include "window/made_fonts.hpp"

#include <initializer_list>
#include <map>

namespace minesweeper {
namespace {

std::string shorts(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) bytes += {static_cast<char>(number >> 8), static_cast<char>(number)};
    return bytes;
}

std::string longOf(std::size_t number) { return shorts({static_cast<int>(number >> 16), static_cast<int>(number)}); }

/// One map, of format 12, that gives glyph 2 to the space and glyph 1 to each other character.
std::string characterMapOf(const std::u16string& characters) {
    std::string table = shorts({0, 1, 3, 10}) + longOf(12);
    table += shorts({12, 0}) + longOf(16 + 12 * characters.size()) + longOf(0) + longOf(characters.size());
    for (const char16_t character : characters)
        table += longOf(character) + longOf(character) + longOf(character == u' ' ? 2 : 1);
    return table;
}

std::string nameTableOf(const std::string& family) {
    std::string wide;
    for (const char letter : family + "Regular") wide += shorts({letter});
    const int length = 2 * static_cast<int>(family.size());
    return shorts({0, 2, 30}) + shorts({3, 1, 0x409, 1, length, 0}) + shorts({3, 1, 0x409, 2, 14, length}) + wide;
}

/// Three empty glyphs.
std::string cff2Table() {
    using namespace std::string_literals;
    const std::string header = "\2\0\5\0\5"s;
    const std::string offsets = "\x99\x11\xA2\x0C\x24"s;  // The glyphs are at 14, and the dictionaries at 23.
    const std::string subroutines = longOf(0);
    const std::string glyphs = longOf(3) + "\1\1\1\1\1";
    const std::string dictionaries = longOf(1) + "\1\1\4\x8B\x8B\x12";
    return header + offsets + subroutines + glyphs + dictionaries;
}

std::map<std::string, std::string> tablesFor(const MadeFace& face) {
    std::map<std::string, std::string> tables{
        {"cmap", characterMapOf(face.characters)},
        {"head", shorts({1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000}) + std::string(16, '\0') +
                     shorts({0, 0, 500, 700, 0, 8, 2, 0, 0})},
        {"hhea", shorts({1, 0, 800, -200, 0, 1000, 0, 0, 500, 1, 0, 0, 0, 0, 0, 0, 0, 3})},
        {"hmtx", shorts({250, 0, face.advance, 0, 270, 0})},
        {"maxp", shorts({1, 0, 3, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0})},
        {"name", nameTableOf(face.family)}};
    if (face.outlines == MadeFace::Outlines::Cff2) {
        tables["CFF2"] = cff2Table();
        return tables;
    }
    tables["glyf"] =
        shorts({1, 0, 0, 500, 700, 3, 0}) + "\1\1\1\1" + shorts({0, 0, 500, 0}) + shorts({0, 700, 0, -700});
    const int end = static_cast<int>(tables["glyf"].size() / 2);
    tables["loca"] = shorts({0, 0, end, end});
    return tables;
}

void appendFace(std::string& file, const MadeFace& face) {
    const std::map<std::string, std::string> tables = tablesFor(face);
    file += face.outlines == MadeFace::Outlines::Cff2 ? "OTTO" : shorts({1, 0});
    file += shorts({static_cast<int>(tables.size()), 0, 0, 0});
    const std::size_t start = file.size() + 16 * tables.size();
    std::string contents;
    for (const auto& [tag, table] : tables) {
        contents.resize((contents.size() + 3) / 4 * 4);
        file += tag + longOf(0) + longOf(start + contents.size()) + longOf(table.size());
        contents += table;
    }
    file += contents;
}

}  // namespace

std::string fontFileOf(const std::vector<MadeFace>& faces) {
    std::string file;
    const bool isCollection = faces.size() > 1;
    if (isCollection) file = "ttcf" + shorts({1, 0}) + longOf(faces.size()) + std::string(4 * faces.size(), '\0');
    for (std::size_t index = 0; index < faces.size(); ++index) {
        if (isCollection) file.replace(12 + 4 * index, 4, longOf(file.size()));
        appendFace(file, faces[index]);
    }
    return file;
}

}  // namespace minesweeper
