#include "store/tables/old_versions.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "coach/course/course.hpp"
#include "engine/text.hpp"
#include "replay/standing.hpp"
#include "store/repair/backups.hpp"
#include "store/samples.hpp"
#include "store/sqlite/wal_file.hpp"
#include "store/tables/history.hpp"
#include "store/tables/progress.hpp"
#include "store/tables/settings.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;

/// Makes a released database with a change, in its own version.
std::string releasedWith(int version, const std::string& change) {
    const TestFolder folder(releasedDatabase(version));
    Database(folder.data().databaseFile(), Database::Access::Write).runScript(change.c_str());
    return folder.bytes();
}

/// Runs `check` on an old database in each of the ways that it can be met.
void inEveryWay(const std::string& bytes, const std::function<void(Database&)>& check) {
    const TestFolder folder(bytes);
    const TestFolder damaged(withRootRuined(bytes, "by_date"));
    const auto run = [&](const char* way, Database database) {
        SCOPED_TRACE(way);
        check(database);
    };
    run("only read", folder.data().openToRead().value());
    EXPECT_EQ(folder.bytes(), bytes);
    backUp(folder.data(), std::chrono::sys_days());
    const TestFolder backup(contentsOf(backupsIn(folder.data()).at(0)));
    run("backed up", backup.data().openToRead().value());
    run("upgraded", folder.open());
    ASSERT_TRUE(damaged.repair());
    run("repaired", damaged.open());
}

/// Describes each game of the history, in its order.
std::vector<std::string> verdictsIn(Database& database) {
    std::vector<std::string> verdicts;
    for (Statement games = queryPastGames(database); games.next();) {
        const GameRow game = readGameRow(games);
        verdicts.push_back(fmt::format("{} {}{}", static_cast<int>(game.id),
                                       named(standingNames, standingOf(game)).name, game.leftAt ? " left" : ""));
    }
    return verdicts;
}

void expectVersionTwoJudged(Database& database) {
    EXPECT_THAT(verdictsIn(database),
                ElementsAre("1 counts", "2 counts", "3 counts left", "4 assisted left", "5 counts", "6 counts left",
                            "7 aided", "9 other-player", "10 counts", "11 counts", "12 counts left"));
    const Progress progress = progressOf(database, {beginner});
    EXPECT_EQ(std::tuple(progress.games, progress.wins, progress.longestStreak), std::tuple(8, 3, 2));
    EXPECT_THAT(progress.times(), ElementsAre(GameTime(1429), GameTime(1525)));
    EXPECT_EQ(progressOf(database, {intermediate, Rules::NoGuess}).games, 1);
    EXPECT_EQ(idOf(database, lastLeftGame(database).value()), GameId{12});
    EXPECT_EQ(idOf(database, unfinishedGames(database).at(0)), GameId{13});
    EXPECT_TRUE(loadGame(database, GameId{7}).recording().facts.isMarkedUnfair);
    EXPECT_THAT(rowsFrom(database, "deleted_games", "id"), ElementsAre("8"));
    EXPECT_THAT(dailyAttempts(database), ElementsAre(testing::Field(&DailyAttempt::id, GameId{12})));
}

TEST(OldVersions, TheFirstIsJudgedByTheNewRule) {
    inEveryWay(releasedDatabase(1), [](Database& database) {
        EXPECT_THAT(verdictsIn(database), testing::UnorderedElementsAre("1 counts", "2 counts", "3 known-board",
                                                                        "4 counts left", "5 counts", "6 other-player"));
        EXPECT_TRUE(bestTime(database, intermediate, Rules::NoGuess));
    });
}

TEST(OldVersions, TheSecondIsJudgedByTheNewRule) { inEveryWay(releasedDatabase(2), expectVersionTwoJudged); }

TEST(OldVersions, TheSecondKeepsItsValuesAndGetsTheSchemaOfANewDatabase) {
    const TestFolder folder(releasedDatabase(2));
    const TestFolder untouched(releasedDatabase(2));
    Database upgraded = folder.open();
    Database original(untouched.data().databaseFile(), Database::Access::ReadImmutable);
    const std::string columns =
        "id, key, date, width, height, mines, rules, origin, assisted, result, time_ms, bbbv_solved, bbbv, openings,"
        " islands, zini, left_clicks, right_clicks, double_clicks, effective_clicks, path, cell_size, player, moved_at,"
        " daily, country, tournament, mode, insight";
    EXPECT_EQ(rowsFrom(upgraded, "games", columns), rowsFrom(original, "games", columns));
    EXPECT_EQ(rowsFrom(upgraded, "logs", "game, position, bytes"), rowsFrom(original, "logs"));
    for (const char* const table : {"drills", "settings"})
        EXPECT_EQ(rowsFrom(upgraded, table), rowsFrom(original, table));
    const TestFolder fresh;
    Database made = fresh.open();
    EXPECT_EQ(rowsFrom(upgraded, "sqlite_master", "name, sql"), rowsFrom(made, "sqlite_master", "name, sql"));
}

TEST(OldVersions, TheSecondOpensWholeWhereverItsUpgradeWasCutOff) {
    const TestFolder folder(releasedDatabase(2));
    folder.open().disableCheckpointOnClose();
    const std::string wal = contentsOf(walOf(folder.data().databaseFile()));
    ASSERT_GT(wal.size(), 5 * pageBytes);
    for (std::size_t written = 0; written < wal.size(); written += pageBytes) {
        const TestFolder crashed(releasedDatabase(2));
        crashed.write("minesweeper.db-wal", wal.substr(0, written));
        Database database = crashed.open();
        expectVersionTwoJudged(database);
    }
}

TEST(OldVersions, GamesKeepTheirOrderOfPlayWhateverTheClockSaid) {
    const std::string change = "DELETE FROM games WHERE id > 7; UPDATE games SET date = date * 2 WHERE id IN (2, 3)";
    inEveryWay(releasedWith(2, change), [](Database& database) {
        EXPECT_EQ(progressOf(database, {beginner}).streak, 1);
        EXPECT_EQ(idOf(database, lastLeftGame(database).value()), GameId{6});
    });
}

TEST(OldVersions, AnUndoneLossWhoseLogIsGoneStaysAssisted) {
    inEveryWay(releasedWith(2, "UPDATE logs SET bytes = x'7F7F' WHERE game = 3"),
               [](Database& database) { EXPECT_EQ(verdictsIn(database).at(2), "3 assisted"); });
}

TEST(OldVersions, TheCountOfRightAnswersBecomesLessonsOfTheCourse) {
    for (const auto& [answers, lessons] : {std::pair{"1", 0}, {"5", 2}, {"1000000000", 10}, {"many", 0}}) {
        const std::string change =
            fmt::format("INSERT OR REPLACE INTO settings VALUES ('lessons-done', '{}')", answers);
        inEveryWay(releasedWith(1, change), [expected = lessons](Database& database) {
            SettingTexts settings = loadSettings(database);
            EXPECT_FALSE(settings.contains("lessons-done"));
            Mastery mastery;
            for (const std::string_view name : split(settings["lessons-mastered"], " ")) mastery.emplace(name);
            EXPECT_EQ(std::ranges::count_if(course(), [&](const Lesson& each) { return isMastered(each, mastery); }),
                      expected);
            EXPECT_EQ(mastery.contains("mine-first"), expected >= 2);
        });
    }
}

}  // namespace
}  // namespace minesweeper
