#include <gmock/gmock.h>

#include <set>

#include "coach/brute_force.hpp"
#include "coach/cells.hpp"
#include "coach/practice.hpp"
#include "support/boards.hpp"
#include "support/simulated_player.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {
namespace {

void expectProvesWithNoSpare(const Proof& proof, const Position& position) {
    const Premises premises{proof.because, proof.given, proof.count.has_value()};
    EXPECT_TRUE(position.isCovered(proof.cell));
    EXPECT_TRUE(canBe(false, proof.cell, position, premises));
    EXPECT_FALSE(canBe(true, proof.cell, position, premises));
    for (const Cell spare : proof.because) {
        Premises fewer = premises;
        std::erase(fewer.numbers, spare);
        EXPECT_TRUE(canBe(true, proof.cell, position, fewer)) << "spare: " << testing::PrintToString(spare);
    }
}

/// Each step must follow from its own numbers and the mines found before it, unless it also rests on safe cells.
void expectStepsFollow(const Proof& proof, const Position& position) {
    Premises premises{.mines = proof.given};
    bool restsOnSafeCells = false;
    for (const ProofStep& step : proof.steps) {
        if (!restsOnSafeCells) premises.numbers.clear();
        premises.numbers.push_back(step.lesser.number);
        if (step.greater) premises.numbers.push_back(step.greater->number);
        for (const Cell cell : step.mines) EXPECT_FALSE(canBe(false, cell, position, premises));
        for (const Cell cell : step.safe) EXPECT_FALSE(canBe(true, cell, position, premises));
        premises.mines.insert(premises.mines.end(), step.mines.begin(), step.mines.end());
        restsOnSafeCells = restsOnSafeCells || step.safe.size() > 0;
    }
    if (!proof.steps.empty()) EXPECT_TRUE(hasCell(proof.steps.back().safe, proof.cell));
}

/// What the player is told must be a proof by itself, with true figures.
void expectCountAddsUp(const Proof& proof, const Position& position) {
    if (!proof.count) return;
    const CountFigures& count = *proof.count;
    Proof told = proof;
    told.because = count.numbers;
    told.given.insert(told.given.end(), count.foundMines.begin(), count.foundMines.end());
    expectProvesWithNoSpare(told, position);
    for (const Cell mine : count.foundMines) EXPECT_FALSE(canBe(false, mine, position, {allNumbersOf(position)}));
    EXPECT_EQ(count.minesLeft + std::ssize(told.given), position.mineCount());
    EXPECT_EQ(count.cellsLeft + told.given.size() + allNumbersOf(position).size(), position.tiles().size());
}

void expectWellWorded(const Hint& hint, const Position& position) {
    for (const MarkStyle style : {MarkStyle::Pictures, MarkStyle::Characters}) {
        for (const HintStep& step : hintSteps(hint, position, style)) {
            EXPECT_LE(inEnglish(step.text).size(), 190U) << inEnglish(step.text);
            const std::string chinese = Wording::in(Language::Chinese)(step.text);
            EXPECT_TRUE(chinese.ends_with("。") || chinese.ends_with("？")) << chinese;
            std::set<Cell> marked;
            for (const Highlight& highlight : step.highlights) {
                EXPECT_TRUE(marked.insert(highlight.cell).second);
                EXPECT_EQ(position.isCovered(highlight.cell), highlight.kind != HighlightKind::Proof);
            }
        }
    }
}

/// What the numbers prove, with no total.
struct PlainFacts {
    std::vector<Cell> safe;
    std::vector<Cell> rightFlags;
};

PlainFacts plainFactsOf(const Position& position) {
    const Premises numbers{allNumbersOf(position)};
    PlainFacts facts;
    for (const Cell cell : position.grid()) {
        if (position.isCovered(cell) && !canBe(true, cell, position, numbers)) facts.safe.push_back(cell);
        if (position.isFlagged(cell) && !canBe(false, cell, position, numbers)) facts.rightFlags.push_back(cell);
    }
    return facts;
}

bool oneNumberWillDo(const Position& position, const PlainFacts& facts) {
    return std::ranges::any_of(facts.safe, [&](Cell cell) {
        return std::ranges::any_of(position.grid().neighboursOf(cell), [&](Cell near) {
            return !position.isCovered(near) && !canBe(true, cell, position, {{near}, facts.rightFlags});
        });
    });
}

/// All the rules, for a position small enough to try every layout.
void expectRightHint(const Hint& hint, const Position& position) {
    const CellMap<double> odds = oddsByBruteForce(position);
    std::vector<Cell> wrongFlags;
    bool hasSafeCell = false;
    for (const Cell cell : position.grid()) {
        hasSafeCell = hasSafeCell || (position.isCovered(cell) && odds[cell] == 0);
        if (position.isFlagged(cell) && odds[cell] == 0) wrongFlags.push_back(cell);
    }
    ASSERT_EQ(hint.kind, hasSafeCell ? HintKind::Safe : HintKind::Guess);
    EXPECT_EQ(hint.wrongFlags, wrongFlags);
    EXPECT_NEAR(hint.odds, odds[hint.cell.value()], 1e-9);
    if (!hint.proof) return;

    const PlainFacts facts = plainFactsOf(position);
    expectProvesWithNoSpare(*hint.proof, position);
    expectStepsFollow(*hint.proof, position);
    expectCountAddsUp(*hint.proof, position);
    EXPECT_EQ(hint.proof->count.has_value(), facts.safe.empty());
    EXPECT_THAT(hint.proof->given, testing::IsSubsetOf(facts.rightFlags));
    if (wrongFlags.empty())
        EXPECT_EQ(hint.proof->because.size() == 1 && !hint.proof->count, oneNumberWillDo(position, facts));
}

TEST(HintProperty, AgreesWithBruteForceThroughSmallGames) {
    const std::array<Habits, 3> players{Habits{.isLucky = true}, Habits{.flags = 1, .isLucky = true},
                                        Habits{.flags = 0.3, .wrongFlags = 0.2, .blindClicks = 0.2, .isLucky = true}};
    for (std::uint64_t seed = 0; seed < 300 && !HasFailure(); ++seed) {
        SimulatedPlayer({{6, 5}, 7}, Seed{seed}, players[seed % 3]).playOut([&](const Position& position) {
            SCOPED_TRACE(toText(position));
            const Hint hint = hintFor(position, position.grid().cellAt(static_cast<int>(seed % 30)));
            expectRightHint(hint, position);
            expectWellWorded(hint, position);
        });
    }
}

// Scattered numbers call for the rare kinds of proof far more often than played games do.
TEST(HintProperty, AgreesWithBruteForceOnScatteredNumbers) {
    Random random(Seed{1});
    for (std::uint64_t seed = 0; seed < 4000 && !HasFailure(); ++seed) {
        const Difficulty difficulty{{4 + random.below(2), 4}, 2 + random.below(6)};
        const Layout layout =
            dealRandom({.difficulty = difficulty, .firstClick = FirstClick::Safe, .seed = Seed{seed}});
        Position position(difficulty);
        for (const Cell cell : difficulty.grid) {
            if (random.below(12) == 0) position.set(cell, Tile::Flag);
            const bool isShown =
                cell != Cell{} && !layout.isMine(cell) && layout.numberAt(cell) > 0 && random.below(5) < 2;
            if (isShown) position.set(cell, openTile(layout.numberAt(cell)));
        }
        SCOPED_TRACE(toText(position));
        const Hint hint = hintFor(position, {});
        expectRightHint(hint, position);
        expectWellWorded(hint, position);
    }
}

TEST(HintProperty, ProvesWithNoSpareThroughExpertGames) {
    for (std::uint64_t seed = 0; seed < 4 && !HasFailure(); ++seed) {
        const Habits habits = seed % 2 == 0 ? erringPlayer : Habits{.isLucky = true};
        SimulatedPlayer(expert, Seed{seed}, habits).playOut([](const Position& position) {
            SCOPED_TRACE(toText(position));
            const Hint hint = hintFor(position, {});
            ASSERT_NE(hint.kind, HintKind::TooComplex);
            expectWellWorded(hint, position);
            // Brute force cannot count the mines of a board this size.
            if (!hint.proof || hint.proof->count) return;
            expectProvesWithNoSpare(*hint.proof, position);
            expectStepsFollow(*hint.proof, position);
        });
    }
}

TEST(HintProperty, EveryPatternHasDrillsThatAreProvedAndWorded) {
    for (const Named<Pattern>& pattern : patternNames) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const Position drill = generatedDrill(pattern.value, Seed{seed});
            SCOPED_TRACE(toText(drill));
            const Hint hint = hintFor(drill, drill.grid().centre());
            ASSERT_TRUE(hint.proof);
            EXPECT_EQ(hint.proof->pattern, pattern.value);
            EXPECT_THAT(hint.wrongFlags, testing::IsEmpty());
            EXPECT_TRUE(drill.grid().width <= 16 && drill.grid().height <= 12);
            expectProvesWithNoSpare(*hint.proof, drill);
            expectStepsFollow(*hint.proof, drill);
            expectCountAddsUp(*hint.proof, drill);
            expectWellWorded(hint, drill);
        }
    }
}

}  // namespace
}  // namespace minesweeper
