#include "store/samples.hpp"

#include <fmt/format.h>

#include "dealing/random_deal.hpp"
#include "replay/playthrough.hpp"
#include "store/tables/log_codec.hpp"

namespace minesweeper {
namespace {

GameRow sampleRow(const Recording& recording, int number) {
    return {.key = gameKeyFrom(Random(Seed{7}, number).next()), .facts = recording.facts};
}

const Layout& sampleLayout(const Recording& recording) { return *std::get<Deal>(recording.log.front().event).layout; }

}  // namespace

std::optional<RepairReport> TestFolder::repair() const {
    std::shared_mutex readers;
    return repairIfDamaged(data(), RepairCause::Corruption, readers);
}

std::filesystem::path releasedFile(std::string_view name) { return projectFolder() / "tests/store/released" / name; }

std::string releasedDatabase(int version) {
    return contentsOf(releasedFile(version == 1 ? "data/minesweeper.db" : "version-2/minesweeper.db"));
}

std::vector<std::string> rowsFrom(Database& database, const std::string& table, const std::string& columns) {
    const auto count = columns == "*" ? database.integer("SELECT count(*) FROM pragma_table_info(?)", table).value()
                                      : std::ranges::count(columns, ',') + 1;
    std::vector<std::string> rows;
    for (Statement row = database.query(fmt::format("SELECT {} FROM {} ORDER BY 1", columns, table)); row.next();) {
        std::string& text = rows.emplace_back(row.bytes());
        for (int column = 1; column < count; ++column) text += '|' + std::string(row.bytes());
    }
    return rows;
}

Recording wanderingGame(int number, int pointerSteps) {
    const Seed seed{static_cast<std::uint64_t>(number)};
    const Cell start = beginner.grid.centre();
    const auto layout =
        std::make_shared<const Layout>(dealRandom({.difficulty = beginner, .start = start, .seed = seed}));
    Recording recording{.facts = {.difficulty = beginner,
                                  .date = Date(std::chrono::days(20'000) + std::chrono::minutes(number)),
                                  .player = fmt::format("<player {:03}>", number)},
                        .log = {{GameTime(), Deal{layout}}, {GameTime(), Move{MoveKind::Reveal, start}}}};
    Random random(seed);
    GameTime time{};
    for (int step = 0; step < pointerSteps; ++step) {
        time += GameTime(random.below(60));
        recording.log.push_back({time, PointerEvent{MouseAction::Move, {random.below(144), random.below(144)}}});
    }
    recording.log.push_back({time, Move{MoveKind::Reveal, layout->mines().front()}});
    return recording;
}

GameId addFinishedGame(Database& database, int number, int pointerSteps) {
    const Recording recording = wanderingGame(number, pointerSteps);
    GameRow row = sampleRow(recording, number);
    row.summary = Playthrough(recording).summary();
    return saveGame(database, row, encodeLog(recording.log), sampleLayout(recording));
}

GameId addUnfinishedGame(Database& database, int number) {
    const Recording recording = wanderingGame(number, 30);
    GameRow row = sampleRow(recording, number);
    row.movedAt = row.facts.date;
    GameId id{};
    for (const int entries : {12, 22, 32}) {
        const Log part(recording.log.begin(), recording.log.begin() + entries);
        id = saveGame(database, row, encodeLog(part), sampleLayout(recording));
    }
    return id;
}

SalvageCounts salvageFile(Database& database, const std::filesystem::path& file) {
    FoundRows rows(file);
    return salvageInto(database, rows);
}

std::string withRootRuined(std::string bytes, std::string_view name) {
    const TestFolder folder(bytes);
    const auto page =
        folder.data().openToRead().value().integer("SELECT rootpage FROM sqlite_master WHERE name = ?", name);
    return bytes.replace(static_cast<std::size_t>(page.value() - 1) * pageBytes, pageBytes, pageBytes, '\0');
}

}  // namespace minesweeper
