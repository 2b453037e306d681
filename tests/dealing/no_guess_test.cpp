#include <gmock/gmock.h>

#include "dealing/deal.hpp"
#include "dealing/plain_player.hpp"
#include "dealing/random_deal.hpp"
#include "engine/bbbv.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"
#include "support/uniformity.hpp"

namespace minesweeper {
namespace {

/// No such board is solvable from its centre. The first is for rejection, the second for repair.
constexpr std::array<Difficulty, 2> hopeless{{{{2, 2}, 1}, {{3, 3}, 7}}};

DealRequest noGuess(Difficulty difficulty, std::uint64_t seed, std::optional<Cell> start = {},
                    FirstClick firstClick = FirstClick::Opening) {
    return {difficulty, Rules::NoGuess, firstClick, start.value_or(difficulty.grid.centre()), Seed{seed}};
}

/// A number that changes with any mine.
std::uint64_t signatureOf(const Layout& layout) {
    std::uint64_t signature = 0;
    for (const Cell mine : layout.mines()) signature = signature * 1'000'003 + layout.grid().indexOf(mine);
    return signature;
}

TEST(NoGuess, UsesRejectionForThePresetsAndForSmallOrSparseBoards) {
    for (const auto& preset : presets) EXPECT_TRUE(isDealtByRejection(preset.value));
    for (const char* size : {"5x4/4", "6x6/18", "100x100/1000", "1000x1000/60000"}) {
        EXPECT_TRUE(isDealtByRejection(parseDifficulty(size))) << size;
    }
    for (const char* size :
         {"30x16/130", "30x16/170", "9x9/30", "100x100/2000", "100x2/20", "200x5/130", "1000x1000/999999"}) {
        EXPECT_FALSE(isDealtByRejection(parseDifficulty(size))) << size;
    }
}

TEST(NoGuess, APlainPlayerClearsEveryBoard) {
    for (const char* size : {"easy", "medium", "hard", "beginner", "intermediate", "expert", "30x16/130", "30x16/170",
                             "9x9/30", "9x9/60", "40x3/20", "30x1/3", "2x1/1", "5x5/16", "5x5/24"}) {
        const Difficulty difficulty = parseDifficulty(size);
        Random random(Seed{1});
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Cell start = seed == 0 ? Cell{} : difficulty.grid.cellAt(random.below(difficulty.grid.cellCount()));
            const auto firstClick =
                seed == 1 && difficulty.grid.cellCount() > 36 ? FirstClick::Safe : FirstClick::Opening;
            const std::optional<Layout> layout = deal(noGuess(difficulty, seed, start, firstClick));
            ASSERT_TRUE(layout) << size << " seed " << seed;
            EXPECT_EQ(layout->difficulty(), difficulty);
            EXPECT_TRUE(plainPlayerWins(*layout, start)) << toText(Board{*layout, start});
        }
    }
}

TEST(NoGuess, APlainPlayerClearsALargeRepairedBoard) {
    const DealRequest request = noGuess({{100, 100}, 2000}, 1);
    const Layout layout = deal(request).value();
    EXPECT_EQ(layout.numberAt(request.start), 0);
    EXPECT_TRUE(plainPlayerWins(layout, request.start));
}

TEST(NoGuess, RejectionTakesTheFirstAttemptThatAPlainPlayerClears) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const DealRequest request = noGuess({{9, 8}, 16}, seed);
        std::uint64_t attempt = 0;
        while (!plainPlayerWins(dealRandom(request, attempt), request.start)) ++attempt;
        ASSERT_EQ(deal(request), dealRandom(request, attempt));
    }
}

TEST(NoGuess, DealsExactlyTheSolvableBoardsEquallyOften) {
    const Difficulty difficulty{{5, 4}, 4};
    for (const Cell start : {Cell{2, 2}, Cell{0, 1}}) {
        Position opened(difficulty);
        opened.set(start, Tile::Zero);
        std::map<std::vector<Cell>, int> counts;
        for (const Layout& layout : everyLayoutOf(opened)) {
            if (plainPlayerWins(layout, start)) counts[layout.mines()] = 0;
        }
        const std::size_t solvable = counts.size();
        for (std::uint64_t seed = 0; seed < 14 * solvable; ++seed)
            ++counts[deal(noGuess(difficulty, seed, start))->mines()];
        EXPECT_TRUE(looksUniform(counts, solvable));
        EXPECT_TRUE(std::ranges::none_of(counts, [](const auto& entry) { return entry.second == 0; }));
    }
}

// Players share seeds, so these boards must never change, on any platform.
TEST(NoGuess, RejectionIsPinnedToItsSeed) {
    EXPECT_EQ(signatureOf(deal(noGuess(intermediate, 3)).value()), 9563431004667413961U);
    EXPECT_EQ(signatureOf(deal(noGuess(expert, 1)).value()), 17702362206776312005U);
    EXPECT_EQ(signatureOf(deal(noGuess(expert, 2, Cell{}, FirstClick::Safe)).value()), 17316752674527198530U);
}

// This board may change with a release, but not with the platform.
TEST(NoGuess, RepairIsTheSameEverywhere) {
    EXPECT_EQ(signatureOf(deal(noGuess({{30, 16}, 170}, 1)).value()), 6936771514999956115U);
}

TEST(NoGuess, RepairedBoardsAreNearlyAsMuchWorkAsRandomOnes) {
    int repaired = 0;
    int random = 0;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const DealRequest request = noGuess({{30, 16}, 130}, seed);
        repaired += metricsOf(deal(request).value()).bbbv;
        random += metricsOf(dealRandom(request)).bbbv;
    }
    EXPECT_NEAR(static_cast<double>(repaired) / random, 1, 0.1);
}

TEST(NoGuess, GivesNothingWhereNoBoardExistsAndReportsItsProgress) {
    for (const Difficulty difficulty : hopeless) {
        const DealRequest request = noGuess(difficulty, 1);
        std::vector<double> reports;
        EXPECT_EQ(deal(request, {}, [&](double progress) { reports.push_back(progress); }), std::nullopt);
        ASSERT_THAT(reports.size(), testing::AllOf(testing::Gt(50U), testing::Le(100U)));
        EXPECT_TRUE(std::ranges::is_sorted(reports));
        EXPECT_LE(reports.back(), 1);
    }
}

TEST(NoGuess, StopsWhenAsked) {
    for (const Difficulty difficulty : hopeless) {
        std::stop_source source;
        int reports = 0;
        const auto stop = [&](double /*progress*/) { reports += source.request_stop() ? 1 : 100; };
        EXPECT_EQ(deal(noGuess(difficulty, 1), source.get_token(), stop), std::nullopt);
        EXPECT_EQ(reports, 1);
    }
}

TEST(Deal, IsRandomUnderTheOtherRules) {
    for (const Rules rules : {Rules::Random, Rules::Fair}) {
        const DealRequest request{.difficulty = expert, .rules = rules, .seed = Seed{1}};
        EXPECT_EQ(deal(request), dealRandom(request));
    }
}

}  // namespace
}  // namespace minesweeper
