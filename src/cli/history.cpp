#include "store/tables/history.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "cli/with_data_folder.hpp"
#include "program/deal_flags.hpp"
#include "replay/formats/dates.hpp"
#include "replay/standing.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::cli {
namespace {

struct HistoryFlags {
    std::filesystem::path folder;
    bool csv = false;
    bool json = false;
};

Json pastGameAsJson(const replay::GameRow& game) {
    const replay::Summary summary = game.summary.value_or(replay::Summary{.status = Status::Playing});
    Json json{{"id", static_cast<std::int64_t>(game.id)},
              {"date", game.facts.date ? Json(replay::toIsoTimestamp(*game.facts.date)) : Json()},
              {"rules", named(dealing::rulesNames, game.facts.rules).name},
              {"assisted", game.assisted},
              {"result", named(replay::resultNames, summary.status).name},
              {"origin", named(replay::originNames, game.origin).name}};
    json.update(gameFiguresAsJson(game.facts, summary, game.zini));
    json["standing"] = named(replay::standingNames, replay::standingOf(game)).name;
    return json;
}

/// A spreadsheet runs a text that starts like a formula, even in quotes, so such a one gets an apostrophe.
std::string csvField(const Json& value) {
    if (!value.is_string()) return value.is_null() ? "" : value.dump();
    std::string field = value.get<std::string>();
    const std::string plain = normaliseInput(field);
    if (!plain.empty() && std::string_view("=+-@").find(plain.front()) != std::string_view::npos)
        field.insert(0, 1, '\'');
    if (field.find_first_of(",;\"") == std::string::npos) return field;
    std::string quoted(1, '"');
    for (const char each : field) quoted.append(each == '"' ? 2 : 1, each);
    return quoted + '"';
}

enum class CsvPart { Keys, Values };

std::string csvLine(const Json& game, CsvPart part) {
    std::string line;
    for (const auto& item : game.items()) line += (part == CsvPart::Keys ? item.key() : csvField(item.value())) + ',';
    line.back() = '\n';
    return line;
}

std::string pastGameAsText(const replay::GameRow& game, const wording::Wording& words) {
    const replay::Summary summary = game.summary.value_or(replay::Summary{});
    const TextKey result = wording::resultLabel(summary.status);
    const std::string line =
        fmt::format("{:>6}  {:<16}  {:<12} {:<12} {:<14} {:>11} {:>6} 3BV/s  {}", static_cast<std::int64_t>(game.id),
                    words(wording::dateText(game.facts)), toText(game.facts.difficulty), words(wording::kindOf(game)),
                    game.assisted ? words("history.assisted"_text, result) : words(result),
                    words(wording::secondsText(summary.time)), words(wording::decimalText(summary.bbbvPerSecond())),
                    printable(game.facts.player));
    return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

void printHistory(const HistoryFlags& flags, const wording::Wording& words) {
    if (flags.csv && flags.json) throw program::UsageError("history.one_form"_text);
    withDataFolder(flags.folder, FolderUse::Reading, words, [&](const store::DataFolder& folder) {
        std::optional<store::Database> database = folder.openToRead();
        if (flags.csv) print(csvLine(pastGameAsJson({.facts = {easy}}), CsvPart::Keys));
        if (!database) return;
        for (store::Statement games = store::queryPastGames(*database); games.next();) {
            const replay::GameRow game = store::readGameRow(games);
            if (flags.json) {
                printJsonLine(pastGameAsJson(game));
            } else {
                print(flags.csv ? csvLine(pastGameAsJson(game), CsvPart::Values) : pastGameAsText(game, words));
            }
        }
    });
}

}  // namespace

void addHistory(program::CommandParser& program) {
    const auto flags = std::make_shared<HistoryFlags>();
    program::CommandParser parser = program.command("history", "history.about"_text);
    program::addDataFolderFlag(parser, flags->folder);
    parser.flag("--csv", "history.csv"_text, flags->csv);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { printHistory(*flags, *words); });
}

}  // namespace minesweeper::cli
