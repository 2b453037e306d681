#include <gmock/gmock.h>

#include "replay/playthrough.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/games.hpp"
#include "store/tables/progress.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

constexpr Difficulty smallBoard{{6, 4}, 5};

/// Does things at random, and keeps its own plain account of every game that it has begun.
class RestlessPlayer {
public:
    explicit RestlessPlayer(Seed seed) : random_(seed) {}

    void act() {
        const GameKey before = key();
        const int choice = random_.below(20);
        if (choice < 9) {
            reveal(choice == 0);
        } else if (choice < 13) {
            player_.send(Action::Restart);
        } else if (choice < 16) {
            undo();
        } else if (choice < 18) {
            resumeAny();
        } else if (choice == 18) {
            deleteNewest();
        } else {
            player_.start();
        }
        if (player_.state() == "paused") player_.press("p");
        if (const auto known = games_.find(key()); key() != before && known != games_.end()) {
            EXPECT_FALSE(known->second.isDeleted);
            EXPECT_EQ(player_.rows(), known->second.rows);
            EXPECT_EQ(player_.app().inPlay().clockTime(), known->second.clock);
        }
        player_.wait(1s);
        note();
    }

    /// Holds the database against the account.
    void recount() {
        player_.app().finishWriting();
        Database database = DataFolder(player_.dataFolder()).openToRead().value();
        int played = 0;
        std::vector<GameTime> times;
        int wins = 0;
        for (const auto& [gameKey, game] : games_) {
            const std::optional<GameId> id = idOf(database, gameKey);
            ASSERT_EQ(id.has_value(), !game.isDeleted);
            if (!id) continue;
            const StoredGame stored = loadGame(database, *id);
            EXPECT_EQ(rowsOf(Playthrough(stored.recording()).game().position()), game.rows);
            EXPECT_EQ(stored.row.leftAt.has_value(), game.isRunning && gameKey != key());
            if (game.hadHelp || (gameKey == key() && !game.ending)) continue;
            ++played;
            if (game.ending == Status::Won) ++wins;
            if (game.ending == Status::Won && game.time > 0s) times.push_back(game.time);
        }
        const Progress progress = progressOf(database, {smallBoard});
        EXPECT_EQ(progress.games, played);
        EXPECT_EQ(progress.wins, wins);
        EXPECT_THAT(progress.times(), testing::UnorderedElementsAreArray(times));
    }

private:
    struct Account {
        Rows rows;
        GameTime clock{};
        bool isRunning = true;
        std::optional<Status> ending;  ///< The first.
        GameTime time{};               ///< Of that.
        bool hadHelp = false;
        bool isDeleted = false;
    };

    GameKey key() { return player_.app().inPlay().session().row().key; }

    void note() {
        if (player_.game().status() == Status::Ready && !games_.contains(key())) return;
        Account& game = games_[key()];
        game.rows = player_.rows();
        game.clock = player_.app().inPlay().clockTime();
        game.isRunning = !player_.game().isOver();
        if (game.isRunning || game.ending) return;
        game.ending = player_.game().status();
        game.time = game.clock;
    }

    void reveal(bool hitsAMine) {
        if (player_.game().isOver()) player_.send(Action::Restart);
        if (!player_.game().layout()) return player_.click(smallBoard.grid.centre());
        for (const Cell cell : smallBoard.grid) {
            if (player_.game().position().isCovered(cell) && player_.game().layout()->isMine(cell) == hitsAMine)
                return player_.click(cell);
        }
    }

    void undo() {
        const GameKey before = key();
        const Rows rows = player_.rows();
        const bool wasLost = player_.game().status() == Status::Lost;
        player_.send(KeyPress{keyFor('z'), Modifier::Control});
        if (key() == before && player_.rows() != rows && !wasLost && !games_[before].ending)
            games_[before].hadHelp = true;
    }

    void resumeAny() {
        std::vector<GameKey> left;
        for (const auto& [gameKey, game] : games_) {
            if (game.isRunning && !game.isDeleted && gameKey != key()) left.push_back(gameKey);
        }
        if (left.empty()) return;
        // Keys are random, so they are put in an order that repeats.
        std::ranges::sort(left, {}, [this](GameKey each) { return std::pair(games_[each].rows, games_[each].clock); });
        const GameKey chosen = left[random_.below(static_cast<int>(left.size()))];
        player_.app().attempt([&] { player_.app().games().resume(chosen); });
        EXPECT_EQ(key(), chosen);
    }

    void deleteNewest() {
        player_.send(Action::Restart);
        player_.press("\x1B");
        player_.choose("Progress");
        player_.choose("History");
        if (placeOf(*player_.view().page, "Delete")) {
            player_.choose("Delete");
            player_.choose("Delete this");
            if (random_.below(2) == 0) {
                player_.press("u");
            } else {
                noteOneDeletion();
            }
        }
        player_.press("\x1B");
    }

    void noteOneDeletion() {
        Database database = DataFolder(player_.dataFolder()).openToRead().value();
        int deleted = 0;
        for (auto& [gameKey, game] : games_) {
            if (game.isDeleted || !wasDeleted(database, gameKey)) continue;
            game.isDeleted = true;
            ++deleted;
        }
        EXPECT_EQ(deleted, 1);
    }

    Player player_{launchAt(smallBoard)};
    Random random_;
    std::map<GameKey, Account> games_;
};

class LeavingProperty : public testing::TestWithParam<int> {};

// In all 2,000 sequences. Each goes on from where the last one ended, and 25 share a data folder.
TEST_P(LeavingProperty, NoBegunGameIsLostAndTheFiguresAreThoseOfARecount) {
    for (int folder = 0; folder < 20; ++folder) {
        const auto seed = 100 * static_cast<std::uint64_t>(GetParam()) + folder;
        SCOPED_TRACE(seed);
        RestlessPlayer player(Seed{seed});
        for (int sequence = 0; sequence < 25; ++sequence) {
            for (int step = 0; step < 3; ++step) player.act();
            player.recount();
            if (HasFailure()) return;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, LeavingProperty, testing::Range(0, 4));

}  // namespace
}  // namespace minesweeper
