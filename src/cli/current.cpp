#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "engine/notation/diagram.hpp"
#include "program/deal_flags.hpp"
#include "replay/playthrough.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::cli {
namespace {

struct CurrentFlags {
    std::filesystem::path folder;
    bool json = false;
};

void printCurrent(const CurrentFlags& flags, const wording::Wording& words) {
    const replay::Playthrough played =
        withDataFolder(flags.folder, FolderUse::Reading, words, [](const store::DataFolder& folder) {
            std::optional<store::Database> database = folder.openToRead();
            const std::vector<replay::GameKey> unfinished =
                database ? store::unfinishedGames(*database) : std::vector<replay::GameKey>{};
            if (unfinished.empty()) throwUserError("current.none"_text);
            return replay::Playthrough(
                store::loadGame(*database, store::idOf(*database, unfinished.front()).value_or(replay::GameId{}))
                    .recording());
        });
    const Position& position = played.game().position();
    if (!flags.json) return print(toText(position));
    printJsonLine({{"width", position.grid().width},
                   {"height", position.grid().height},
                   {"mines", position.mineCount()},
                   {"time_ms", played.time().count()},
                   {"assisted", played.isAssisted()},
                   {"position", toText(position)}});
}

}  // namespace

void addCurrent(program::CommandParser& program) {
    const auto flags = std::make_shared<CurrentFlags>();
    program::CommandParser parser = program.command("current", "current.about"_text);
    program::addDataFolderFlag(parser, flags->folder);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { printCurrent(*flags, *words); });
}

}  // namespace minesweeper::cli
