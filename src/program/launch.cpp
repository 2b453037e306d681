#include "program/launch.hpp"

#include "platform/system.hpp"

namespace minesweeper::program {

void addDailyFlag(CommandParser& parser, LaunchOptions& launch) {
    parser.flag("--daily", "usage.daily"_text, launch.opensDaily);
}

void addPuzzleFlag(CommandParser& parser, LaunchOptions& launch) {
    parser.option("--puzzle", "L-N", "usage.puzzle"_text, [&launch](const std::string& text) {
        launch.puzzle = coach::parseRung(text);
        if (launch.deal.difficulty || launch.deal.bbbv) throwUserError("error.puzzle_and_board"_text);
    });
}

int runGame(const ProgramInfo& program, int argc, char** argv,
            const std::function<void(CommandParser&, LaunchOptions&)>& addOwnFlags,
            const std::function<void(const LaunchOptions&)>& play) {
    const std::vector<std::string> arguments = platform::programArguments(argc, argv);
    LaunchOptions launch{.language = languageAskedFor(arguments), .formats = wording::FormatSource::OfSystem};
    std::optional<std::string> file;
    const auto start = [&] {
        if (file && launch.deal.difficulty) throw UsageError("error.file_and_difficulty"_text);
        if (file && launch.deal.bbbv) throw UsageError("error.file_and_bbbv"_text);
        if (file && launch.puzzle)
            throw UsageError(makeMessage("error.in_flag"_text, std::string("--puzzle"), "error.puzzle_and_board"_text));
        if (file) launch.document = replay::readDocument(platform::toPath(*file), replay::Wanted::Mines);
        play(launch);
    };
    return static_cast<int>(runProgram(program, arguments, [&](CommandParser& parser) {
        addDealFlags(parser, launch.deal);
        addGradeFlag(parser, launch.deal);
        addBbbvFlag(parser, launch.deal);
        addDailyFlag(parser, launch);
        addPuzzleFlag(parser, launch);
        addDataFolderFlag(parser, launch.dataFolder);
        addOwnFlags(parser, launch);
        parser.argument("FILE", CommandParser::Count::Optional, "usage.file"_text,
                        [&](const std::string& name) { file = name; });
        parser.onRun(start);
    }));
}

}  // namespace minesweeper::program
