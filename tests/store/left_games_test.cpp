#include <gmock/gmock.h>

#include <algorithm>

#include "dealing/random_deal.hpp"
#include "engine/random.hpp"
#include "play/session.hpp"
#include "replay/standing.hpp"
#include "store/samples.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/history.hpp"
#include "store/tables/insights.hpp"
#include "store/tables/progress.hpp"
#include "support/eventually.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// Plays sessions on a data folder, as one run of the program after another.
class SessionRig {
public:
    explicit SessionRig(const TestFolder& folder) : folder_(&folder) { restart(); }

    /// Ends the run without leaving the game in play.
    void restart() {
        session.reset();
        store.reset();
        store.emplace(
            folder_->data(), [] {}, 1h);
        records_.emplace(*store);
    }

    /// Leaves the game in play, and makes the first reveal of a new one.
    GameKey begin(GameSetup setup = {.difficulty = intermediate}) {
        leave();
        const Cell start = setup.difficulty.grid.centre();
        const DealRequest request{.difficulty = setup.difficulty, .start = start, .seed = Seed{++boards_}};
        session.emplace(host_, *store, *records_, std::move(setup));
        session->setInSight(true, now);
        session->deal(std::make_shared<const Layout>(dealRandom(request)), now);
        session->play({MoveKind::Reveal, start}, now);
        return session->row().key;
    }
    void leave() {
        if (session) session->abandon(now);
        session.reset();
    }
    bool resume(GameKey key) {
        std::optional<ClaimedGame> claimed = claimGame(*store, key);
        if (!claimed) return false;
        leave();
        session.emplace(host_, *store, *records_, std::move(*claimed));
        session->setInSight(true, now);
        return true;
    }
    void lose() { session->play({MoveKind::Reveal, session->game().layout()->mines().back()}, now); }
    void win() {
        const Game& game = session->game();
        for (const Cell cell : game.grid()) {
            if (!game.layout()->isMine(cell) && game.position().isCovered(cell))
                session->play({MoveKind::Reveal, cell}, now);
        }
    }

    auto read(const auto& query) {
        store->waitForWrites(30s);
        return store->read(query);
    }
    GameRow rowOf(GameKey key) {
        return read([key](Database& database) { return loadGame(database, idOf(database, key).value()).row; });
    }
    Progress progress(Difficulty size = intermediate) {
        return read([size](Database& database) { return progressOf(database, {size}); });
    }

