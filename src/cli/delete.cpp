#include <limits>
#include <memory>
#include <vector>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "program/deal_flags.hpp"
#include "store/folder/database_writer.hpp"
#include "store/tables/history.hpp"

namespace minesweeper {
namespace {

struct DeleteFlags {
    std::vector<GameId> ids;
    std::filesystem::path folder;
};

void checkInHistory(std::optional<Database> database, GameId id) {
    const auto number = static_cast<std::int64_t>(id);
    const std::optional<GameRow> game = database ? gameRows(*database, std::span(&id, 1)).front() : std::nullopt;
    if (!game) throwUserError("store.no_such_game"_text, number);
    if (game->movedAt) throwUserError("delete.unfinished"_text, number);
}

// One wrong id may be a slip in all of them, so then none is deleted.
void deleteFromHistory(const DeleteFlags& flags, const Wording& words) {
    withDataFolder(flags.folder, FolderUse::Writing, words, [&](const DataFolder& folder) {
        for (const GameId id : flags.ids) checkInHistory(folder.openToRead(), id);
        DatabaseWriter(folder).commit([&](Database& database) { deleteGames(database, flags.ids); });
    });
}

}  // namespace

void addDelete(CommandParser& program) {
    const auto flags = std::make_shared<DeleteFlags>();
    CommandParser parser = program.command("delete", "delete.about"_text);
    parser.argument("ID", CommandParser::Count::Many, "export.id"_text, [flags](const std::string& text) {
        flags->ids.push_back(GameId{parseInRange(text, "quantity.id"_text, 0, std::numeric_limits<int>::max())});
    });
    addDataFolderFlag(parser, flags->folder);
    parser.onRun([flags, words = &parser.words()] { deleteFromHistory(*flags, *words); });
}

}  // namespace minesweeper
