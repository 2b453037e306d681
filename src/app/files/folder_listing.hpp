#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper::app {

struct FolderEntry {
    std::string name;
    bool isFolder = false;
};

struct FolderListing {
    std::vector<FolderEntry> entries;  ///< The way up, the folders, and the files that we can read.
    bool isUnreadable = false;
};

/// Lists a folder. Call it on a worker, since a folder can be large or far away.
[[nodiscard]] FolderListing listFolder(const std::filesystem::path& folder);

/// A path as people type or paste it: perhaps in quotes, from `~`, or from `folder`.
[[nodiscard]] std::filesystem::path typedPath(std::string_view text, const std::filesystem::path& folder);

/// `file`, or if that is taken, the first free name with a number before the extension.
[[nodiscard]] std::filesystem::path unusedName(const std::filesystem::path& file);

}  // namespace minesweeper::app
