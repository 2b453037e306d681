#include "store/repair/repair.hpp"

#include <gmock/gmock.h>

#include <map>

#include "engine/random.hpp"
#include "store/repair/backups.hpp"
#include "store/repair/salvage.hpp"
#include "store/samples.hpp"
#include "store/sqlite/wal_file.hpp"
#include "store/tables/log_codec.hpp"
#include "store/tables/schema.hpp"
#include "store/tables/settings.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

std::string noiseOf(std::size_t size, Random& random) {
    std::string bytes(size, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    return bytes;
}

/// A database with pages of every kind. Where each game lies is found by looking for its bytes, not by reading pages.
class Library {
public:
    static constexpr int gameCount = 120;

    Library() {
        const TestFolder folder;
        fill(folder.open());
        bytes = folder.bytes();
        Database database = folder.open();
        rows_ = rowsFrom(database, "games");
        for (int id = 1; id <= gameCount; ++id) logs_.push_back(logPiecesOf(database, GameId{id}));
        locateGames();
    }

    std::size_t pageCount() const { return bytes.size() / pageBytes; }

    /// Repairs `ruined`, in which the pages from `first` up to `end` are hit. Gives the number of games that are whole.
    int expectTheRestBack(const std::string& ruined, std::size_t first, std::size_t end) const {
        const TestFolder folder(ruined);
        const std::optional<RepairReport> repair = folder.repair();
        Database database = folder.open();
        EXPECT_NO_THROW(checkIntegrity(database));
        const auto isHit = [&](std::size_t page) { return page >= first && page < end; };
        const std::vector<std::string> rows = rowsFrom(database, "games");
        EXPECT_TRUE(
            std::ranges::all_of(rows, [&](const std::string& row) { return std::ranges::count(rows_, row) == 1; }));

        int whole = 0;
        for (int index = 0; index < gameCount; ++index) {
            const bool isWhole =
                std::ranges::count(rows, rows_[index]) == 1 && logPiecesOf(database, GameId{index + 1}) == logs_[index];
            EXPECT_TRUE(isWhole || std::ranges::any_of(pages_[index], isHit)) << "game " << index + 1;
            whole += isWhole ? 1 : 0;
        }
        EXPECT_EQ(loadSettings(database).contains("theme"), !isHit(bytes.find("themelight") / pageBytes));
        if (!repair) return whole;

        EXPECT_EQ(contentsOf(folder.path() / repair->setAsideAs), ruined);
        EXPECT_EQ(repair->games, std::ssize(rows));
        if (!isHit(counterPage_) || end == first + 1) {
            EXPECT_EQ(repair->lost, gameCount - repair->games);
            EXPECT_EQ(addFinishedGame(database, 999), GameId{gameCount + 1});
        }
        return whole;
    }

    std::string bytes;

private:
    void fill(Database database) {
        Random random(Seed{11});
        saveSetting(database, "theme", "light");
        for (int number = 1; number <= gameCount; ++number) {
            if (number % 25 == 0) {
                addUnfinishedGame(database, number);
            } else {
                addFinishedGame(database, number,
                                number % 17 == 0 ? 1000 + random.below(2000) : 10 + random.below(200));
            }
        }
        const auto root = database.integer("SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_sequence'");
        counterPage_ = static_cast<std::size_t>(root.value() - 1);
    }

    void locateGames() {
        constexpr std::size_t markSize = 12;
        std::map<std::string, int, std::less<>> owners;
        for (int index = 0; index < gameCount; ++index) {
            owners[wanderingGame(index + 1).facts.player] = index;
            for (const LogPiece& piece : logs_[index]) {
                for (std::size_t at = 0; at + markSize <= piece.bytes.size(); at += markSize)
                    owners[piece.bytes.substr(at, markSize)] = index;
            }
        }
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            const auto owner = owners.find(std::string_view(bytes).substr(at, markSize));
            if (owner != owners.end()) pages_[owner->second].insert(at / pageBytes);
        }
    }

    std::vector<std::string> rows_;
    std::vector<std::vector<LogPiece>> logs_;
    std::array<std::set<std::size_t>, gameCount> pages_;
    std::size_t counterPage_ = 0;
};

TEST(RepairProperty, EachPageRuinedInTurnCostsOnlyTheGamesOnIt) {
    const Library library;
    Random random(Seed{1});
    int fewestWhole = Library::gameCount;
    for (std::size_t page = 0; page < library.pageCount(); ++page) {
        SCOPED_TRACE(page);
        for (const std::string& ruin : {std::string(pageBytes, '\0'), noiseOf(pageBytes, random)}) {
            const std::string ruined = std::string(library.bytes).replace(page * pageBytes, pageBytes, ruin);
            fewestWhole = std::min(fewestWhole, library.expectTheRestBack(ruined, page, page + 1));
        }
    }
    EXPECT_LT(fewestWhole, Library::gameCount);
    EXPECT_GT(fewestWhole, Library::gameCount / 2);
}

