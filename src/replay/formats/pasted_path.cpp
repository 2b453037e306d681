#include "replay/formats/pasted_path.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "engine/message.hpp"
#include "engine/text.hpp"
#include "platform/system.hpp"

namespace minesweeper::replay {
namespace {

constexpr std::size_t longestPastedPath = 16'384;

bool isFileUri(std::string_view line) { return lowerCase(line.substr(0, 6)) == "file:/"; }

bool startsWithDrive(std::string_view name) {
    return name.size() > 2 && name[1] == ':' && hasOnly("/\\", name.substr(2, 1));
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const char* const digits = text.data() + 1;
        if (text.size() >= 3 && text[0] == '%' && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            decoded += static_cast<char>(byte);
            text.remove_prefix(3);
        } else {
            decoded += text.front();
            text.remove_prefix(1);
        }
    }
    return decoded;
}

std::string nameInUri(std::string_view uri) {
    uri.remove_prefix(std::string_view("file:").size());
    if (uri.starts_with("//localhost/")) skipPrefix("//localhost", uri);
    if (uri.starts_with("///")) skipPrefix("//", uri);
    const std::string name = percentDecoded(uri);
    return startsWithDrive(name.substr(1)) ? name.substr(1) : name;
}

std::string_view withoutQuotes(std::string_view line) {
    const bool isQuoted = line.size() > 2 && line.front() == line.back() && hasOnly("\"'", line.substr(0, 1));
    return isQuoted ? line.substr(1, line.size() - 2) : line;
}

/// As a shell writes a name with blanks or brackets in it.
std::string withoutEscapes(std::string_view name) {
    std::string plain;
    while (!name.empty()) {
        if (name.size() > 1) skipPrefix("\\", name);
        plain += name.front();
        name.remove_prefix(1);
    }
    return plain;
}

std::string withHomeSpelledOut(std::string_view name) {
    const std::optional<std::string> home = platform::environmentVariable("HOME");
    if (!home || !name.starts_with("~/")) return std::string(name);
    return *home + std::string(name.substr(1));
}

bool canOnlyBeAPath(std::string_view name) {
    return startsWithDrive(name) || name.starts_with('/') || name.starts_with("~/") || name.starts_with("./") ||
           name.starts_with("../");
}

/// Nothing if the name cannot be one on this system.
std::optional<std::filesystem::path> pathNamed(const std::string& name) {
    if (name.find('\0') != std::string::npos || !isUtf8(name)) return std::nullopt;
    // "-" would stand for standard input.
    return platform::toPath(name == "-" ? "./-" : name);
}

/// Whether there is something by that name. Throws UserError for a device or a pipe, which may never end.
bool isThere(const std::optional<std::filesystem::path>& path) {
    if (!path) return false;
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(*path, error);
    if (std::filesystem::is_other(status))
        throwUserError("error.in_file"_text, platform::toText(*path), "error.not_a_plain_file"_text);
    return std::filesystem::exists(status);
}

std::vector<std::string_view> filledLinesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = trimmed(readLine(text));
        // GNOME's file manager says what it has put on the clipboard.
        const bool isPreamble = line == "x-special/nautilus-clipboard" || line == "copy" || line == "cut";
        if (!line.empty() && !isPreamble) lines.push_back(withoutQuotes(line));
    }
    return lines;
}

}  // namespace

std::optional<std::filesystem::path> parsePastedPath(std::string_view text) {
    if (text.size() > longestPastedPath) return std::nullopt;
    const std::vector<std::string_view> lines = filledLinesOf(text);
    const auto namesAFile = [](std::string_view line) { return isFileUri(line) || canOnlyBeAPath(line); };
    if (lines.size() > 1 && std::ranges::all_of(lines, namesAFile))
        throwUserError("error.several_files"_text, lines.size());
    if (lines.size() != 1) return std::nullopt;

    const std::string_view line = lines.front();
    const std::string name = isFileUri(line) ? nameInUri(line) : withHomeSpelledOut(line);
    for (const std::string& spelling : {name, withoutEscapes(name)}) {
        if (isThere(pathNamed(spelling))) return pathNamed(spelling);
    }
    if (namesAFile(line)) return pathNamed(name);
    return std::nullopt;
}

}  // namespace minesweeper::replay
