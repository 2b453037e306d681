#include <gmock/gmock.h>

#include <map>

#include "engine/random.hpp"
#include "replay/playthrough.hpp"
#include "store/repair/backups.hpp"
#include "store/samples.hpp"
#include "store/sqlite/catch_store_error.hpp"
#include "store/tables/checksums.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/history.hpp"
#include "store/tables/insights.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

/// Each game's row and log, by its id. An insight is worked out again when it is missing, so it is left out.
std::map<std::int64_t, std::string> gamesIn(const TestFolder& folder) {
    Database database = folder.data().openToRead().value();
    std::string columns = "id";
    constexpr std::string_view others =
        "SELECT name FROM pragma_table_info('games') WHERE cid AND name NOT LIKE 'ins%'";
    for (Statement names = database.query(others); names.next();) columns += ", " + std::string(names.bytes());
    checkAllChecksums(database);
    std::map<std::int64_t, std::string> games;
    for (const std::string& row : rowsFrom(database, "games", columns)) games[std::stoll(row)] = row;
    for (const std::string& piece : rowsFrom(database, "logs")) games[std::stoll(piece)] += piece;
    return games;
}

/// A folder with games of every kind, a deleted one among them, and a backup that lacks the last `playedSince`.
class BackedUp : public TestFolder {
public:
    explicit BackedUp(int count = 12, int playedSince = 0) {
        {
            Database database = open();
            for (int number = 1; number <= count + playedSince; ++number) {
                const GameId id =
                    number % 10 == 0 ? addUnfinishedGame(database, number) : addFinishedGame(database, number);
                if (number % 4 == 1) saveInsight(database, {loadGame(database, id).row.key, Insight{}});
                if (number == count) backUp(data(), firstOfMay);
            }
            deleteGames(database, std::array{GameId{3}});
        }
        sound = bytes();
        games = gamesIn(*this);
    }

    /// Puts `ruined` in the database's place, with nothing left of an earlier repair.
    void replaceWith(const std::string& ruined) const {
        for (const std::filesystem::path& file : filesMatching(path(), "minesweeper", ""))
            std::filesystem::remove(file);
        write("minesweeper.db", ruined);
    }

    std::string withBitFlipped(std::size_t offset, int bit) const {
        std::string ruined = sound;
        ruined[offset] = static_cast<char>(ruined[offset] ^ (1 << bit));
        return ruined;
    }

    std::string sound;
    std::map<std::int64_t, std::string> games;
};

class FlippedBits : public testing::TestWithParam<int> {};

// 2,000 in all. Most of a small file is unused, so three in four are aimed at bytes that are not zero.
TEST_P(FlippedBits, LeaveEachGameRightOrCountedAsLost) {
    const BackedUp folder(20, 3);
    Random random(Seed{22}, GetParam());
    int repairs = 0;
    for (int round = 0; round < 250; ++round) {
        const auto anyOffset = [&] {
            return static_cast<std::size_t>(random.below(static_cast<int>(folder.sound.size())));
        };
        std::size_t offset = anyOffset();
        while (round % 4 != 0 && folder.sound[offset] == 0) offset = anyOffset();
        const int bit = random.below(8);
        SCOPED_TRACE(testing::Message() << "byte " << offset << ", bit " << bit);
        folder.replaceWith(folder.withBitFlipped(offset, bit));

        const std::optional<RepairReport> repair = folder.repair();
        repairs += repair ? 1 : 0;
        int wrong = 0;
        const auto found = gamesIn(folder);
        for (const auto& [id, game] : folder.games) {
            if (found.contains(id) && found.at(id) == game) continue;
            // Of a game that no backup has, the log may go, if that is told.
            const std::string figures = game.substr(0, game.find("<player"));
            const bool hasFigures = found.contains(id) && found.at(id).starts_with(figures);
            ASSERT_GT(id, 20);
            ASSERT_TRUE(hasFigures || !found.contains(id)) << id;
            wrong += hasFigures ? 0 : 1;
        }
        ASSERT_EQ(found.size(), folder.games.size() - wrong);
        ASSERT_EQ(repair ? repair->lost : 0, wrong);
    }
    EXPECT_GT(repairs, 100);
}
INSTANTIATE_TEST_SUITE_P(RepairProperty, FlippedBits, testing::Range(0, 8));

TEST(Damage, ARowThatFailsIsNeverReadOrSealedAgain) {
    const BackedUp folder;
    folder.replaceWith(folder.withBitFlipped(folder.sound.find("<player 005>") + 1, 0));
    Database database = folder.open();
    const std::array id{GameId{5}};
    EXPECT_TRUE(isDamage(catchStoreError([&] { (void)loadGame(database, id[0]); })));
    EXPECT_TRUE(isDamage(catchStoreError([&] { (void)gameRows(database, id); })));
    EXPECT_TRUE(isDamage(catchStoreError([&] { markAsKnown(database, id[0]); })));
    EXPECT_NO_THROW((void)loadGame(database, GameId{6}));
}

