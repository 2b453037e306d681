#include "coach/review/review.hpp"

#include <gmock/gmock.h>

#include <set>

#include "coach/brute_force.hpp"
#include "coach/practice/drill.hpp"
#include "coach/proof/hint.hpp"
#include "coach/review/reveal_patterns.hpp"
#include "support/boards.hpp"
#include "support/every_pocket.hpp"
#include "support/simulated_player.hpp"
#include "wording/numbers.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {
namespace {

using Event = decltype(LogEntry::event);

Event dealOf(const Rows& rows) { return Deal{std::make_shared<const Layout>(layoutFrom(rows))}; }
Event revealAt(int column, int row) { return Move{MoveKind::Reveal, {column, row}}; }

Recording recordingOf(const Rows& rows, const std::vector<Event>& events) {
    Recording recording{{layoutFrom(rows).difficulty()}, {{GameTime(0), dealOf(rows)}}};
    for (const Event& event : events) recording.log.push_back({recording.log.back().time + GameTime(10), event});
    return recording;
}

std::vector<Verdict> verdictsOf(const Recording& recording) {
    std::vector<Verdict> verdicts;
    for (const Reveal& reveal : reviewOf(recording).reveals) verdicts.push_back(reveal.verdict);
    return verdicts;
}

Verdict verdictByBruteForce(Cell cell, const Position& position, const CellMap<double>& odds, bool isUnavoidable) {
    if (allNumbersOf(position).empty()) return Verdict::First;
    if (odds[cell] == 0) return Verdict::Safe;
    if (odds[cell] > 1 - 1e-12) return Verdict::KnownMine;
    if (isUnavoidable) return Verdict::ForcedGuess;
    for (const Cell other : position.grid()) {
        if (position.isCovered(other) && odds[other] == 0) return Verdict::NeedlessGuess;
    }
    return Verdict::ForcedGuess;
}

double lowestByBruteForce(const Position& position, const CellMap<double>& odds) {
    double lowest = 1;
    for (const Cell cell : position.grid()) {
        if (position.isCovered(cell)) lowest = std::min(lowest, odds[cell]);
    }
    return lowest;
}

TEST(Review, AgreesWithBruteForce) {
    std::set<Verdict> seen;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Habits habits{.flags = 0.5, .wrongFlags = 0.1, .chords = 0.5, .undos = 0.1, .blindClicks = 0.15};
        const Recording recording = SimulatedPlayer({{6, 5}, 6}, Seed{seed}, habits).playOut();
        const std::vector<Reveal> reveals = reviewOf(recording).reveals;
        auto reveal = reveals.begin();
        Playthrough played(recording.facts);
        for (std::size_t index = 0; index < recording.log.size(); ++index) {
            const Position before = played.game().position();
            const auto* const move = std::get_if<Move>(&recording.log[index].event);
            played.apply(recording.log[index]);
            for (const Cell cell : move != nullptr ? targetsOf(before, *move) : Neighbours{}) {
                const CellMap<double> odds = oddsByBruteForce(before);
                ASSERT_NE(reveal, reveals.end());
                ASSERT_EQ(reveal->verdict, verdictByBruteForce(cell, before, odds, reveal->isUnavoidable))
                    << toText(before);
                // Only a position with few covered cells can be searched for pockets.
                if (before.tiles().size() - allNumbersOf(before).size() <= 12) {
                    EXPECT_EQ(reveal->isUnavoidable, !smallestPocketsOf(before)[cell].empty()) << toText(before);
                }
                EXPECT_NEAR(reveal->safest, lowestByBruteForce(before, odds), 1e-9);
                EXPECT_EQ(reveal->cell, cell);
                EXPECT_EQ(reveal->logIndex, index);
                EXPECT_NEAR(reveal->odds, odds[cell], 1e-9);
                EXPECT_EQ(reveal->hitMine, played.game().layout()->isMine(cell));
                EXPECT_DOUBLE_EQ(reveal->progress, played.game().openCount() / 24.0);
                seen.insert(reveal++->verdict);
            }
        }
        EXPECT_EQ(reveal, reveals.end());
    }
    EXPECT_EQ(seen.size(), verdictNames.size() - 1);
}

TEST(Review, JudgesEachTargetOfAChordOnThePositionBefore) {
    const Recording recording =
        recordingOf({"*...", "...*"}, {revealAt(0, 1), Move{MoveKind::Mark, {0, 0}}, Move{MoveKind::Chord, {0, 1}}});
    EXPECT_THAT(verdictsOf(recording),
                testing::ElementsAre(Verdict::First, Verdict::ForcedGuess, Verdict::ForcedGuess));
}

TEST(Review, SkipsWastedMovesAndStopsAtTheFirstEnding) {
    const Recording recording = recordingOf(
        {".*..*"}, {revealAt(0, 0), revealAt(0, 0), revealAt(-1, -1), revealAt(1, 0), LogMarker::Undo, revealAt(2, 0)});
    EXPECT_THAT(verdictsOf(recording), testing::ElementsAre(Verdict::First, Verdict::KnownMine));
}

TEST(Review, FollowsAFairReDeal) {
    const Recording recording = recordingOf({"*.", ".."}, {revealAt(0, 1), dealOf({".*", ".."}), revealAt(0, 0)});
    const Reveal guess = reviewOf(recording).reveals.back();
    EXPECT_EQ(guess.verdict, Verdict::ForcedGuess);
    EXPECT_FALSE(guess.hitMine);
}

TEST(Review, TakesAStepForEachReveal) {
    const Recording recording = recordingOf({".*.*.*.*."}, {revealAt(0, 0), revealAt(2, 0), revealAt(4, 0)});
    Steps<Review> review = reviewInSteps(recording);
    for (int reveal = 0; reveal < 3; ++reveal) ASSERT_FALSE(review.step());
    EXPECT_THAT(review.finish().reveals, testing::SizeIs(3));
}

