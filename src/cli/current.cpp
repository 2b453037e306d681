#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "engine/notation/diagram.hpp"
#include "program/deal_flags.hpp"
#include "replay/playthrough.hpp"
#include "store/tables/games.hpp"

namespace minesweeper {
namespace {

struct CurrentFlags {
    std::filesystem::path folder;
    bool json = false;
};

void printCurrent(const CurrentFlags& flags, const Wording& words) {
    const Playthrough played = withDataFolder(flags.folder, FolderUse::Reading, words, [](const DataFolder& folder) {
        std::optional<Database> database = folder.openToRead();
        const std::vector<GameKey> unfinished = database ? unfinishedGames(*database) : std::vector<GameKey>{};
        if (unfinished.empty()) throwUserError("current.none"_text);
        return Playthrough(loadGame(*database, idOf(*database, unfinished.front()).value_or(GameId{})).recording());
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

void addCurrent(CommandParser& program) {
    const auto flags = std::make_shared<CurrentFlags>();
    CommandParser parser = program.command("current", "current.about"_text);
    addDataFolderFlag(parser, flags->folder);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { printCurrent(*flags, *words); });
}

}  // namespace minesweeper
