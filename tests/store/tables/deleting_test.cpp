#include "store/tables/deleting.hpp"

#include <gmock/gmock.h>

#include "store/import/import_game.hpp"
#include "store/samples.hpp"
#include "store/tables/rivals.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;

std::vector<std::vector<std::string>> allOfTheGamesIn(Database& database) {
    return {rowsFrom(database, "games"), rowsFrom(database, "logs"), rowsFrom(database, "rivals"),
            rowsFrom(database, "deleted_games")};
}

void addThreeGames(Database& database) {
    addFinishedGame(database, 1);
    addFinishedGame(database, 2, 3000);
    saveRival(database, addUnfinishedGame(database, 3), wanderingGame(3));
}

TEST(Undeleting, BringsTheLastBatchBackWholeAndMayBeRepeated) {
    const TestFolder folder;
    Database database = folder.open();
    EXPECT_EQ(undeleteGames(database), 0);
    addThreeGames(database);
    deleteGames(database, std::array{GameId{1}});
    const auto before = allOfTheGamesIn(database);
    for (int times = 0; times < 2; ++times) deleteGames(database, std::array{GameId{2}, GameId{3}});
    EXPECT_THAT(rowsFrom(database, "logs"), testing::IsEmpty());
    for (int times = 0; times < 2; ++times) {
        EXPECT_EQ(undeleteGames(database), 2);
        EXPECT_EQ(allOfTheGamesIn(database), before);
    }
}

TEST(Undeleting, AddsNoGameThatWasImportedAgainMeanwhile) {
    const TestFolder folder;
    Database database = folder.open();
    deleteGames(database, std::array{importGame(database, wanderingGame(1)).id});
    importGame(database, wanderingGame(1));
    undeleteGames(database);
    EXPECT_THAT(rowsFrom(database, "logs", "game"), ElementsAre("2"));
}

TEST(Undeleting, KeepsNothingInTheFile) {
    const TestFolder folder;
    Database database = folder.open();
    addThreeGames(database);
    deleteGames(database, std::array{GameId{2}});
    database.run("PRAGMA main.wal_checkpoint(TRUNCATE)");
    EXPECT_THAT(folder.bytes(), testing::HasSubstr(wanderingGame(1).facts.player));
    EXPECT_THAT(folder.bytes(), testing::Not(testing::HasSubstr(wanderingGame(2).facts.player)));
    Database later = folder.open();
    EXPECT_EQ(undeleteGames(later), 0);
    EXPECT_EQ(undeleteGames(database), 1);
}

TEST(Repair, KeepsRivalsAndTheDaysOfDeletedDailies) {
    const TestFolder sound;
    {
        Database database = sound.open();
        addThreeGames(database);
        database.run("UPDATE games SET checksum = NULL, daily = 20000 WHERE id = 2");
        deleteGames(database, std::array{GameId{1}, GameId{2}});
    }
    const TestFolder folder(withRootRuined(sound.bytes(), "in_order"));
    ASSERT_TRUE(folder.repair());
    Database original = sound.open();
    Database repaired = folder.open();
    EXPECT_EQ(allOfTheGamesIn(repaired), allOfTheGamesIn(original));
}

}  // namespace
}  // namespace minesweeper
