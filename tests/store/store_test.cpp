#include "store/store.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "replay/playthrough.hpp"
#include "store/live_game.hpp"
#include "store/repair/backups.hpp"
#include "store/samples.hpp"
#include "store/sqlite/wal_file.hpp"
#include "store/tables/drills.hpp"
#include "store/tables/settings.hpp"
#include "support/boards.hpp"
#include "support/eventually.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// With no backup, whose check would find damage by itself.
Store storeIn(const TestFolder& folder) {
    return {folder.data(), [] {}, 1h};
}

std::vector<std::string> allWarningsOf(Store& store) {
    std::vector<std::string> all;
    while (const std::optional<Message> warning = store.takeWarning()) all.push_back(inEnglish(*warning));
    return all;
}

void writeSetting(Store& store, const std::string& name) {
    store.write(name, [name](Database& database) { saveSetting(database, name, "kept"); });
}

bool comesToHoldSetting(Store& store, const std::string& name) {
    return eventually([&] { return store.read(loadSettings).contains(name); });
}

TEST(Store, AReadThatMeetsDamageGivesTheRepairedData) {
    const TestFolder folder(releasedDatabase());
    backUp(folder.data(), std::chrono::sys_days());
    folder.write("minesweeper.db", withRootRuined(releasedDatabase(), "settings"));
    Store store = storeIn(folder);
    EXPECT_EQ(store.read(loadSettings)["language"], "zh");
    EXPECT_THAT(store.read(unfinishedGames), SizeIs(1));
    EXPECT_THAT(allWarningsOf(store), ElementsAre(HasSubstr("Games brought back: 7. Known to be lost: 0.")));
}

TEST(Store, AWriteThatMeetsDamageGoesIntoTheRepairedDatabase) {
    const TestFolder source(releasedDatabase());
    (void)source.open();
    const std::string ruined = withRootRuined(source.bytes(), "in_order");
    const TestFolder folder(ruined);
    Store store = storeIn(folder);
    writeSetting(store, "before");
    store.write("game", [](Database& database) { addFinishedGame(database, 1); });
    store.close();
    EXPECT_FALSE(store.lastError());
    EXPECT_EQ(folder.open().integer("SELECT count(*) FROM games"), 8);
    EXPECT_TRUE(store.read(loadSettings).contains("before"));
    EXPECT_EQ(contentsOf(folder.path() / "minesweeper.damaged-1.db"), ruined);
}

TEST(Store, TwoProgramsRepairOnce) {
    const TestFolder folder(withRootRuined(releasedDatabase(), "unfinished").substr(0, 13 * pageBytes));
    Store first = storeIn(folder);
    Store second = storeIn(folder);
    writeSetting(first, "first");
    writeSetting(second, "second");
    EXPECT_TRUE(comesToHoldSetting(first, "second"));
    EXPECT_TRUE(comesToHoldSetting(second, "first"));
    EXPECT_THAT(folder.data().filesSetAside(), SizeIs(1));
}

TEST(Store, ANewFolderHasNoWarnings) {
    for (int round = 0; round < 20; ++round) {
        const TestFolder folder;
        Store store = storeIn(folder);
        writeSetting(store, "first");
        while (!store.tryRead(loadSettings).value().contains("first")) std::this_thread::yield();
        store.close();
        EXPECT_THAT(allWarningsOf(store), IsEmpty());
    }
}

TEST(Store, AMissingTableIsNoDamageAndAFailedReadIsToldOnce) {
    const TestFolder folder(releasedDatabase());
    folder.open().run("DROP TABLE drills");
    Store store = storeIn(folder);
    EXPECT_FALSE(store.tryRead(missedPatterns));
    EXPECT_THAT(allWarningsOf(store),
                ElementsAre("Your data could not be read: the database refused (no such table: drills)"));
    EXPECT_THAT(store.read(missedPatterns), IsEmpty());
    EXPECT_THAT(store.read(unfinishedGames), SizeIs(1));
    store.close();
    EXPECT_THAT(allWarningsOf(store), IsEmpty());
    EXPECT_THAT(folder.data().filesSetAside(), IsEmpty());
}

TEST(Store, AWriteThatKeepsFailingBlocksNoOtherAndIsTriedAgain) {
    const std::vector<std::pair<Store::Write, std::string>> failures{
        {[](Database& database) { database.run("INSERT INTO games (key) VALUES (1)"); }, "NOT NULL"},
        {[](Database&) { throw std::bad_alloc(); }, "not enough memory"},
        {[](Database&) { throw std::length_error("too long"); }, "too long"},
        {[](Database&) { throwUserError("store.no_such_game"_text, 3); }, "no game 3"}};
    for (const auto& failure : failures) {
        const TestFolder folder;
        std::atomic<bool> fails = true;
        Store store = storeIn(folder);
        store.write("bad", [&](Database& database) {
            saveSetting(database, "bad", "kept");
            if (fails) failure.first(database);
        });
        writeSetting(store, "good");
        EXPECT_TRUE(comesToHoldSetting(store, "good"));
        ASSERT_TRUE(eventually([&] { return store.lastError().has_value(); }));
        EXPECT_THAT(inEnglish(store.lastError().value()), HasSubstr(failure.second));
        EXPECT_FALSE(store.read(loadSettings).contains("bad"));
        fails = false;
        store.close();
        EXPECT_FALSE(store.lastError());
        EXPECT_TRUE(store.read(loadSettings).contains("bad"));
    }
}

