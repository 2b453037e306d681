#include <limits>
#include <memory>

#include "cli/commands.hpp"
#include "cli/with_data_folder.hpp"
#include "program/deal_flags.hpp"
#include "replay/formats/files.hpp"
#include "store/folder/database_writer.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::cli {
namespace {

struct ExportFlags {
    int id = 0;
    std::filesystem::path out;
    std::filesystem::path folder;
};

/// Makes a left game go on as a known board. In a folder that cannot be written, no game can go on anyway.
void noteExport(const store::DataFolder& folder, replay::GameKey key) {
    try {
        store::DatabaseWriter(folder).commit([key](store::Database& database) { store::noteMinesSeen(database, key); });
    } catch (const store::StoreError& error) {
        if (error.reason().key() != "store.read_only"_text) throw;
    }
}

void exportGame(const ExportFlags& flags, const wording::Wording& words) {
    const store::StoredGame game =
        withDataFolder(flags.folder, FolderUse::Reading, words, [&](const store::DataFolder& folder) {
            std::optional<store::Database> database = folder.openToRead();
            if (!database) throwUserError("store.no_such_game"_text, flags.id);
            return store::loadGame(*database, replay::GameId{flags.id});
        });
    // That would show the mines of a game that can still set a record.
    if (!game.row.summary) throwUserError("export.unfinished"_text, flags.id);
    replay::writeDocument(flags.out, game.recording());
    if (!game.row.leftAt || game.row.hasEnded() || game.row.areMinesSeen) return;
    withDataFolder(flags.folder, FolderUse::Writing, words,
                   [&](const store::DataFolder& folder) { noteExport(folder, game.row.key); });
}

}  // namespace

void addExport(program::CommandParser& program) {
    const auto flags = std::make_shared<ExportFlags>();
    program::CommandParser parser = program.command("export", "export.command"_text);
    parser.argument("ID", program::CommandParser::Count::One, "export.id"_text, [flags](const std::string& text) {
        flags->id = parseInRange(text, "quantity.id"_text, 0, std::numeric_limits<int>::max());
    });
    parser.argument("OUT", program::CommandParser::Count::One, "convert.out"_text,
                    [flags](const std::string& text) { flags->out = platform::toPath(text); });
    program::addDataFolderFlag(parser, flags->folder);
    parser.onRun([flags, words = &parser.words()] { exportGame(*flags, *words); });
}

}  // namespace minesweeper::cli