    Date date = std::chrono::sys_days(std::chrono::days(20'000));
    Instant now;
    std::optional<Store> store;
    std::optional<Session> session;

private:
    const TestFolder* folder_;
    Host host_{.date = [this] { return date; }};
    std::optional<Records> records_;
    std::uint64_t boards_ = 0;
};

TEST(LeftGame, GoesOnWithItsClockAndSetupAndGetsTheFiguresOfItsEnding) {
    const TestFolder folder;
    SessionRig rig(folder);
    const std::chrono::sys_days day(std::chrono::days(20'000));
    const auto rival = std::make_shared<const Recording>(wanderingGame(1));
    const GameKey key = rig.begin({.difficulty = beginner, .bbbv = BbbvRange{5, 50}, .daily = day, .rival = rival});
    rig.now += 7s;
    rig.leave();
    rig.restart();
    EXPECT_EQ(rig.read(lastLeftGame), key);
    EXPECT_FALSE(claimUnfinishedGame(*rig.store, {}));
    EXPECT_EQ(rig.progress(beginner).games, 1);
    GameId below = maxGameId;
    const AnalysedGame asLeft = rig.read([&](Database& database) { return analyseBatch(database, below); }).at(0);
    const auto saveAsLeft = [&] {
        rig.store->write("insight", [&](Database& database) { saveInsight(database, asLeft); });
    };
    saveAsLeft();
    EXPECT_EQ(rig.read(countUnanalysed), 0);

    ASSERT_TRUE(rig.resume(key));
    const GameSetup& setup = rig.session->setup();
    EXPECT_EQ(std::tuple(setup.daily, setup.bbbv), std::tuple(day, BbbvRange{5, 50}));
    EXPECT_EQ(std::tuple(setup.rival->log, setup.rival->facts.player), std::tuple(rival->log, rival->facts.player));
    EXPECT_FALSE(rig.read(lastLeftGame));
    EXPECT_THAT(rig.read(unfinishedGames), ElementsAre(key));
    EXPECT_EQ(rig.progress(beginner).games, 0);
    EXPECT_FALSE(claimGame(*rig.store, key));

    rig.now += 2s;
    rig.win();
    saveAsLeft();
    const GameRow row = rig.rowOf(key);
    EXPECT_EQ(std::tuple(row.id, row.summary.value().status, row.summary.value().time),
              std::tuple(GameId{1}, Status::Won, 9s));
    EXPECT_EQ(rig.read(countUnanalysed), 1);
    EXPECT_EQ(folder.open().integer("SELECT count(*) FROM rivals"), 0);
    rig.restart();
    EXPECT_FALSE(rig.resume(key));
}

TEST(LeftGame, CanBeResumedWhileNothingCanBeSaved) {
    const TestFolder folder;
    folder.open().run("CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT raise(FAIL, 'full'); END");
    SessionRig rig(folder);
    const GameKey first = rig.begin();
    const Position position = rig.session->game().position();
    const GameKey second = rig.begin();
    rig.leave();
    ASSERT_TRUE(eventually([&] { return rig.store->lastError().has_value(); }));
    noteMinesSeen(*rig.store, second);
    ASSERT_TRUE(rig.resume(second));
    EXPECT_EQ(standingOf(rig.session->row()), Standing::KnownBoard);
    ASSERT_TRUE(rig.resume(first));
    EXPECT_EQ(rig.session->game().position(), position);
    rig.leave();

    folder.open().run("DROP TRIGGER full");
    rig.restart();
    EXPECT_EQ(rig.read(lastLeftGame), first);
    EXPECT_EQ(rig.rowOf(second).origin, Origin::Known);
}

TEST(LeftGame, WhoseMinesAnotherProgramShowsGoesOnAsAKnownBoard) {
    for (const bool isResumedFirst : {false, true}) {
        const TestFolder folder;
        SessionRig rig(folder);
        const GameKey key = rig.begin();
        rig.leave();
        if (isResumedFirst) rig.resume(key);
        rig.restart();
        if (isResumedFirst) rig.resume(key);
        Database other = folder.open();
        noteMinesSeen(other, key);
        if (!isResumedFirst) rig.resume(key);
        rig.now += 1s;
        rig.win();
        EXPECT_FALSE(rig.session->isNewBest());
        EXPECT_EQ(rig.rowOf(key).origin, Origin::Known);
        EXPECT_EQ(rig.progress().games, 0);
    }
}

TEST(LeftGame, OfAnEarlierReleaseGoesOnButAnImportDoesNot) {
    for (const auto& [version, id] : {std::pair{1, 4}, {2, 3}, {2, 6}, {2, 12}, {2, 11}}) {
        const TestFolder folder(releasedDatabase(version));
        SessionRig rig(folder);
        const auto load = [id = GameId{id}](Database& database) { return loadGame(database, id); };
        const StoredGame before = rig.store->read(load);
        ASSERT_EQ(rig.resume(before.row.key), !before.row.isImported()) << id;
        if (!rig.session) continue;
        EXPECT_EQ(rig.session->clock().timeAt(rig.now), before.log.back().time);
        EXPECT_EQ(rig.session->setup().daily.has_value(), id == 12);
        rig.win();
        const GameRow after = rig.rowOf(before.row.key);
        EXPECT_EQ(after.summary.value().status, id == 3 ? Status::Lost : Status::Won);
        EXPECT_FALSE(after.leftAt);
    }
}

TEST(FirstTry, IsOnlyOneAlsoInTwoPrograms) {
    const TestFolder folder;
    SessionRig one(folder);
    SessionRig other(folder);
    const GameSetup daily{.difficulty = intermediate, .origin = Origin::Daily, .daily = std::chrono::sys_days()};
    EXPECT_EQ(one.rowOf(one.begin(daily)).origin, Origin::Daily);
    EXPECT_EQ(other.rowOf(other.begin(daily)).origin, Origin::Known);
}

/// What a plain recount needs to know of a game.
struct CountedGame {
    GameKey key{};
    std::optional<Status> ending;
    GameTime time{};
    bool isLeft = false;
    bool isHelped = false;
    bool isSeen = false;
    bool isKnown = false;
    bool isDeleted = false;
};

void expectRecount(SessionRig& rig, const std::vector<CountedGame>& games, const std::vector<GameKey>& leftInOrder) {
    Progress expected;
    std::vector<GameTime> times;
    std::size_t listed = 0;
    for (const CountedGame& game : games) {
        if (game.isDeleted || (!game.ending && !game.isLeft)) continue;
        ++listed;
        if (game.isHelped || game.isKnown) continue;
        ++expected.games;
        expected.streak = game.ending == Status::Won ? expected.streak + 1 : 0;
        if (game.ending == Status::Won) times.push_back(game.time);
    }
    const Progress stored = rig.progress();
    EXPECT_EQ(std::tuple(stored.games, stored.streak, stored.times()),
              std::tuple(expected.games, expected.streak, times));
    EXPECT_EQ(rig.read([](Database& database) { return listGames(database, {}, {}); }).ids.size(), listed);
    std::optional<GameKey> lastLeft;
    for (const GameKey key : leftInOrder) {
        const CountedGame& game = *std::ranges::find(games, key, &CountedGame::key);
        if (game.isLeft && !game.isDeleted) lastLeft = key;
    }
    EXPECT_EQ(rig.read(lastLeftGame), lastLeft);
}

TEST(LeftGameProperty, NoGameIsLostAndEveryFigureIsThatOfARecount) {
    for (std::uint64_t seed = 0; seed < 20 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const TestFolder folder;
        SessionRig rig(folder);
        Random random(Seed{seed});
        std::vector<CountedGame> games{{rig.begin()}};
        std::vector<GameKey> leftInOrder;
        std::vector<std::size_t> lastDeleted;
        std::size_t current = 0;
        for (int step = 0; step < 60; ++step) {
            rig.date += std::chrono::hours(random.below(2001) - 1000);
            rig.now += GameTime(1 + random.below(900));
            CountedGame& game = games[current];
            const auto chosen = static_cast<std::size_t>(random.below(static_cast<int>(games.size())));
            CountedGame& other = games[chosen];
            const Status status = rig.session->game().status();
            const auto noteLeaving = [&] {
                game.isLeft = status == Status::Playing;
                leftInOrder.push_back(game.key);
            };
            switch (random.below(10)) {
                case 0:
                case 1:
                    noteLeaving();
                    current = games.size();
                    games.push_back({rig.begin()});
                    break;
                case 2:
                case 3:
                    if (other.isDeleted) rig.store->waitForWrites(30s);
                    ASSERT_EQ(rig.resume(other.key), other.isLeft && !other.isDeleted);
                    if (!other.isLeft || other.isDeleted) break;
                    noteLeaving();
                    other.isLeft = false;
                    other.isKnown = other.isSeen;
                    current = chosen;
                    break;
                case 4:
                    random.below(2) == 0 ? rig.win() : rig.lose();
                    if (!game.ending) game.time = rig.session->clock().timeAt(rig.now);
                    if (!game.ending) game.ending = rig.session->game().status();
                    break;
                case 5:
                    if (status == Status::Lost) rig.session->undo(rig.now);
                    if (status == Status::Playing) rig.session->assist(rig.now);
                    game.isHelped = game.isHelped || !game.ending;
                    break;
                case 6:
                    if (!other.isLeft || other.ending || other.isDeleted) break;
                    noteMinesSeen(*rig.store, other.key);
                    other.isSeen = true;
                    break;
                case 7:
                    if (chosen == current || other.isDeleted) break;
                    rig.store->write("delete", [id = rig.rowOf(other.key).id](Database& database) {
                        deleteGames(database, std::array{id});
                    });
                    other.isDeleted = true;
                    lastDeleted = {chosen};
                    break;
                case 8:
                    rig.store->write("undelete", undeleteGames);
                    rig.store->waitForWrites(30s);
                    for (const std::size_t index : lastDeleted) games[index].isDeleted = false;
                    break;
                default:
                    if (status != Status::Playing) break;
                    rig.restart();
                    lastDeleted.clear();
                    ASSERT_TRUE(rig.resume(game.key));
            }
            if (step % 10 == 9) expectRecount(rig, games, leftInOrder);
        }
    }
}

}  // namespace
}  // namespace minesweeper