TEST(Review, StopsWhenAsked) {
    std::stop_source stop;
    stop.request_stop();
    const Review review = reviewOf(recordingOf({".*."}, {revealAt(0, 0)}), stop.get_token());
    EXPECT_THAT(review.reveals, testing::IsEmpty());
}

TEST(Review, CallsNothingAGuessPastTheBound) {
    const Analysis analysis{.safe = {{1, 0}}, .odds = CellMap<double>({3, 1}, 0.5), .exact = false};
    EXPECT_EQ(judgeReveal(positionFrom("3x1/1\n??1"), analysis, {0, 0}).verdict, Verdict::Unknown);
}

/// The three cells around the 2 have odds of 67%, and all others of 10%.
constexpr std::string_view poorBesideGood = "12x2/4\n2???????????\n????????????";

TEST(Loss, IsExplainedByThePlayedCellFirst) {
    const auto sentence = [](std::string_view position, Cell fatal) {
        return inEnglish(
            lossStep(explainLoss(positionFrom(position), {MoveKind::Reveal, fatal}, fatal), MarkStyle::Coordinates)
                .text);
    };
    EXPECT_THAT(sentence("2x1/1\n??", {0, 0}), testing::HasSubstr("first move"));
    EXPECT_THAT(sentence("2x2/1\n??\n11", {0, 0}), testing::HasSubstr("no mistake. The chance of a mine was 50%"));
    EXPECT_THAT(sentence(poorBesideGood, {11, 0}), testing::HasSubstr("had to guess (10% risk)"));
    EXPECT_THAT(sentence(poorBesideGood, {1, 0}), testing::HasSubstr("was 67% here and only 10% in the cell ("));
    EXPECT_EQ(sentence("4x1/1\n1?1?", {1, 0}), "That cell had to be a mine, as the number at (0,0) shows.");
    EXPECT_EQ(sentence("3x2/1\n???\n11?", {0, 0}),
              "That was a guess (50% risk), but the cell (2,0) was sure to be safe.");
}

TEST(Judgement, CallsAPoorGuessAMistakeButComparesAPocketOnlyWithItself) {
    const Position position = positionFrom(poorBesideGood);
    const Judgement poor = judgeReveal(position, analyse(position), {1, 0});
    EXPECT_EQ(poor.verdict, Verdict::ForcedGuess);
    EXPECT_TRUE(poor.isMistake());
    EXPECT_NEAR(poor.better.value().odds, 0.1, 1e-9);

    const Position withPocket = positionFrom("14x2/3\n?11???????????\n?11???????????");
    const Judgement inPocket = judgeReveal(withPocket, analyse(withPocket), {0, 0});
    EXPECT_TRUE(inPocket.isUnavoidable);
    EXPECT_FALSE(inPocket.isMistake());
    EXPECT_NEAR(inPocket.safest, 0.05, 1e-9);
}

TEST(Critique, ExplainsThePlayedCellBeforeTheSafeOne) {
    const Position position = positionFrom("3x2/2\n???\n121");
    const std::vector<HintStep> steps = critiqueSteps(critiqueOf(position, {0, 0}), position, MarkStyle::Coordinates);
    EXPECT_EQ(steps.front().highlights.front().kind, HighlightKind::Played);
    EXPECT_EQ(steps.front().highlights.front().cell, (Cell{0, 0}));
    EXPECT_THAT(inEnglish(steps[2].text), testing::EndsWith("is a mine: (0,0)."));
    EXPECT_THAT(inEnglish(steps.back().text), testing::HasSubstr("(1,0) is safe"));
}

TEST(Review, GivesEachRevealThePatternOfItsOwnProof) {
    // Only the part around each cell is looked at on the larger board.
    for (const Difficulty difficulty : {intermediate, Difficulty{{40, 30}, 150}}) {
        const Recording recording = SimulatedPlayer(difficulty, Seed{1}, erringPlayer).playOut();
        const Review review = reviewOf(recording);
        const std::vector<std::optional<Pattern>> patterns = patternsOfReveals(recording, review);
        Playthrough played(recording.facts);
        std::size_t applied = 0;
        for (std::size_t index = 0; index < review.reveals.size(); ++index) {
            while (applied < review.reveals[index].logIndex) played.apply(recording.log[applied++]);
            const auto proof = explainCell(played.game().position(), review.reveals[index].cell).proof;
            ASSERT_EQ(patterns[index], proof ? std::optional(proof->pattern) : std::nullopt) << index;
        }
    }
}

TEST(Odds, ReadAsZeroOrAHundredOnlyWhenCertain) {
    EXPECT_EQ(inEnglish(oddsAsPercent(0)), "0%");
    EXPECT_EQ(inEnglish(oddsAsPercent(1e-9)), "0.1%");
    EXPECT_EQ(inEnglish(oddsAsPercent(1 - 1e-9)), "99.9%");
    EXPECT_EQ(inEnglish(oddsAsPercent(1)), "100%");
}

TEST(Practice, PutsOffADrillForLongerWithEachRightAnswer) {
    Repetition last = repetitionAfter(7, Answer::Wrong);
    EXPECT_EQ(last.streak, 0);
    EXPECT_LT(last.dueIn, std::chrono::hours(1));
    for (int streak = 1; streak <= 5; ++streak) {
        const Repetition next = repetitionAfter(last.streak, Answer::Right);
        EXPECT_EQ(next.streak, streak);
        EXPECT_GT(next.dueIn, last.dueIn);
        last = next;
    }
    EXPECT_EQ(repetitionAfter(1000, Answer::Right).dueIn, last.dueIn);
}

}  // namespace
}  // namespace minesweeper
