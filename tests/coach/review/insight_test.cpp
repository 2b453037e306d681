#include "coach/review/insight.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "coach/practice/moments.hpp"
#include "coach/proof/cells.hpp"
#include "coach/proof/easiest_proof.hpp"
#include "coach/review/averages.hpp"
#include "coach/review/luck.hpp"
#include "coach/review/slow_pattern.hpp"
#include "replay/clicks.hpp"
#include "replay/splits.hpp"
#include "support/boards.hpp"
#include "support/paced_player.hpp"
#include "support/simulated_player.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

Recording timedGame(const Rows& rows, const std::vector<std::pair<int, Move>>& moves) {
    const auto layout = std::make_shared<const Layout>(layoutFrom(rows));
    Recording recording{{layout->difficulty()}, {{{}, Deal{layout}}}};
    for (const auto& [time, move] : moves) recording.log.push_back({GameTime(time), move});
    return recording;
}

Move opening(int column, int row) { return {MoveKind::Reveal, {column, row}}; }
Move flagging(int column, int row) { return {MoveKind::Mark, {column, row}}; }
Move chording(int column, int row) { return {MoveKind::Chord, {column, row}}; }

Pattern patternByTheCoach(Cell cell, CellContent is, const Position& position) {
    const Analysis analysis = analyse(position);
    if (analysis.isUndecided(cell)) return Pattern::Guess;
    return easiestPattern(cell, is, position, analysisWithoutTotal(position, analysis));
}

/// The coach's search can take a mine from a third number, and so overlook that two will do.
bool isMineFirstByTwoNumbers(Cell cell, const Position& position) {
    const Grid grid = position.grid();
    const Analysis withoutTotal = analyse(position, MineTotal::Ignored);
    for (const Cell other : grid) {
        const auto covered =
            std::ranges::count_if(grid.neighboursOf(other), [&](Cell near) { return position.isCovered(near); });
        if (position.clueAt(other) != covered) continue;
        const auto isKnownMine = [&](Cell near) {
            return withoutTotal.odds[near] == 1 && (position.isFlagged(near) || areNeighbours(near, other));
        };
        for (const Cell number : grid.neighboursOf(cell)) {
            if (position.clueAt(number) == std::ranges::count_if(grid.neighboursOf(number), isKnownMine)) return true;
        }
    }
    return false;
}

TEST(TimedMoves, ChargeWastedClicksToTheNextUsefulMove) {
    const Recording game = timedGame({"..*..*"}, {{0, opening(0, 0)},
                                                  {300, opening(0, 0)},
                                                  {1000, flagging(2, 0)},
                                                  {1200, flagging(2, 0)},
                                                  {1300, flagging(2, 0)},
                                                  {4000, opening(3, 0)},
                                                  {4500, chording(3, 0)}});
    std::vector<std::pair<Pattern, GameTime>> charged;
    for (const TimedMove& timed : timedMovesOf(game)) charged.emplace_back(timed.pattern, timed.took);
    EXPECT_THAT(charged, ElementsAre(std::pair(Pattern::OneNumber, 1000ms), std::pair(Pattern::Guess, 3000ms),
                                     std::pair(Pattern::OneNumber, 500ms)));
    EXPECT_EQ(hesitationsAmong(timedMovesOf(game)).front().from, 1000ms);
    EXPECT_EQ(insightOf(game).spent[Pattern::OneNumber], (TimeSpent{2, 1500ms, 1000ms}));
}

TEST(TimedMovesProperty, NameThePatternThatTheCoachProvesEachCellWith) {
    int checked = 0;
    for (std::uint64_t seed = 0; seed < 45; ++seed) {
        const Habits habits = std::array{Habits{}, Habits{.flags = 0.5, .chords = 0.6}, erringPlayer}[seed % 3];
        const Recording game = SimulatedPlayer(PacedPlayer::board, Seed{seed}, habits).playOut();
        Playthrough played(game.facts);
        std::size_t applied = 0;
        for (const TimedMove& timed : timedMovesOf(game)) {
            while (applied < timed.logIndex) played.apply(game.log[applied++]);
            const CellContent is =
                isMark(std::get<Move>(game.log[applied].event).kind) ? CellContent::Mine : CellContent::Safe;
            const Position& position = played.game().position();
            Pattern easiest = patternByTheCoach(timed.cell, is, position);
            if (is == CellContent::Safe && isMineFirstByTwoNumbers(timed.cell, position))
                easiest = std::min(easiest, Pattern::MineFirst);
            ASSERT_TRUE(timed.pattern == easiest || timed.pattern == patternByTheCoach(timed.cell, is, position))
                << seed;
            ++checked;
        }
        const std::vector<Click> clicks = clicksOf(game);
        const Summary summary = Playthrough(game).summary();
        if (summary.status == Status::Won && habits.wrongFlags == 0) {
            EXPECT_EQ(std::ranges::count(clicks, true, &Click::isUseful), summary.clicks.effective);
        }
    }
    EXPECT_GT(checked, 1000);
}

