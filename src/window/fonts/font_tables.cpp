#include "window/fonts/font_tables.hpp"

#include <algorithm>
#include <map>

namespace minesweeper::window {
namespace {

using FontTables = std::map<std::string_view, std::string_view>;

/// The result is shorter than `size`, or empty, if the bytes end first.
std::string_view sliceOf(std::string_view bytes, std::size_t offset, std::size_t size) {
    return bytes.substr(std::min(offset, bytes.size()), size);
}

std::size_t bigEndianAt(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::size_t number = 0;
    for (const char byte : sliceOf(bytes, offset, size)) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

/// Lists a face's tables by their tags. There are none if the face is missing or the file is cut short.
FontTables tablesOf(std::string_view file, std::size_t face) {
    using namespace std::string_view_literals;
    const bool isCollection = file.starts_with("ttcf");
    const std::size_t faceCount = isCollection ? bigEndianAt(file, 8, 4) : 1;
    const std::size_t start = isCollection ? bigEndianAt(file, 12 + 4 * face, 4) : 0;
    const std::string_view kind = sliceOf(file, start, 4);
    if (face >= faceCount || (kind != "\0\1\0\0"sv && kind != "OTTO" && kind != "true")) return {};

    FontTables tables;
    const std::size_t tableCount = bigEndianAt(file, start + 4, 2);
    for (std::size_t index = 0; index < tableCount; ++index) {
        const std::string_view record = sliceOf(file, start + 12 + 16 * index, 16);
        const std::size_t size = bigEndianAt(record, 12, 4);
        const std::string_view table = sliceOf(file, bigEndianAt(record, 8, 4), size);
        if (record.size() < 16 || table.size() < size) return {};
        if (!table.empty()) tables.emplace(record.substr(0, 4), table);
    }
    return tables;
}

/// ImGui takes the last of the maps from Unicode to glyphs, and knows only some of their formats.
bool hasReadableMap(std::string_view maps) {
    constexpr std::size_t unicodePlatform = 0;
    constexpr std::size_t windowsPlatform = 3;
    bool isReadable = false;
    const std::size_t mapCount = bigEndianAt(maps, 2, 2);
    for (std::size_t index = 0; index < mapCount; ++index) {
        const std::string_view record = sliceOf(maps, 4 + 8 * index, 8);
        const std::size_t platform = bigEndianAt(record, 0, 2);
        const std::size_t encoding = bigEndianAt(record, 2, 2);
        const bool isWindowsUnicode = platform == windowsPlatform && (encoding == 1 || encoding == 10);
        if (platform != unicodePlatform && !isWindowsUnicode) continue;
        const std::size_t format = bigEndianAt(maps, bigEndianAt(record, 4, 4), 2);
        isReadable = format == 4 || format == 6 || format == 12 || format == 13;
    }
    return isReadable;
}

}  // namespace

bool imGuiCanRead(std::string_view file, int face) {
    const FontTables tables = tablesOf(file, static_cast<std::size_t>(face));
    const bool hasOutlines = tables.contains("glyf") ? tables.contains("loca") : tables.contains("CFF ");
    const bool hasMetrics = tables.contains("head") && tables.contains("hhea") && tables.contains("hmtx");
    return hasOutlines && hasMetrics && tables.contains("cmap") && hasReadableMap(tables.at("cmap"));
}

}  // namespace minesweeper::window
