#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "platform/progress_line.hpp"
#include "program/deal_flags.hpp"
#include "store/folder/database_writer.hpp"
#include "store/tables/insights.hpp"
#include "store/tables/progress.hpp"
#include "wording/local_time.hpp"
#include "wording/phrases.hpp"
#include "wording/progress_text.hpp"

namespace minesweeper::cli {
namespace {

struct StatsFlags {
    std::optional<Difficulty> difficulty;
    std::optional<dealing::Rules> rules;
    std::optional<replay::Date> since;
    std::filesystem::path folder;
    bool json = false;
};

/// Where the results cannot be stored, the figures go without those games, after a warning.
void analyseRemainingGames(const store::DataFolder& folder, const wording::Wording& words) {
    std::optional<store::Database> reader = folder.openToRead();
    const int count = reader ? store::countUnanalysed(*reader) : 0;
    if (count == 0) return;
    try {
        store::DatabaseWriter writer(folder);
        writer.open();
        reader = folder.openToRead();  // The schema may have been upgraded just now.
        replay::GameId below = store::maxGameId;
        for (int done = 0; reader;) {
            const std::vector<store::AnalysedGame> games = store::analyseBatch(*reader, below);
            if (games.empty()) return;
            writer.commit([&](store::Database& database) {
                for (const store::AnalysedGame& game : games) store::saveInsight(database, game);
            });
            done += static_cast<int>(games.size());
            platform::reportProgress(std::min(1.0, 1.0 * done / count), fmt::format("{}/{}", done, count));
        }
    } catch (const store::StoreError& error) {
        if (error.kind() == store::StoreError::Kind::Damaged) throw;
        platform::writeTo(platform::Stream::Errors,
                          fmt::format("minesweeper-cli: {}\n", words("stats.not_analysed"_text, error.reason())));
    }
}

Json millisecondsAsJson(std::optional<replay::GameTime> time) { return time ? Json(time->count()) : Json(); }

Json statsAsJson(Difficulty difficulty, const coach::Progress& progress) {
    const coach::Bests bests = coach::bestsOf(progress);
    const auto timeOf = [](const std::optional<coach::TimedWin>& win) {
        return win ? Json(win->time.count()) : Json();
    };
    const auto speedOf = [](const std::optional<coach::TimedWin>& win) {
        return win ? Json(win->bbbvPerSecond()) : Json();
    };
    Json json{{"width", difficulty.grid.width},
              {"height", difficulty.grid.height},
              {"mines", difficulty.mines},
              {"games", progress.games},
              {"wins", progress.wins},
              {"streak", progress.streak},
              {"longest_streak", progress.longestStreak},
              {"best_ms", timeOf(bests.time)},
              {"best_flagless_ms", timeOf(bests.flaglessTime)},
              {"best_bbbv_per_second", speedOf(bests.speed)},
              {"best_flagless_bbbv_per_second", speedOf(bests.flaglessSpeed)},
              {"best_efficiency", bests.efficiency ? Json(bests.efficiency->efficiency()) : Json()}};
    json["best_ms_by_bbbv"] = Json::object();
    for (const coach::TimedWin& win : bests.byBbbv)
        json["best_ms_by_bbbv"][std::to_string(win.bbbv)] = win.time.count();
    for (const coach::Average& average : bests.averages)
        json[fmt::format("ao{}_ms", average.count)] = millisecondsAsJson(average.current);

    Json seconds = Json::object();
    Json paces = Json::object();
    for (const Named<coach::Pattern>& pattern : coach::patternNames) {
        const coach::TimeSpent spent = progress.spent[pattern.value];
        if (spent.moves == 0) continue;
        seconds[pattern.name] = spent.seconds() / progress.analysedGames;
        paces[pattern.name] = spent.secondsPerMove();
    }
    json["seconds_by_pattern"] = seconds;
    json["seconds_a_move"] = paces;
    const std::optional<coach::SlowPattern> slow = coach::slowPatternOf(progress);
    json["slowest_pattern"] = slow ? Json(named(coach::patternNames, slow->pattern).name) : Json();
    json["losses_by_cause"] = Json::object();
    for (const auto& [cause, count] : progress.losses)
        json["losses_by_cause"][named(coach::lossCauseNames, cause).name] = count;
    return json;
}

std::string statsAsText(Difficulty difficulty, const coach::Progress& progress, const wording::Wording& words) {
    std::string text = words(wording::nameOf(difficulty)) + '\n';
    const auto addLine = [&](const Message& label, const Message& value, const Message& note) {
        text += fmt::format("  {:<22}{:>10}  {}", words(label), words(value), words(note));
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    };
    for (const wording::HeadlineFigure& figure : wording::headlineFigures(progress, coach::bestsOf(progress)))
        addLine(figure.label, figure.value, figure.note);
    text += "  " + words(wording::streakText(progress)) + '\n';

    if (progress.analysedGames > 0) text += '\n' + words("progress.time_goes"_text) + '\n';
    for (const Named<coach::Pattern>& pattern : coach::patternNames) {
        const coach::TimeSpent spent = progress.spent[pattern.value];
        if (spent.moves == 0) continue;
        addLine(pattern.label,
                makeMessage("unit.seconds"_text, wording::decimalText(spent.seconds() / progress.analysedGames, 1)),
                makeMessage("stats.a_move"_text, wording::decimalText(spent.secondsPerMove())));
    }
    if (const std::optional<coach::SlowPattern> slow = coach::slowPatternOf(progress))
        text += "  " + words(wording::slowPatternSentence(*slow)) + '\n';

    if (!progress.losses.empty()) text += '\n' + words("progress.how_lost"_text) + '\n';
    for (const auto& [cause, count] : progress.losses) addLine(named(coach::lossCauseNames, cause).label, count, {});
    return text;
}

void printStats(const StatsFlags& flags, const wording::Wording& words) {
    withDataFolder(flags.folder, FolderUse::Writing, words, [&](const store::DataFolder& folder) {
        analyseRemainingGames(folder, words);
        std::optional<store::Database> database = folder.openToRead();
        std::optional<Difficulty> size = flags.difficulty;
        if (!size && database) size = store::sizeLastPlayed(*database);
        const store::ProgressFilter filter{size.value_or(easy), flags.rules, flags.since};
        const coach::Progress progress = database ? store::progressOf(*database, filter) : coach::Progress{};
        if (flags.json) {
            printJsonLine(statsAsJson(filter.difficulty, progress));
        } else {
            print(statsAsText(filter.difficulty, progress, words));
        }
    });
}

}  // namespace

void addStats(program::CommandParser& program) {
    const auto flags = std::make_shared<StatsFlags>();
    program::CommandParser parser = program.command("stats", "stats.about"_text);
    parser.option("--difficulty", "D", "stats.difficulty"_text,
                  [flags](const std::string& text) { flags->difficulty = parseDifficulty(text); });
    parser.option("--rules", "R", makeMessage("stats.rules"_text, listOfNames(dealing::rulesNames)),
                  [flags](const std::string& text) { flags->rules = parseName(dealing::rulesNames, text); });
    parser.option("--since", "DATE", "stats.since"_text,
                  [flags](const std::string& text) { flags->since = wording::parseStartOfDay(text); });
    program::addDataFolderFlag(parser, flags->folder);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { printStats(*flags, *words); });
}

}  // namespace minesweeper::cli