TEST(RepairProperty, ACutAtEachPageCostsOnlyTheGamesBeyondIt) {
    const Library library;
    Random random(Seed{2});
    for (std::size_t page = 0; page < library.pageCount(); ++page) {
        SCOPED_TRACE(page);
        library.expectTheRestBack(library.bytes.substr(0, page * pageBytes), page, library.pageCount());
        if (page > 0 && library.bytes.find("themelight") / pageBytes != page) {
            const std::size_t within = page * pageBytes + random.below(pageBytes);
            library.expectTheRestBack(library.bytes.substr(0, within), page, library.pageCount());
        }
    }
}

TEST(RepairProperty, AnyBytesGiveASoundDatabase) {
    const Library library;
    Random random(Seed{3});
    const TestFolder folder;
    Database database = folder.open();
    for (int round = 0; round < 60; ++round) {
        std::string ruined = library.bytes;
        for (int hits = 1 << random.below(10); hits > 0; --hits) {
            const std::size_t page = 1 + random.below(static_cast<int>(library.pageCount()) - 1);
            const int offset = random.below(random.below(2) == 0 ? 32 : pageBytes);
            ruined[page * pageBytes + offset] = static_cast<char>(random.below(256));
        }
        const TestFolder source(ruined);
        database.run("BEGIN");
        EXPECT_GT(salvageFile(database, source.data().databaseFile()).added, 0) << round;
        EXPECT_NO_THROW(checkIntegrity(database)) << round;
        database.run("ROLLBACK");
    }
}

TEST(Repair, OfTheReleasedVersionLosesOnlyTheTableThatWasHit) {
    const TestFolder sound(releasedDatabase());
    Database original = sound.open();
    Database released(releasedFile("data/minesweeper.db"), Database::Access::ReadImmutable);
    for (const std::string& hit : rowsFrom(released, "sqlite_master", "name")) {
        if (hit == "games" || hit == "logs" || hit == "drills") continue;
        const TestFolder folder(withRootRuined(releasedDatabase(), hit));
        ASSERT_TRUE(folder.repair()) << hit;
        Database database = folder.open();
        for (const std::string table : {"games", "logs", "drills", "settings"}) {
            if (table != hit) {
                EXPECT_EQ(rowsFrom(database, table), rowsFrom(original, table)) << hit;
            }
        }
    }
}

TEST(Repair, CountsWhatCameBackInPartAndWhatDidNot) {
    const TestFolder noLogs(withRootRuined(releasedDatabase(), "logs"));
    EXPECT_EQ(inEnglish(repairMessage(noLogs.repair().value())),
              "Your database was damaged. Games brought back: 6 (6 without a replay). Known to be lost: 1."
              " The old file is kept as minesweeper.damaged-1.db.");
    Database database = noLogs.open();
    EXPECT_EQ(bestTime(database, beginner, Rules::Random), GameTime(2271));
    EXPECT_EQ(refusalOf([&] { return loadGame(database, GameId{1}); }), "the moves of this game were lost");
    EXPECT_EQ(TestFolder(withRootRuined(releasedDatabase(), "games")).repair().value().lost, 7);
    EXPECT_THAT(inEnglish(repairMessage(TestFolder(withRootRuined(releasedDatabase(), "settings")).repair().value())),
                testing::HasSubstr("Games brought back: 7. Known to be lost: 0. No settings came back."));
}

TEST(Repair, LeavesASoundDatabaseAloneEvenIfItLacksATable) {
    const TestFolder folder(releasedDatabase());
    folder.open().run("DROP TABLE drills");
    EXPECT_FALSE(folder.repair());
    EXPECT_THAT(folder.data().filesSetAside(), IsEmpty());
}

TEST(Repair, LeavesADamagedDatabaseOfANewerVersionAlone) {
    const TestFolder newer;
    newer.open().runScript("CREATE TABLE of_the_future (x); PRAGMA user_version = 999");
    const std::string cut = newer.bytes().substr(0, 3 * pageBytes);
    const TestFolder folder(cut);
    EXPECT_EQ(refusalOf([&] { return folder.repair(); }), "the database is from a newer version of the game");
    EXPECT_EQ(folder.bytes(), cut);
}

