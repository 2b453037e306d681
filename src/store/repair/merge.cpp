#include "store/repair/merge.hpp"

#include <memory>

#include "platform/shown_name.hpp"
#include "store/import/import_game.hpp"

namespace minesweeper::store {
namespace {

/// Takes out again those that were there already under another key, because one side had them from a replay file.
void dropCopies(Database& database, SalvageCounts& counts) {
    if (!database.integer("SELECT 1 FROM games WHERE origin IN ('imported', 'own-import')")) return;
    for (const replay::GameId id : counts.addedIds) {
        if (!hasCopyFromReplay(database, id)) continue;
        database.run("DELETE FROM games WHERE id = ?", static_cast<std::int64_t>(id));
        --counts.added;
        ++counts.alreadyThere;
    }
}

}  // namespace

std::optional<SalvageCounts> mergeFile(const DataFolder& folder, const Commit& commit,
                                       const std::filesystem::path& file, MergedSettings settings,
                                       std::optional<replay::GameKey> released) {
    const auto rows = withErrorLocation("error.in_file"_text, platform::shownNameOf(file), [&] {
        if (folder.isOwnFile(file)) throwUserError("store.in_use_here"_text);
        return std::make_shared<FoundRows>(file);
    });
    if (rows->isEmpty()) return std::nullopt;

    const Merging merging{folder.lockFile(), settings == MergedSettings::All, released};
    const auto counts = std::make_shared<SalvageCounts>();
    commit([rows, merging, counts](Database& database) {
        *counts = salvageInto(database, *rows, merging);
        dropCopies(database, *counts);
    });
    return *counts;
}

}  // namespace minesweeper::store
