#include <gmock/gmock.h>

#include <set>

#include "coach/brute_force.hpp"
#include "coach/practice/drill.hpp"
#include "coach/proof/cells.hpp"
#include "coach/well_worded.hpp"
#include "dealing/deal.hpp"
#include "dealing/redeal.hpp"
#include "engine/puzzle.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"
#include "support/simulated_player.hpp"
#include "wording/explanation_text.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {
namespace {

void expectProvesWithNoSpare(const Proof& proof, const Position& position) {
    const Premises premises{proof.because, proof.given, proof.count.has_value()};
    EXPECT_TRUE(position.isCovered(proof.cell));
    const bool isMine = proof.is == CellContent::Mine;
    EXPECT_FALSE(hasCell(proof.given, proof.cell));
    EXPECT_TRUE(canBe(isMine, proof.cell, position, premises));
    EXPECT_FALSE(canBe(!isMine, proof.cell, position, premises));
    for (const Cell spare : proof.because) {
        Premises fewer = premises;
        std::erase(fewer.numbers, spare);
        EXPECT_TRUE(canBe(!isMine, proof.cell, position, fewer)) << "spare: " << testing::PrintToString(spare);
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
    if (!proof.steps.empty()) EXPECT_TRUE(hasCell(proof.steps.back().cellsFound(proof.is), proof.cell));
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

void expectHintWellWorded(const Hint& hint, const Position& position) {
    for (const MarkStyle style : {MarkStyle::Pictures, MarkStyle::Characters}) {
        expectWellWorded(hintSteps(hint, position, style), position);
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
            expectHintWellWorded(hint, position);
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
        expectHintWellWorded(hint, position);
    }
}

TEST(HintProperty, ProvesWithNoSpareThroughExpertGames) {
    for (std::uint64_t seed = 0; seed < 4 && !HasFailure(); ++seed) {
        const Habits habits = seed % 2 == 0 ? erringPlayer : Habits{.isLucky = true};
        SimulatedPlayer(expert, Seed{seed}, habits).playOut([](const Position& position) {
            SCOPED_TRACE(toText(position));
            const Hint hint = hintFor(position, {});
            ASSERT_NE(hint.kind, HintKind::TooComplex);
            expectHintWellWorded(hint, position);
            // Brute force cannot count the mines of a board this size.
            if (!hint.proof || hint.proof->count) return;
            expectProvesWithNoSpare(*hint.proof, position);
            expectStepsFollow(*hint.proof, position);
        });
    }
}

/// Both ways must be parts of layouts that fit the whole position.
void expectBothWaysFit(const Ambiguity& ambiguity, Cell cell, const Position& position) {
    EXPECT_TRUE(hasCell(ambiguity.withMine, cell));
    EXPECT_FALSE(hasCell(ambiguity.withoutMine, cell));
    for (const std::vector<Cell>& mines : {ambiguity.withMine, ambiguity.withoutMine}) {
        EXPECT_TRUE(canBeMet(position, {allNumbersOf(position), mines, true}));
        for (const Cell number : ambiguity.numbers) {
            EXPECT_EQ(std::ranges::count_if(mines, [&](Cell mine) { return areNeighbours(mine, number); }),
                      position.clueAt(number));
        }
    }
}

/// Gives the pattern of the proof, if there is one.
std::optional<Pattern> expectRightExplanation(Cell cell, double odds, const Position& position) {
    SCOPED_TRACE(toText(position) + testing::PrintToString(cell));
    const Critique critique = critiqueOf(position, cell);
    const Explanation& explanation = critique.own;
    expectWellWorded(explanationSteps(explanation, position, MarkStyle::Characters), position);
    expectWellWorded(critiqueSteps(critique, position, MarkStyle::Pictures), position);
    EXPECT_NEAR(explanation.odds, odds, 1e-9);
    if (odds > 0 && odds < 1 - 1e-12) {
        EXPECT_EQ(explanation.finding, Finding::Undecided);
        const auto isNumber = [&](Cell near) { return !position.isCovered(near); };
        EXPECT_EQ(explanation.ambiguity.has_value(), std::ranges::any_of(position.grid().neighboursOf(cell), isNumber));
        if (explanation.ambiguity) expectBothWaysFit(*explanation.ambiguity, cell, position);
        return std::nullopt;
    }
    const Proof& proof = explanation.proof.value();
    EXPECT_EQ(explanation.finding, odds == 0 ? Finding::Safe : Finding::Mine);
    EXPECT_EQ(proof.cell, cell);
    EXPECT_EQ(proof.count.has_value(), canBe(odds == 0, cell, position, {allNumbersOf(position)}));
    expectProvesWithNoSpare(proof, position);
    expectStepsFollow(proof, position);
    expectCountAddsUp(proof, position);
    return proof.pattern;
}

TEST(HintProperty, ExplainsEveryCoveredCellAsBruteForceDoes) {
    Random random(Seed{1});
    std::set<Pattern> ofMines;
    for (int trial = 0; trial < 600 && !HasFailure(); ++trial) {
        Position position = smallPartlyOpenBoard(random).position;
        const CellMap<double> odds = oddsByBruteForce(position);
        for (const Cell cell : position.grid()) {
            if (position.isCovered(cell) && random.below(4) == 0) position.set(cell, Tile::Flag);
        }
        for (const Cell cell : position.grid()) {
            if (!position.isCovered(cell)) continue;
            const std::optional<Pattern> pattern = expectRightExplanation(cell, odds[cell], position);
            if (pattern && odds[cell] > 0) ofMines.insert(*pattern);
        }
    }
    EXPECT_THAT(ofMines, testing::IsSupersetOf({Pattern::OneNumber, Pattern::OneTwo, Pattern::TwoNumbers,
                                                Pattern::Chain, Pattern::Arrangements, Pattern::MineCount}));
}

TEST(HintProperty, EveryPatternHasDrillsThatAreProvedAndWorded) {
    for (const Named<Pattern>& pattern : patternNames) {
        if (pattern.value == Pattern::Guess) continue;  // It has no proof.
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
            expectHintWellWorded(hint, drill);
        }
    }
}

TEST(HintProperty, ItsMovesAloneWinTwoHundredStrictGames) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        DealRequest request{{{9, 9}, 18}, Rules::Strict, FirstClick::Opening, {4, 4}, Seed{seed}};
        if (seed % 100 == 0) request = {expert, Rules::Strict, FirstClick::Opening, {9, 9}, Seed{seed}, Grade::Evil};
        Game game = gameOf({deal(request).value(), {request.start}});
        Random random(Seed{seed});
        while (!game.isOver()) {
            const Move move{MoveKind::Reveal, hintFor(game.position(), game.lastMove().cell).cell.value()};
            const Ruling ruling =
                ruleStrictly(game.position(), *game.layout(), targetsOf(game.position(), move), random);
            ASSERT_TRUE(std::holds_alternative<MoveStands>(ruling)) << seed;
            game.play(move);
        }
        ASSERT_EQ(game.status(), Status::Won) << seed;
    }
}

}  // namespace
}  // namespace minesweeper