TEST(Repair, TakesTheCommitsOfTheWriteAheadLog) {
    const TestFolder source(releasedDatabase());
    (void)source.open();
    Database open = source.open();
    addFinishedGame(open, 1);
    addFinishedGame(open, 2, 3000);
    const std::string wal = contentsOf(walOf(source.data().databaseFile()));
    for (const std::string& bytes : {withRootRuined(source.bytes(), "drills_due"), std::string()}) {
        const TestFolder folder(bytes);
        folder.write("minesweeper.db-wal", wal);
        const RepairReport repair = folder.repair().value();
        EXPECT_EQ(repair.games, 9);
        EXPECT_EQ(contentsOf(walOf(folder.path() / repair.setAsideAs)), wal);
        Database database = folder.open();
        EXPECT_EQ(loadGame(database, GameId{9}).log, wanderingGame(2, 3000).log);
    }
}

TEST(Repair, BringsBackNoRowFromAFreePage) {
    const TestFolder source;
    {
        Database database = source.open();
        database.run("PRAGMA secure_delete = OFF");
        for (int number = 1; number <= 200; ++number)
            saveSetting(database, std::to_string(number), std::string(90, 'x'));
        database.run("DELETE FROM settings");
    }
    ASSERT_NE(source.bytes().find("150xxx"), std::string::npos);
    const TestFolder folder(withRootRuined(source.bytes(), "in_order"));
    ASSERT_TRUE(folder.repair());
    Database database = folder.open();
    EXPECT_THAT(loadSettings(database), IsEmpty());
}

TEST(Repair, CutOffBeforeItsLastStepIsFinishedAtTheNextStart) {
    const TestFolder folder(withRootRuined(releasedDatabase(), "by_date"));
    {
        Database draft = folder.data().beginDraft();
        salvageFile(draft, folder.data().databaseFile());
    }
    folder.data().setAside();
    EXPECT_EQ(refusalOf([&] { return folder.data().openToRead(); }), "the database file is missing");
    EXPECT_EQ(folder.repair().value().games, 7);
    EXPECT_EQ(folder.open().integer("SELECT count(*) FROM games"), 7);
}

TEST(Repair, TakesFromTheBackupsWhatSalvageCannotReachButNoDeletedGame) {
    const TestFolder folder(releasedDatabase());
    backUp(folder.data(), firstOfMay);
    {
        Database database = folder.open();
        database.run("DELETE FROM games WHERE id = 2");
        saveSetting(database, "language", "en");
        addFinishedGame(database, 1);
    }
    const std::string sound = folder.bytes();

    folder.write("minesweeper.db", withRootRuined(sound, "games"));
    RepairReport repair = folder.repair().value();
    EXPECT_EQ(repair.lost, 1);
    {
        Database database = folder.open();
        EXPECT_THAT(rowsFrom(database, "games", "id"), ElementsAre("1", "3", "4", "5", "6", "7"));
        EXPECT_EQ(loadSettings(database)["language"], "en");
    }

    folder.write("minesweeper.db", withRootRuined(sound, "logs"));
    repair = folder.repair().value();
    EXPECT_EQ(repair.games, 7);
    EXPECT_EQ(repair.withoutLog, 1);

    folder.write("minesweeper.db", "");
    EXPECT_EQ(inEnglish(repairMessage(folder.repair().value())),
              "Your database file was empty. Games brought back: 7. Known to be lost: 0."
              " Games that you deleted lately may be back.");
}

TEST(Salvage, IntoADatabaseInUseGivesNewIdsAndAddsNothingTwice) {
    const TestFolder old(withRootRuined(releasedDatabase(), "by_date"));
    const TestFolder folder;
    Database database = folder.open();
    addFinishedGame(database, 1);
    EXPECT_EQ(salvageFile(database, old.data().databaseFile()).added, 7);
    EXPECT_EQ(loadGame(database, GameId{1}).log, wanderingGame(1).log);
    EXPECT_EQ(loadGame(database, GameId{8}).row.summary.value().time, GameTime(2271));

    database.run("DELETE FROM games WHERE id = 8");
    database.run("UPDATE logs SET checksum = NULL, bytes = x'7F7F' WHERE game = 2");
    const SalvageCounts again = salvageFile(database, old.data().databaseFile());
    EXPECT_EQ(again.added, 0);
    EXPECT_EQ(again.mended, 1);
    EXPECT_EQ(again.alreadyThere, 5);
    EXPECT_THAT(again.lost, IsEmpty());
    EXPECT_THAT(rowsFrom(database, "drills"), SizeIs(10));
    EXPECT_NO_THROW((void)loadGame(database, GameId{2}));
}

}  // namespace
}  // namespace minesweeper
