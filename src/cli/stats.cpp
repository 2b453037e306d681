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

namespace minesweeper {
namespace {

struct StatsFlags {
    std::optional<Difficulty> difficulty;
    std::optional<Rules> rules;
    std::optional<Date> since;
    std::filesystem::path folder;
    bool json = false;
};

/// Where the results cannot be stored, the figures go without those games, after a warning.
void analyseRemainingGames(const DataFolder& folder, const Wording& words) {
    std::optional<Database> reader = folder.openToRead();
    const int count = reader ? countUnanalysed(*reader) : 0;
    if (count == 0) return;
    try {
        DatabaseWriter writer(folder);
        writer.open();
        reader = folder.openToRead();  // The schema may have been upgraded just now.
        GameId below = maxGameId;
        for (int done = 0; reader;) {
            const std::vector<AnalysedGame> games = analyseBatch(*reader, below);
            if (games.empty()) return;
            writer.commit([&](Database& database) {
                for (const AnalysedGame& game : games) saveInsight(database, game);
            });
            done += static_cast<int>(games.size());
            reportProgress(std::min(1.0, 1.0 * done / count), fmt::format("{}/{}", done, count));
        }
    } catch (const StoreError& error) {
        if (error.kind() == StoreError::Kind::Damaged) throw;
        writeTo(Stream::Errors, fmt::format("minesweeper-cli: {}\n", words("stats.not_analysed"_text, error.reason())));
    }
}

Json millisecondsAsJson(std::optional<GameTime> time) { return time ? Json(time->count()) : Json(); }

Json statsAsJson(Difficulty difficulty, const Progress& progress) {
    const Bests bests = bestsOf(progress);
    const auto timeOf = [](const std::optional<TimedWin>& win) { return win ? Json(win->time.count()) : Json(); };
    const auto speedOf = [](const std::optional<TimedWin>& win) { return win ? Json(win->bbbvPerSecond()) : Json(); };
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
              {"best_flagless_bbbv_per_second", speedOf(bests.flaglessSpeed)}};
    for (const Average& average : bests.averages)
        json[fmt::format("ao{}_ms", average.count)] = millisecondsAsJson(average.current);

    Json seconds = Json::object();
    Json paces = Json::object();
    for (const Named<Pattern>& pattern : patternNames) {
        const TimeSpent spent = progress.spent[pattern.value];
        if (spent.moves == 0) continue;
        seconds[pattern.name] = spent.seconds() / progress.analysedGames;
        paces[pattern.name] = spent.secondsPerMove();
    }
    json["seconds_by_pattern"] = seconds;
    json["seconds_a_move"] = paces;
    const std::optional<SlowPattern> slow = slowPatternOf(progress);
    json["slowest_pattern"] = slow ? Json(named(patternNames, slow->pattern).name) : Json();
    json["losses_by_cause"] = Json::object();
    for (const auto& [cause, count] : progress.losses)
        json["losses_by_cause"][named(lossCauseNames, cause).name] = count;
    return json;
}

std::string statsAsText(Difficulty difficulty, const Progress& progress, const Wording& words) {
    std::string text = words(nameOf(difficulty)) + '\n';
    const auto addLine = [&](const Message& label, const Message& value, const Message& note) {
        text += fmt::format("  {:<22}{:>10}  {}", words(label), words(value), words(note));
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    };
    for (const HeadlineFigure& figure : headlineFigures(progress, bestsOf(progress)))
        addLine(figure.label, figure.value, figure.note);
    text += "  " + words(streakText(progress)) + '\n';

    if (progress.analysedGames > 0) text += '\n' + words("progress.time_goes"_text) + '\n';
    for (const Named<Pattern>& pattern : patternNames) {
        const TimeSpent spent = progress.spent[pattern.value];
        if (spent.moves == 0) continue;
        addLine(pattern.label,
                makeMessage("unit.seconds"_text, decimalText(spent.seconds() / progress.analysedGames, 1)),
                makeMessage("stats.a_move"_text, decimalText(spent.secondsPerMove())));
    }
    if (const std::optional<SlowPattern> slow = slowPatternOf(progress))
        text += "  " + words(slowPatternSentence(*slow)) + '\n';

    if (!progress.losses.empty()) text += '\n' + words("progress.how_lost"_text) + '\n';
    for (const auto& [cause, count] : progress.losses) addLine(named(lossCauseNames, cause).label, count, {});
    return text;
}

void printStats(const StatsFlags& flags, const Wording& words) {
    withDataFolder(flags.folder, FolderUse::Writing, words, [&](const DataFolder& folder) {
        analyseRemainingGames(folder, words);
        std::optional<Database> database = folder.openToRead();
        std::optional<Difficulty> size = flags.difficulty;
        if (!size && database) size = sizeLastPlayed(*database);
        const ProgressFilter filter{size.value_or(easy), flags.rules, flags.since};
        const Progress progress = database ? progressOf(*database, filter) : Progress{};
        if (flags.json) {
            printJsonLine(statsAsJson(filter.difficulty, progress));
        } else {
            print(statsAsText(filter.difficulty, progress, words));
        }
    });
}

}  // namespace

void addStats(CommandParser& program) {
    const auto flags = std::make_shared<StatsFlags>();
    CommandParser parser = program.command("stats", "stats.about"_text);
    parser.option("--difficulty", "D", "stats.difficulty"_text,
                  [flags](const std::string& text) { flags->difficulty = parseDifficulty(text); });
    parser.option("--rules", "R", makeMessage("stats.rules"_text, listOfNames(rulesNames)),
                  [flags](const std::string& text) { flags->rules = parseName(rulesNames, text); });
    parser.option("--since", "DATE", "stats.since"_text,
                  [flags](const std::string& text) { flags->since = parseStartOfDay(text); });
    addDataFolderFlag(parser, flags->folder);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { printStats(*flags, *words); });
}

}  // namespace minesweeper
