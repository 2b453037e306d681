#include "store/import/import_game.hpp"

#include <gmock/gmock.h>

#include "replay/formats/files.hpp"
#include "store/samples.hpp"
#include "store/tables/log_codec.hpp"
#include "support/simulated_player.hpp"

namespace minesweeper {
namespace {

Recording exportedAndRead(const Recording& recording, FileFormat format) {
    return std::get<Recording>(parseDocument(toBytes(recording, format), format));
}

void expectKnownAs(Database& database, const Recording& recording, GameId id) {
    const ImportedGame imported = importGame(database, recording);
    EXPECT_FALSE(imported.isNew);
    EXPECT_EQ(imported.id, id);
}

TEST(Import, KnowsWhatTheReleasedVersionImportedOrExported) {
    const TestFolder folder(releasedDatabase());
    Database database = folder.open();
    for (const auto& [file, id] : {std::pair{"imported.evf", 6}, {"game-3.evf", 3}, {"game-4.rawvf", 4}}) {
        SCOPED_TRACE(file);
        expectKnownAs(database, std::get<Recording>(readDocument(releasedFile(file))), GameId{id});
    }
    for (const FileFormat format : {FileFormat::Evf, FileFormat::Rawvf}) {
        for (int id = 1; id <= 6; ++id)
            expectKnownAs(database, exportedAndRead(loadGame(database, GameId{id}).recording(), format), GameId{id});
    }
}

TEST(ImportProperty, KnowsTheExportOfAnyOwnGame) {
    const TestFolder folder;
    Database database = folder.open();
    constexpr Habits sloppy{.flags = 0.3, .wrongFlags = 0.2, .chords = 0.3, .undos = 0.2, .blindClicks = 0.1};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Recording recording = SimulatedPlayer(beginner, Seed{seed}, seed % 2 == 0 ? sloppy : erringPlayer).playOut();
        // The simulated player waits before its first reveal, where a real game's clock starts.
        const GameTime start = recording.log.at(1).time;
        for (LogEntry& entry : recording.log) entry.time = std::max(GameTime(), entry.time - start);
        const Playthrough played(recording);
        const GameRow row{.key = gameKeyFrom(seed << 2),
                          .facts = recording.facts,
                          .assisted = played.isAssisted(),
                          .summary = played.summary()};
        const GameId id = saveGame(database, row, encodeLog(recording.log), *played.game().layout());
        for (const FileFormat format : {FileFormat::Evf, FileFormat::Rawvf})
            expectKnownAs(database, exportedAndRead(recording, format), id);
    }
}

TEST(Import, AddsAnotherPlayOfTheSameBoard) {
    const TestFolder folder;
    Database database = folder.open();
    addFinishedGame(database, 1);
    Recording slower = wanderingGame(1);
    slower.log.back().time += GameTime(50);
    EXPECT_TRUE(importGame(database, slower).isNew);

    Recording otherMine = wanderingGame(1);
    otherMine.log.back().event = Move{MoveKind::Reveal, std::get<Deal>(otherMine.log[0].event).layout->mines().back()};
    EXPECT_TRUE(importGame(database, otherMine).isNew);
}

TEST(Import, TellsGamesOfOneClickApartByTheirDates) {
    const TestFolder folder;
    Database database = folder.open();
    Recording recording = wanderingGame(1);
    recording.log.resize(2);
    const GameId id = importGame(database, recording).id;
    expectKnownAs(database, exportedAndRead(recording, FileFormat::Rawvf), id);
    recording.facts.date = recording.facts.date.value() + std::chrono::minutes(1);
    EXPECT_TRUE(importGame(database, exportedAndRead(recording, FileFormat::Rawvf)).isNew);
}

TEST(Import, KeepsEveryFactAndGivesALostLogBack) {
    const TestFolder folder;
    Database database = folder.open();
    Recording recording = wanderingGame(1);
    recording.facts.country = "中国";
    recording.facts.tournament = "cup";
    recording.facts.writtenDate = WallClock(std::chrono::hours(400'000));
    recording.facts.source = {"Arbiter", "gb18030"};
    recording.facts.mode = ReplayMode::Cheat;
    recording.facts.isMarkedUnfair = true;
    const GameId id = importGame(database, recording).id;
    database.run("DELETE FROM logs");
    expectKnownAs(database, recording, id);
    EXPECT_EQ(loadGame(database, id).recording(), recording);
}

TEST(Import, ReadsNoLogOfAnotherGameJustForItsDate) {
    const TestFolder folder;
    Database database = folder.open();
    const auto withOneDate = [](int number) {
        Recording recording = wanderingGame(number);
        recording.facts.date = Date(std::chrono::days(20'000));
        return recording;
    };
    for (int number = 1; number <= 20; ++number) importGame(database, withOneDate(number));

    // From here on, this counts each piece of a log that is read.
    int piecesRead = 0;
    database.defineFunction("count_read", 1, [&](Database&, Arguments) { return ++piecesRead; });
    database.run("CREATE TEMP VIEW logs AS SELECT * FROM main.logs WHERE count_read(bytes)");
    database.run("CREATE TEMP TRIGGER adding INSTEAD OF INSERT ON logs BEGIN SELECT 1; END");
    database.run("CREATE TEMP TRIGGER removing INSTEAD OF DELETE ON logs BEGIN SELECT 1; END");
    EXPECT_TRUE(importGame(database, withOneDate(21)).isNew);
    EXPECT_EQ(piecesRead, 0);
    expectKnownAs(database, exportedAndRead(withOneDate(7), FileFormat::Rawvf), GameId{7});
    EXPECT_GT(piecesRead, 0);
}

}  // namespace
}  // namespace minesweeper
