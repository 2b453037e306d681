#include "program/launch.hpp"

#include "platform/system.hpp"

namespace minesweeper::program {

int runGame(const ProgramInfo& program, int argc, char** argv,
            const std::function<void(CommandParser&, LaunchOptions&)>& addOwnFlags,
            const std::function<void(const LaunchOptions&)>& play) {
    const std::vector<std::string> arguments = platform::programArguments(argc, argv);
    LaunchOptions launch{.language = languageAskedFor(arguments), .formats = wording::FormatSource::OfSystem};
    std::optional<std::string> file;
    const auto start = [&] {
        if (file && launch.deal.difficulty) throw UsageError("error.file_and_difficulty"_text);
        if (file && launch.deal.bbbv) throw UsageError("error.file_and_bbbv"_text);
        if (file) launch.document = replay::readDocument(platform::toPath(*file), replay::Wanted::Mines);
        play(launch);
    };
    return static_cast<int>(runProgram(program, arguments, [&](CommandParser& parser) {
        addDealFlags(parser, launch.deal);
        addGradeFlag(parser, launch.deal);
        addBbbvFlag(parser, launch.deal);
        addDataFolderFlag(parser, launch.dataFolder);
        addOwnFlags(parser, launch);
        parser.argument("FILE", CommandParser::Count::Optional, "usage.file"_text,
                        [&](const std::string& name) { file = name; });
        parser.onRun(start);
    }));
}

}  // namespace minesweeper::program