TEST(Damage, AFalseBestTimeIsNeverGiven) {
    const TestFolder folder(releasedDatabase());
    Database database = folder.open();
    database.run("UPDATE games SET time_ms = 200 WHERE time_ms = 2271");
    EXPECT_TRUE(isDamage(catchStoreError([&] { (void)bestTime(database, beginner, Rules::Random); })));
}

TEST(Damage, FiguresAreWorkedOutFromTheLogWhereNoBackupHasThem) {
    const BackedUp folder(4, 4);
    folder.open().run("UPDATE games SET time_ms = 1, result = 'won', bbbv = 99, path = 0.5 WHERE id = 7");
    EXPECT_EQ(folder.repair().value().lost, 0);
    EXPECT_EQ(gamesIn(folder), folder.games);
}

TEST(Damage, AFileThatIsRemovedOrCutShortIsRestoredAndThatIsTold) {
    const BackedUp folder;
    for (const int length : {-1, 0, 1, 50, 100, 511, 512}) {
        SCOPED_TRACE(length);
        folder.replaceWith(folder.sound.substr(0, std::max(0, length)));
        if (length < 0) std::filesystem::remove(folder.data().databaseFile());
        EXPECT_TRUE(isDamage(catchStoreError([&] { (void)folder.open(); })));
        const std::string told = inEnglish(repairMessage(folder.repair().value()));
        EXPECT_THAT(told, HasSubstr(length < 0 ? "was missing" : "Games brought back: 12."));
        EXPECT_THAT(told, HasSubstr("deleted lately may be back"));
        Database database = folder.open();
        EXPECT_EQ(database.integer("SELECT count(*) FROM games"), 12);
        // It may have been played to its end after the backup.
        EXPECT_TRUE(goesOnAsKnown(database, unfinishedGames(database).at(0)));
    }
}

TEST(Damage, AnyByteOfTheHeaderCostsNoGameAndNoWrite) {
    const BackedUp folder(6, 2);
    for (std::size_t offset = 0; offset < 100; ++offset) {
        const bool isVersion = offset >= 60 && offset < 64;
        for (const int value : {0xFF, 0x00, 0x01, 0x02, 0x07}) {
            if (value != 0xFF && !isVersion) continue;
            SCOPED_TRACE(testing::Message() << "byte " << offset << " is " << value);
            folder.replaceWith(std::string(folder.sound).replace(offset, 1, 1, static_cast<char>(value)));
            (void)folder.repair();
            ASSERT_EQ(gamesIn(folder), folder.games);
            Database database = folder.open();
            ASSERT_NO_THROW(addFinishedGame(database, 99));
        }
    }
}

TEST(Damage, TheNextVersionIsLeftUntouchedEvenWithOurSchema) {
    const BackedUp folder;
    folder.open().run("PRAGMA user_version = 4");
    const std::string before = folder.bytes();
    EXPECT_THAT(refusalOf([&] { return folder.repair(); }), HasSubstr("newer version"));
    EXPECT_EQ(folder.bytes(), before);
}

TEST(Damage, AGameThatWasBackedUpHalfwayComesBackFinished) {
    const TestFolder folder;
    {
        Database database = folder.open();
        addUnfinishedGame(database, 1);
        backUp(folder.data(), firstOfMay);
        addFinishedGame(database, 1, 30);
    }
    const auto finished = gamesIn(folder);
    folder.write("minesweeper.db", withRootRuined(folder.bytes(), "games"));
    EXPECT_EQ(folder.repair().value().lost, 0);
    EXPECT_EQ(gamesIn(folder), finished);
}

TEST(Damage, ADeletedGameStaysDeletedWhileAnythingTellsOfIt) {
    const BackedUp folder;
    for (const std::string hit : {"deleted_games", "deleted_keys"}) {
        folder.replaceWith(withRootRuined(folder.sound, hit));
        EXPECT_FALSE(folder.repair().value().mayHaveUndeleted) << hit;
        EXPECT_EQ(gamesIn(folder), folder.games) << hit;
    }
    folder.replaceWith(withRootRuined(withRootRuined(folder.sound, "deleted_games"), "deleted_keys"));
    EXPECT_THAT(inEnglish(repairMessage(folder.repair().value())), HasSubstr("deleted lately may be back"));
}

}  // namespace
}  // namespace minesweeper
