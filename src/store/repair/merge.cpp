#include "store/repair/merge.hpp"

#include <memory>

#include "platform/shown_name.hpp"

namespace minesweeper::store {

std::optional<SalvageCounts> mergeFile(const DataFolder& folder, const Commit& commit,
                                       const std::filesystem::path& file, MergedSettings settings) {
    const auto rows = withErrorLocation("error.in_file"_text, platform::shownNameOf(file), [&] {
        if (folder.isOwnFile(file)) throwUserError("store.in_use_here"_text);
        return std::make_shared<FoundRows>(file);
    });
    if (rows->isEmpty()) return std::nullopt;

    const SalvageOptions options{
        .addsSettings = settings == MergedSettings::All, .mergesLists = true, .lockFile = folder.lockFile()};
    const auto counts = std::make_shared<SalvageCounts>();
    commit([rows, options, counts](Database& database) { *counts = salvageInto(database, *rows, options); });
    return *counts;
}

}  // namespace minesweeper::store
