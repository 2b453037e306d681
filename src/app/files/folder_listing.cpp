#include "app/files/folder_listing.hpp"

#include <algorithm>
#include <utility>

#include "app/commands/documents.hpp"
#include "platform/file_dialog.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::app {

FolderListing listFolder(const std::filesystem::path& folder) {
    FolderListing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code unknownKind;
        const std::string name = platform::toText(entry->path().filename());
        const bool isFolder = entry->is_directory(unknownKind);
        const bool isOurs =
            entry->is_regular_file(unknownKind) && (replay::isReadable(entry->path()) || isDataFile(entry->path()));
        if (!name.starts_with('.') && (isFolder || isOurs)) listing.entries.push_back({name, isFolder});
    }
    listing.isUnreadable = static_cast<bool>(error);
    std::ranges::sort(listing.entries, {},
                      [](const FolderEntry& each) { return std::pair(!each.isFolder, lowerCase(each.name)); });
    if (folder.has_relative_path()) listing.entries.insert(listing.entries.begin(), {"..", true});
    return listing;
}

std::filesystem::path typedPath(std::string_view text, const std::filesystem::path& folder) {
    text = trimmed(text);
    const bool isQuoted =
        text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
    if (isQuoted) text = text.substr(1, text.size() - 2);
    if (text == "~") return platform::startingFolders().front();
    if (text.starts_with("~/") || text.starts_with("~\\"))
        return platform::startingFolders().front() / platform::toPath(text.substr(2));
    return folder / platform::toPath(text);
}

std::filesystem::path unusedName(const std::filesystem::path& file) {
    std::filesystem::path name = file;
    std::error_code unreadable;
    for (int number = 2; std::filesystem::exists(name, unreadable); ++number) {
        name = file.parent_path() / platform::toPath(platform::toText(file.stem()) + "-" + std::to_string(number) +
                                                     platform::toText(file.extension()));
    }
    return name;
}

}  // namespace minesweeper::app
