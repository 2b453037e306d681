#include <limits>
#include <memory>
#include <vector>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "program/deal_flags.hpp"
#include "store/history.hpp"
#include "store/writer.hpp"

namespace minesweeper {
namespace {

struct DeleteFlags {
    std::vector<GameId> ids;
    std::filesystem::path folder;
};

void checkInHistory(std::optional<Database> database, GameId id) {
    const auto number = static_cast<std::int64_t>(id);
    const std::optional<GameRow> game = database ? gameRows(*database, std::span(&id, 1)).front() : std::nullopt;
    if (!game) refuse("store.no_such_game"_text, number);
    if (game->movedAt) refuse("delete.unfinished"_text, number);
}

// One wrong id may be a slip in all of them, so then none is deleted.
void deleteFromHistory(const DeleteFlags& flags, const Wording& words) {
    inDataFolder(flags.folder, FolderUse::Writing, words, [&](const DataFolder& folder) {
        for (const GameId id : flags.ids) checkInHistory(folder.openToRead(), id);
        Writer(folder).commit([&](Database& database) { deleteGames(database, flags.ids); });
    });
}

}  // namespace

void addDelete(Usage& program) {
    const auto flags = std::make_shared<DeleteFlags>();
    Usage usage = program.command("delete", "delete.about"_text);
    usage.argument("ID", Usage::Count::Many, "export.id"_text, [flags](const std::string& text) {
        flags->ids.push_back(GameId{parseInRange(text, "quantity.id"_text, 0, std::numeric_limits<int>::max())});
    });
    addDataFolderFlag(usage, flags->folder);
    usage.onRun([flags, words = &usage.words()] { deleteFromHistory(*flags, *words); });
}

}  // namespace minesweeper
