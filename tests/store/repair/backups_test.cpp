#include "store/repair/backups.hpp"

#include <gmock/gmock.h>

#include "store/samples.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

std::vector<std::string> backupNamesIn(const TestFolder& folder) {
    std::vector<std::string> names;
    for (const std::filesystem::path& file : backupsIn(folder.data())) names.push_back(file.filename().string());
    return names;
}

TEST(Backups, AreOneADayForTheLastThreeAndWhole) {
    const TestFolder folder(releasedDatabase());
    Database database = folder.open();
    for (int number = 0; number < 10; ++number) {
        addFinishedGame(database, number);
        backUp(folder.data(), firstOfMay + std::chrono::days(number / 2));
    }
    EXPECT_THAT(backupNamesIn(folder),
                ElementsAre("minesweeper-2025-05-05.db", "minesweeper-2025-05-04.db", "minesweeper-2025-05-03.db"));
    EXPECT_EQ(TestFolder(contentsOf(backupsIn(folder.data()).front())).open().integer("SELECT count(*) FROM games"),
              16);

    backUp(folder.data(), firstOfMay);
    EXPECT_THAT(backupNamesIn(folder), Contains("minesweeper-2025-05-01.db"));
}

TEST(Backups, AreNotMadeOfADamagedDatabaseOrWhenStopped) {
    const TestFolder damaged(withRootRuined(releasedDatabase(), "by_date"));
    EXPECT_EQ(refusalOf([&] { backUp(damaged.data(), firstOfMay); }), "the database is damaged");
    EXPECT_THAT(backupNamesIn(damaged), IsEmpty());

    const TestFolder folder(releasedDatabase());
    std::stop_source stop;
    stop.request_stop();
    backUp(folder.data(), firstOfMay, backupsKept, stop.get_token());
    EXPECT_THAT(backupNamesIn(folder), IsEmpty());
}

TEST(Backups, TakeTheirSlotsInTheOrderInWhichTheyWereMade) {
    const TestFolder folder(releasedDatabase());
    for (const int day : {0, 3653, 3654, 1}) backUp(folder.data(), firstOfMay + std::chrono::days(day));
    EXPECT_THAT(backupNamesIn(folder),
                ElementsAre("minesweeper-2025-05-02.db", "minesweeper-2035-05-03.db", "minesweeper-2035-05-02.db"));
    for (const int day : {2, 3}) backUp(folder.data(), firstOfMay + std::chrono::days(day));
    EXPECT_THAT(backupNamesIn(folder),
                ElementsAre("minesweeper-2025-05-04.db", "minesweeper-2025-05-03.db", "minesweeper-2025-05-02.db"));
}

TEST(Backups, StayWhileOneAloneHasAGameThatWasNotDeleted) {
    const TestFolder folder(releasedDatabase());
    backUp(folder.data(), firstOfMay);
    const TestFolder other;
    (void)other.open();
    folder.write("minesweeper.db", other.bytes());
    for (int day = 1; day <= 5; ++day) backUp(folder.data(), firstOfMay + std::chrono::days(day));
    ASSERT_THAT(backupNamesIn(folder), SizeIs(4));
    EXPECT_EQ(backupNamesIn(folder).back(), "minesweeper-2025-05-01.db");

    Database database = folder.open();
    salvageFile(database, backupsIn(folder.data()).back());
    database.run("DELETE FROM games WHERE id = 1");
    backUp(folder.data(), firstOfMay + std::chrono::days(6));
    EXPECT_THAT(backupNamesIn(folder), SizeIs(3));
}

}  // namespace
}  // namespace minesweeper
