#include "platform/wildcards.hpp"

#include <algorithm>

#include "engine/text.hpp"
#include "platform/system.hpp"

namespace minesweeper::platform {
namespace {

bool hasWildcard(std::string_view text) { return text.find_first_of("*?") != std::string_view::npos; }

bool matchesPattern(std::u32string_view name, std::u32string_view pattern) {
    if (pattern.empty()) return name.empty();
    if (pattern.front() == U'*') {
        return matchesPattern(name, pattern.substr(1)) || (!name.empty() && matchesPattern(name.substr(1), pattern));
    }
    if (name.empty() || (pattern.front() != U'?' && pattern.front() != name.front())) return false;
    return matchesPattern(name.substr(1), pattern.substr(1));
}

/// What `part`, one step of a path, names in `folder`.
std::vector<std::filesystem::path> matchesIn(const std::filesystem::path& folder, const std::filesystem::path& part) {
    std::error_code error;
    std::vector<std::filesystem::path> matches;
    if (!hasWildcard(toText(part))) {
        if (std::filesystem::exists(folder / part, error)) matches.push_back(folder / part);
        return matches;
    }
    const std::u32string pattern = decodeUtf8(lowerCase(toText(part)));
    std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
    for (; entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const std::filesystem::path name = entry->path().filename();
        if (matchesPattern(decodeUtf8(lowerCase(toText(name))), pattern)) matches.push_back(folder / name);
    }
    return matches;
}

}  // namespace

std::vector<std::string> expandWildcards(const std::string& argument) {
    if (argument.starts_with('-') || !hasWildcard(argument)) return {argument};
    const std::filesystem::path pattern = toPath(argument);
    std::vector<std::filesystem::path> found{pattern.root_path()};
    for (const std::filesystem::path& part : pattern.relative_path()) {
        std::vector<std::filesystem::path> deeper;
        for (const std::filesystem::path& folder : found) {
            std::ranges::move(matchesIn(folder, part), std::back_inserter(deeper));
        }
        found = std::move(deeper);
    }
    if (found.empty()) return {argument};

    std::vector<std::string> names;
    names.reserve(found.size());
    for (const std::filesystem::path& path : found) names.push_back(toText(path));
    std::ranges::sort(names);
    return names;
}

}  // namespace minesweeper::platform
