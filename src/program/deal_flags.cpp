#include "program/deal_flags.hpp"

#include <limits>

#include "platform/system.hpp"

namespace minesweeper::program {
namespace {

Seed parseSeed(std::string_view text) {
    const std::optional<std::uint64_t> number = parseWholeNumber(normaliseInput(text));
    if (!number) {
        throwUserError("error.out_of_range"_text, "quantity.seed"_text, 0, std::numeric_limits<std::uint64_t>::max(),
                       excerpt(text));
    }
    return Seed{*number};
}

}  // namespace

void addDealFlags(CommandParser& parser, DealFlags& flags) {
    parser.option("--difficulty", "D", makeMessage("usage.difficulty"_text, listOfNames(presets)),
                  [&](const std::string& text) { flags.difficulty = parseDifficulty(text); });
    parser.option("--rules", "R", makeMessage("usage.rules"_text, listOfNames(dealing::rulesNames)),
                  [&](const std::string& text) { flags.rules = parseName(dealing::rulesNames, text); });
    parser.option("--first-click", "F", "usage.first_click"_text,
                  [&](const std::string& text) { flags.firstClick = parseName(dealing::firstClickNames, text); });
    parser.option("--seed", "N", "usage.seed"_text, [&](const std::string& text) { flags.seed = parseSeed(text); });
}

void addGradeFlag(CommandParser& parser, DealFlags& flags) {
    parser.option("--grade", "G", makeMessage("grade.flag"_text, listOfNames(dealing::gradeNames)),
                  [&](const std::string& text) {
                      flags.grade = parseName(dealing::gradeNames, text);
                      if (flags.rules && !dealing::isNoGuess(*flags.rules)) throwUserError("grade.needs_no_guess"_text);
                      flags.rules = flags.rules.value_or(dealing::Rules::NoGuess);
                  });
}

void addBbbvFlag(CommandParser& parser, DealFlags& flags) {
    parser.option("--bbbv", "MIN-MAX", "usage.bbbv"_text, [&](const std::string& text) {
        flags.bbbv = parseBbbvRange(text);
        if (flags.difficulty) checkReachable(*flags.bbbv, *flags.difficulty);
    });
}

void addDataFolderFlag(CommandParser& parser, std::filesystem::path& folder) {
    folder = platform::defaultDataFolder();
    parser.option("--data-dir", "DIR", "usage.data_dir"_text, [&](const std::string& text) {
        if (text.empty()) throwUserError("error.empty_folder_name"_text);
        folder = platform::toPath(text);
    });
}

}  // namespace minesweeper::program
