#include "replay/statistics.hpp"

#include <gmock/gmock.h>

#include <set>

#include "dealing/random_deal.hpp"
#include "replay/playthrough.hpp"
#include "solver/clicks/zini.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

/// ZiNi word for word from its definition, with every gain worked out afresh at each step.
class NaiveZini {
public:
    explicit NaiveZini(const Layout& layout) : layout_(layout), game_(layout.difficulty()), opening_(layout.grid(), 0) {
        game_.deal(std::make_shared<const Layout>(layout));
        for (const Cell cell : layout.grid()) label(cell, layout.grid().indexOf(cell) + 1);
        for (int column = 0; column < layout.grid().width; ++column) {
            for (int row = 0; row < layout.grid().height; ++row) {
                if (!layout.isMine({column, row})) scan_.push_back({column, row});
            }
        }
    }

    int count() {
        while (!game_.isOver()) {
            const Cell best = *std::ranges::max_element(scan_, {}, [&](Cell cell) { return gainOf(cell); });
            if (gainOf(best) < 0) {
                click(MoveKind::Reveal, *std::ranges::find_if(scan_, [&](Cell cell) {
                          return isCovered(cell) && (layout_.numberAt(cell) == 0 || isLoneCell(layout_, cell));
                      }));
                continue;
            }
            if (isCovered(best)) click(MoveKind::Reveal, best);
            for (const Cell cell : layout_.grid().neighboursOf(best)) {
                if (needsFlag(cell)) click(MoveKind::Mark, cell);
            }
            click(MoveKind::Chord, best);
        }
        return clicks_;
    }

private:
    bool isCovered(Cell cell) const { return game_.position().isCovered(cell); }
    bool needsFlag(Cell cell) const { return layout_.isMine(cell) && !game_.position().isFlagged(cell); }

    void label(Cell cell, int opening) {
        if (layout_.numberAt(cell) != 0 || opening_[cell] != 0) return;
        opening_[cell] = opening;
        for (const Cell near : layout_.grid().neighboursOf(cell)) label(near, opening);
    }

    int gainOf(Cell centre) const {
        int gain = isCovered(centre) ? -2 : -1;
        std::set<int> openings;
        const auto weigh = [&](Cell cell) {
            if (needsFlag(cell)) --gain;
            if (isCovered(cell) && isLoneCell(layout_, cell)) ++gain;
            if (isCovered(cell) && opening_[cell] != 0) openings.insert(opening_[cell]);
        };
        weigh(centre);
        std::ranges::for_each(layout_.grid().neighboursOf(centre), weigh);
        return gain + static_cast<int>(openings.size());
    }

    void click(MoveKind kind, Cell cell) {
        game_.play({kind, cell});
        ++clicks_;
    }

    const Layout& layout_;
    Game game_;
    CellMap<int> opening_;
    std::vector<Cell> scan_;
    int clicks_ = 0;
};

TEST(Zini, ChordsOnlyWhereThatPays) {
    EXPECT_EQ(ziniOf(layoutFrom({"*.."})), 1);
    EXPECT_EQ(ziniOf(layoutFrom({".*.*."})), 3);
    EXPECT_EQ(ziniOf(layoutFrom({"...", ".*.", "..."})), 5);
}

TEST(Zini, EqualsItsDefinition) {
    Random random(Seed{7});
    for (int round = 0; round < 200; ++round) {
        const Grid grid{2 + random.below(11), 1 + random.below(11)};
        const Difficulty difficulty =
            round < 2
                ? expert
                : Difficulty{grid, 1 + random.below(grid.cellCount() / (2 + round % 4) + 1) % (grid.cellCount() - 1)};
        const Layout layout =
            dealRandom({.difficulty = difficulty, .firstClick = FirstClick::Safe, .seed = Seed{random.next()}});
        ASSERT_EQ(ziniOf(layout), NaiveZini(layout).count()) << testing::PrintToString(layout);
    }
}

TEST(Zini, TakesTheLargestBoard) {
    const std::vector<Cell> mines{{500, 500}};
    EXPECT_EQ(ziniOf(Layout({maxBoardSide, maxBoardSide}, mines)), 1);
}

TEST(Statistics, FollowTheirFormulas) {
    const Summary summary{.time = 10s, .metrics = {.bbbv = 160}, .solvedBbbv = 40, .clicks = {30, 12, 8, 32}};
    const Statistics derived = statisticsOf(summary, expert);
    EXPECT_DOUBLE_EQ(derived.ioe, 0.8);
    EXPECT_DOUBLE_EQ(derived.correctness, 0.64);
    EXPECT_DOUBLE_EQ(derived.throughput, 1.25);
    EXPECT_DOUBLE_EQ(derived.rqp, 2.5);
    EXPECT_NEAR(derived.stnb, 173.588, 0.001);
    EXPECT_NEAR(statisticsOf(summary, intermediate).stnb, 64.646, 0.001);
    EXPECT_NEAR(statisticsOf(summary, classicBeginner).stnb, 14.366, 0.001);
    EXPECT_EQ(statisticsOf(summary, beginner).stnb, 0);
}

TEST(Statistics, AreZeroWhereTheyWouldDivideByZero) {
    const Statistics derived = statisticsOf({}, expert);
    for (const double figure : {derived.ioe, derived.correctness, derived.throughput, derived.rqp, derived.stnb}) {
        EXPECT_EQ(figure, 0);
    }
}

TEST(Playthrough, AFatalChordIsEffectiveButAFatalRevealIsNot) {
    const auto effectiveAfter = [](Move last) {
        const auto layout = std::make_shared<const Layout>(layoutFrom({"*.."}));
        const Log log{{0ms, Deal{layout}},
                      {0ms, Move{MoveKind::Reveal, {1, 0}}},
                      {1ms, Move{MoveKind::Mark, {2, 0}}},
                      {2ms, last}};
        return Playthrough(Recording{{.difficulty = layout->difficulty()}, log}).summary().clicks.effective;
    };
    EXPECT_EQ(effectiveAfter({MoveKind::Chord, {1, 0}}), 2);
    EXPECT_EQ(effectiveAfter({MoveKind::Reveal, {0, 0}}), 1);
}

}  // namespace
}  // namespace minesweeper
