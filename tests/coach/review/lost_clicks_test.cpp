#include "coach/review/lost_clicks.hpp"

#include <gmock/gmock.h>

#include "replay/playthrough.hpp"
#include "support/boards.hpp"
#include "support/wandering_win.hpp"

namespace minesweeper {
namespace {

TEST(LostClicks, AreThoseAfterWhichTheBestTotalRoseAndAddUpToTheDifference) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Recording recording = wanderingWin({{10, 10}, 18}, seed);
        const ClickReview review = reviewClicks(recording).finish();
        ASSERT_EQ(review.clicks, Playthrough(recording).summary().clicks.total());

        std::vector<std::pair<GameTime, int>> expected;
        Playthrough played(recording.facts);
        int left = review.perfect.clicks();
        for (const LogEntry& entry : recording.log) {
            played.apply(entry);
            if (!std::holds_alternative<Move>(entry.event)) continue;
            const int before = std::exchange(left, fewestClicks(played.game(), {}).finish().clicks());
            if (left + 1 != before) expected.emplace_back(entry.time, left + 1 - before);
        }
        std::vector<std::pair<GameTime, int>> found;
        int total = 0;
        for (const LostClick& click : review.lost.value()) {
            found.emplace_back(click.time, click.cost);
            total += click.cost;
            EXPECT_NE(click.better.front(), click.move);
        }
        EXPECT_EQ(found, expected);
        EXPECT_EQ(total, review.clicks - review.perfect.clicks());
        EXPECT_THAT(reviewClicks(perfectGameOf(recording, review.perfect)).finish().lost.value(), testing::IsEmpty());
    }
}

}  // namespace
}  // namespace minesweeper