TEST(SlowPlayer, IsToldOfThatPatternAndOfNoOtherForEachPattern) {
    const PacedPlayer player = PacedPlayer::withEachPattern(8);
    const auto spentBy = [&](std::optional<Pattern> slowAt, int day) {
        TimeByPattern spent;
        for (const Recording& game : player.games(slowAt, Date(std::chrono::days(day)))) spent += insightOf(game).spent;
        return spent;
    };
    const TimeByPattern earlier = spentBy(std::nullopt, 1);
    EXPECT_FALSE(slowerThanBefore(spentBy(std::nullopt, 2), earlier));
    EXPECT_FALSE(slowerThanTheRest(earlier));
    for (const Named<Pattern>& slow : patternNames) {
        SCOPED_TRACE(slow.name);
        const TimeByPattern lately = spentBy(slow.value, 2);
        ASSERT_GE(lately[slow.value].moves, 8);
        EXPECT_EQ(slowerThanBefore(lately, earlier).value().pattern, slow.value);
        EXPECT_EQ(slowerThanTheRest(lately).value().pattern, slow.value);
        for (const Named<Pattern>& each : patternNames) {
            const double change = paceChange(lately[each.value], earlier[each.value]).value();
            EXPECT_NEAR(change, each.value == slow.value ? 2 : 0, each.value == slow.value ? 0.5 : 0.15) << each.name;
        }
    }
}

TEST(LossCause, IsThatOfTheFatalMove) {
    const auto causeOf = [](const Rows& rows, const std::vector<std::pair<int, Move>>& moves) {
        return insightOf(timedGame(rows, moves)).loss;
    };
    const std::pair first{0, opening(0, 0)};
    const Rows wide{".*..........", ".........*..", "............", "............", "......*....."};
    EXPECT_EQ(causeOf({"..*..*"}, {first, {1, opening(2, 0)}}), LossCause::KnownMine);
    EXPECT_EQ(causeOf(wide, {first, {1, opening(9, 1)}}), LossCause::BadLuck);
    EXPECT_EQ(causeOf({"..*..*."}, {first, {1, opening(3, 0)}, {2, opening(5, 0)}}), LossCause::NeedlessGuess);
    EXPECT_EQ(causeOf({"..*", "..."}, {first, {1, opening(2, 0)}}), LossCause::Unavoidable);
    EXPECT_EQ(causeOf({"..*", "..."}, {first, {1, flagging(2, 1)}, {2, chording(1, 0)}}), LossCause::WrongFlag);
    EXPECT_EQ(causeOf(wide, {first, {1, opening(1, 0)}}), LossCause::PoorGuess);
    EXPECT_FALSE(causeOf({"..*"}, {first}));
}

TEST(Averages, LeaveOutTheFastestAndTheSlowest) {
    const std::vector<GameTime> times{50s, 10s, 20s, 30s, 90s, 40s};
    EXPECT_THAT(rollingAverages(5, times), ElementsAre(33333ms, 30s));
    EXPECT_THAT(rollingAverages(12, times), IsEmpty());

    std::vector<GameTime> hundred(90, 60s);
    hundred.insert(hundred.begin() + 40, 5, 1s);
    hundred.insert(hundred.begin() + 7, 5, 999s);
    EXPECT_THAT(rollingAverages(100, hundred), ElementsAre(60s));
}

TEST(Luck, AddsUpTheGuessesThatHeldAndTakesAChordsJointOdds) {
    const std::pair first{0, opening(0, 0)};
    EXPECT_NEAR(luckOf(timedGame({"..*..*"}, {first, {1, opening(3, 0)}, {2, opening(4, 0)}})).finish().value(),
                -std::log10(2.0 / 3), 1e-9);
    EXPECT_EQ(luckOf(timedGame({"..*..*"}, {first, {1, opening(5, 0)}})).finish(), 0);
    // The mine is one of the corner's three neighbours, and the chord trusts a flag on one of them.
    EXPECT_NEAR(luckOf(timedGame({".*", ".."}, {first, {1, flagging(1, 0)}, {2, chording(0, 0)}})).finish().value(),
                -std::log10(1.0 / 3), 1e-9);
}

TEST(Moments, AskAboutTheSlowestCellOfThatPatternOrTheFatalOne) {
    const Recording game = timedGame(
        {"..*..*.."}, {{0, opening(0, 0)}, {700, opening(3, 0)}, {3000, opening(4, 0)}, {3900, opening(2, 0)}});
    const Moment slow = slowestMomentOf(game, Pattern::MineFirst).finish().value();
    EXPECT_EQ(slow.took, 2300ms);
    EXPECT_EQ(judgeAnswer(slow.question, opening(4, 0)), Answer::Right);
    EXPECT_FALSE(slowestMomentOf(game, Pattern::OneTwoOne).finish());

    const Moment fatal = fatalMomentOf(game).value();
    EXPECT_EQ(fatal.took, 900ms);
    EXPECT_EQ(judgeAnswer(fatal.question, flagging(2, 0)), Answer::Right);
}

TEST(SplitsProperty, CountTheSame3bvAsTheSummaryAndTheirStretchesAddUpToTheGap) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Recording ours = SimulatedPlayer(beginner, Seed{seed}, {}).playOut();
        const Recording theirs = SimulatedPlayer(beginner, Seed{seed}, flaggingPlayer).playOut();
        const Playthrough played(ours);
        const std::vector<Cell> work = bbbvCellsOf(played.game().layout());
        const Splits one = splitsOf(ours, work);
        const Splits other = splitsOf(theirs, work);
        EXPECT_EQ(std::ssize(work), played.summary().metrics.bbbv);
        EXPECT_EQ(std::ssize(one), played.summary().solvedBbbv);

        GameTime gained{};
        for (const SplitSegment& stretch : compareSplits(one, other)) gained += stretch.gained;
        const std::size_t last = std::min(one.size(), other.size()) - 1;
        EXPECT_EQ(gained, other[last] - one[last]);
    }
}

}  // namespace

}  // namespace minesweeper