TEST(Store, ADamagedWriteAheadLogIsToldAndKept) {
    const TestFolder source(releasedDatabase());
    (void)source.open();
    Database open = source.open();
    for (int number = 1; number <= 3; ++number) addFinishedGame(open, number);
    const std::string wal = contentsOf(walOf(source.data().databaseFile()));
    EXPECT_FALSE(source.data().walWarning());

    for (const std::size_t offset : {std::size_t{0}, std::size_t{20}, wal.size() / 2}) {
        std::string ruined = wal;
        ruined[offset] = static_cast<char>(~ruined[offset]);
        const TestFolder folder(source.bytes());
        folder.write("minesweeper.db-wal", ruined);
        Store store = storeIn(folder);
        writeSetting(store, "after");
        store.close();
        EXPECT_THAT(allWarningsOf(store), ElementsAre(HasSubstr("minesweeper.db-wal cannot be read")));
        EXPECT_EQ(contentsOf(folder.path() / "minesweeper.damaged-1.wal"), ruined);
        EXPECT_FALSE(folder.data().walWarning());
    }
}

TEST(Store, AWriteAheadLogThatCannotBeOpenedIsToldAndTheRestIsRead) {
    const TestFolder folder(releasedDatabase());
    std::filesystem::create_directory(walOf(folder.data().databaseFile()));
    Store store = storeIn(folder);
    EXPECT_EQ(store.read(loadSettings)["language"], "zh");
    store.close();
    EXPECT_THAT(allWarningsOf(store), ElementsAre(HasSubstr("minesweeper.db-wal cannot be read")));
    EXPECT_EQ(inEnglish(store.lastError().value()), "minesweeper.db-wal cannot be opened");
}

TEST(Store, WarningsQueueInOrder) {
    const TestFolder folder("");
    Store store = storeIn(folder);
    EXPECT_THAT(store.read(loadSettings), IsEmpty());
    store.addWarning(std::string("second"));
    EXPECT_THAT(allWarningsOf(store), ElementsAre(HasSubstr("Your database file was empty"), "second"));
}

TEST(Store, TheDailyBackupFindsDamageThatNoReadHasMet) {
    const TestFolder source(releasedDatabase());
    (void)source.open();
    const TestFolder folder(withRootRuined(source.bytes(), "drills_due"));
    Store store(
        folder.data(), [] {}, 0ms);
    ASSERT_TRUE(eventually([&] { return !backupsIn(folder.data()).empty(); }));
    EXPECT_THAT(allWarningsOf(store), ElementsAre(HasSubstr("Games brought back: 7")));
}

TEST(Store, ABackupThatFailsIsTold) {
    const TestFolder folder(releasedDatabase());
    folder.write("backups", "in the way");
    Store store(
        folder.data(), [] {}, 0ms);
    std::optional<Message> warning;
    ASSERT_TRUE(eventually([&] {
        warning = store.takeWarning();
        return warning.has_value();
    }));
    EXPECT_THAT(inEnglish(warning.value()), HasSubstr("backup could not be made"));
}

struct Resumed {
    std::optional<StoredGame> game;
    std::vector<std::string> told;
};

Resumed resumeIn(const TestFolder& folder) {
    Store store = storeIn(folder);
    std::vector<std::string> causes;
    const auto claimed = claimUnfinishedGame(store, [&](const Message& cause) { causes.push_back(inEnglish(cause)); });
    Resumed resumed{.told = causes.empty() ? allWarningsOf(store) : causes};
    if (claimed) resumed.game = claimed->game;
    return resumed;
}

TEST(Resuming, GoesOnFromTheGoodPiecesAndSaysSoOnce) {
    const Log whole = wanderingGame(1, 30).log;
    for (const auto& [ruin, entriesLeft] :
         {std::pair{"UPDATE logs SET checksum = NULL, bytes = x'7F7F' WHERE rowid = 3", 22},
          {"UPDATE logs SET checksum = NULL, bytes = x'330110' WHERE rowid = 2", 12},
          {"DELETE FROM logs WHERE rowid = 2", 12}}) {
        SCOPED_TRACE(ruin);
        const TestFolder folder;
        Database database = folder.open();
        addUnfinishedGame(database, 1);
        database.run(ruin);
        const Log good(whole.begin(), whole.begin() + entriesLeft);

        const Resumed first = resumeIn(folder);
        EXPECT_EQ(first.game.value().log, good);
        EXPECT_THAT(first.told, ElementsAre(HasSubstr("last good move")));
        const Resumed second = resumeIn(folder);
        EXPECT_EQ(second.game.value().log, good);
        EXPECT_THAT(second.told, IsEmpty());
    }
}

TEST(Resuming, AHintStaysTakenWhenItsPieceIsLost) {
    const TestFolder folder;
    Database database = folder.open();
    addUnfinishedGame(database, 1);
    database.runScript(
        "UPDATE games SET checksum = NULL, assisted = 1; UPDATE logs SET checksum = NULL, bytes = x'7F7F' WHERE rowid "
        "= 3");
    EXPECT_TRUE(Playthrough(resumeIn(folder).game.value().recording()).isAssisted());
}

TEST(Resuming, AGameWithNoGoodPieceIsToldOnceAndKeptAsAbandoned) {
    const TestFolder folder;
    Database database = folder.open();
    addUnfinishedGame(database, 1);
    database.run("UPDATE logs SET checksum = NULL, bytes = x'7F7F' WHERE position = 0");
    EXPECT_THAT(resumeIn(folder).told, ElementsAre("the stored game is damaged"));
    EXPECT_THAT(resumeIn(folder).told, IsEmpty());
    EXPECT_THAT(rowsFrom(database, "games", "result"), ElementsAre("abandoned"));
    EXPECT_THAT(rowsFrom(database, "logs"), SizeIs(3));
}

}  // namespace
}  // namespace minesweeper
