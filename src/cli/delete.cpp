#include <limits>
#include <memory>
#include <vector>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "program/deal_flags.hpp"
#include "store/folder/database_writer.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/history.hpp"

namespace minesweeper::cli {
namespace {

struct DeleteFlags {
    std::vector<replay::GameId> ids;
    std::filesystem::path folder;
};

void checkInHistory(std::optional<store::Database> database, replay::GameId id) {
    const auto number = static_cast<std::int64_t>(id);
    const std::optional<replay::GameRow> game =
        database ? store::gameRows(*database, std::span(&id, 1)).front() : std::nullopt;
    if (!game) throwUserError("store.no_such_game"_text, number);
    if (game->movedAt) throwUserError("delete.unfinished"_text, number);
}

// One wrong id may be a slip in all of them, so then none is deleted.
void deleteFromHistory(const DeleteFlags& flags, const wording::Wording& words) {
    withDataFolder(flags.folder, FolderUse::Writing, words, [&](const store::DataFolder& folder) {
        for (const replay::GameId id : flags.ids) checkInHistory(folder.openToRead(), id);
        store::DatabaseWriter(folder).commit(
            [&](store::Database& database) { store::deleteGames(database, flags.ids); });
    });
}

}  // namespace

void addDelete(program::CommandParser& program) {
    const auto flags = std::make_shared<DeleteFlags>();
    program::CommandParser parser = program.command("delete", "delete.about"_text);
    parser.argument("ID", program::CommandParser::Count::Many, "export.id"_text, [flags](const std::string& text) {
        flags->ids.push_back(
            replay::GameId{parseInRange(text, "quantity.id"_text, 0, std::numeric_limits<int>::max())});
    });
    program::addDataFolderFlag(parser, flags->folder);
    parser.onRun([flags, words = &parser.words()] { deleteFromHistory(*flags, *words); });
}

}  // namespace minesweeper::cli
