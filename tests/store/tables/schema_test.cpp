#include "store/tables/schema.hpp"

#include <gmock/gmock.h>

#include "replay/playthrough.hpp"
#include "store/samples.hpp"
#include "store/sqlite/wal_file.hpp"
#include "store/tables/drills.hpp"
#include "store/tables/settings.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Every value that version 1 has a column for.
std::vector<std::vector<std::string>> releasedValuesIn(Database& database) {
    return {rowsFrom(database, "settings", "name, value"), rowsFrom(database, "logs", "game, position, bytes"),
            rowsFrom(database, "drills", "id, pattern, played, misses, streak, due, position"),
            rowsFrom(database, "games",
                     "id, key, date, width, height, mines, rules, origin, assisted, result, time_ms, bbbv_solved, bbbv,"
                     " openings, islands, zini, left_clicks, right_clicks, double_clicks, effective_clicks, path,"
                     " cell_size, player, moved_at, daily")};
}

void expectReleasedDataWhole(Database database) {
    const TestFolder untouched(releasedDatabase());
    Database original(untouched.data().databaseFile(), Database::Access::ReadImmutable);
    EXPECT_EQ(releasedValuesIn(database), releasedValuesIn(original));
    EXPECT_NO_THROW(checkIntegrity(database));

    std::vector<Status> endings;
    for (int id = 1; id <= 7; ++id)
        endings.push_back(Playthrough(loadGame(database, GameId{id}).recording()).game().status());
    using enum Status;
    EXPECT_THAT(endings, ElementsAre(Won, Lost, Won, Playing, Won, Won, Playing));
    EXPECT_EQ(loadGame(database, GameId{5}).row.daily, std::chrono::sys_days(std::chrono::days(20'812)));
    EXPECT_EQ(loadGame(database, GameId{6}).row.origin, Origin::Imported);
    EXPECT_THAT(unfinishedGames(database), ElementsAre(GameKey{1970480031258888817}));
    EXPECT_EQ(bestTime(database, beginner, Rules::Random), GameTime(2271));
    EXPECT_EQ(loadSettings(database)["language"], "zh");
    EXPECT_EQ(dueDrill(database, Date::max()).value().drill.pattern, Pattern::OneNumber);
}

TEST(ReleasedData, IsReadWholeWithoutBeingChanged) {
    const TestFolder folder(releasedDatabase());
    expectReleasedDataWhole(folder.data().openToRead().value());
    EXPECT_EQ(folder.bytes(), releasedDatabase());
}

TEST(ReleasedData, IsUpgradedWhole) {
    const TestFolder folder(releasedDatabase());
    expectReleasedDataWhole(folder.open());
    Database upgraded = folder.open();
    EXPECT_GT(checkedSchemaVersion(upgraded), 1);
    EXPECT_EQ(addFinishedGame(upgraded, 1), GameId{8});

    const TestFolder fresh;
    Database made = fresh.open();
    EXPECT_EQ(rowsFrom(upgraded, "sqlite_master", "name, sql"), rowsFrom(made, "sqlite_master", "name, sql"));
}

// A crash leaves the file as it was, and as much of the write-ahead log as had been written.
TEST(ReleasedData, OpensWholeWhereverAnUpgradeWasCutOff) {
    const TestFolder folder(releasedDatabase());
    folder.open().disableCheckpointOnClose();
    ASSERT_EQ(folder.bytes(), releasedDatabase());
    const std::string wal = contentsOf(walOf(folder.data().databaseFile()));
    ASSERT_GT(wal.size(), 10 * pageBytes);

    for (std::size_t written = 0; written < wal.size(); written += pageBytes / 2) {
        SCOPED_TRACE(written);
        const TestFolder crashed(releasedDatabase());
        crashed.write("minesweeper.db-wal", wal.substr(0, written));
        EXPECT_FALSE(crashed.data().walWarning());
        EXPECT_EQ(crashed.data().openToRead().value().integer("PRAGMA user_version"), 1);
        expectReleasedDataWhole(crashed.open());
    }
}

TEST(ReleasedData, OfVersion2OpensWholeWhereverAnUpgradeWasCutOff) {
    const TestFolder folder(releasedDatabase(2));
    const auto valuesIn = [](Database database) { return releasedValuesIn(database); };
    const auto whole = valuesIn(folder.data().openToRead().value());
    folder.open().disableCheckpointOnClose();
    const std::string wal = contentsOf(walOf(folder.data().databaseFile()));
    ASSERT_GT(wal.size(), 10 * pageBytes);

    for (std::size_t written = 0; written < wal.size(); written += pageBytes) {
        SCOPED_TRACE(written);
        const TestFolder crashed(releasedDatabase(2));
        crashed.write("minesweeper.db-wal", wal.substr(0, written));
        EXPECT_EQ(valuesIn(crashed.data().openToRead().value()), whole);
        EXPECT_EQ(valuesIn(crashed.open()), whole);
        EXPECT_FALSE(crashed.repair());
    }
}

TEST(ReleasedData, StaysAsItWasIfALateStepOfTheUpgradeFails) {
    const TestFolder folder(releasedDatabase());
    Database other(folder.data().databaseFile(), Database::Access::Write);
    other.run("CREATE TABLE deleted_games (obstacle)");
    EXPECT_THAT(refusalOf([&] { return folder.open(); }), HasSubstr("already exists"));
    EXPECT_EQ(checkedSchemaVersion(other), 1);
    other.run("DROP TABLE deleted_games");
    expectReleasedDataWhole(folder.open());
}

TEST(ReleasedData, AGameDeletedByHandLeavesItsIdAndItsLogToNoOther) {
    const TestFolder folder(releasedDatabase());
    Database(folder.data().databaseFile(), Database::Access::Write).run("DELETE FROM games");
    Database database = folder.open();
    EXPECT_THAT(rowsFrom(database, "logs"), IsEmpty());
    EXPECT_EQ(addUnfinishedGame(database, 1), GameId{8});
}

TEST(Ids, FollowEachOtherAndAreNeverGivenTwice) {
    const TestFolder folder;
    Database database = folder.open();
    EXPECT_EQ(addUnfinishedGame(database, 1), GameId{1});
    EXPECT_EQ(addUnfinishedGame(database, 2), GameId{2});
    Database(folder.data().databaseFile(), Database::Access::Write).run("DELETE FROM games");
    EXPECT_THAT(rowsFrom(database, "logs"), IsEmpty());
    EXPECT_EQ(addUnfinishedGame(database, 3), GameId{3});
}

TEST(ForeignKeys, AllowNoLogWithoutItsGame) {
    const TestFolder folder;
    EXPECT_THAT(refusalOf([&] { folder.open().run("INSERT INTO logs VALUES (5, 0, x'00', NULL)"); }),
                HasSubstr("FOREIGN KEY"));
}

}  // namespace
}  // namespace minesweeper
