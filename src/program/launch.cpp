#include "program/launch.hpp"

#include "platform/system.hpp"

namespace minesweeper {

int runGame(const ProgramInfo& program, int argc, char** argv, const std::function<void(Usage&, Launch&)>& addOwnFlags,
            const std::function<void(const Launch&)>& play) {
    const std::vector<std::string> arguments = programArguments(argc, argv);
    Launch launch{.language = languageAskedFor(arguments), .formats = Formats::OfSystem};
    std::optional<std::string> file;
    const auto start = [&] {
        if (file && launch.deal.difficulty) throw UsageRefusal("error.file_and_difficulty"_text);
        if (file && launch.deal.bbbv) throw UsageRefusal("error.file_and_bbbv"_text);
        if (file) launch.document = readDocument(toPath(*file), Wanted::Mines);
        play(launch);
    };
    return static_cast<int>(runProgram(program, arguments, [&](Usage& usage) {
        addDealFlags(usage, launch.deal);
        addGradeFlag(usage, launch.deal);
        addBbbvFlag(usage, launch.deal);
        addDataFolderFlag(usage, launch.dataFolder);
        addOwnFlags(usage, launch);
        usage.argument("FILE", Usage::Count::Optional, "usage.file"_text,
                       [&](const std::string& name) { file = name; });
        usage.onRun(start);
    }));
}

}  // namespace minesweeper
