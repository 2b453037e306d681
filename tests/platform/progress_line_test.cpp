#include "platform/progress_line.hpp"

#include <gtest/gtest.h>

#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

TEST(ProgressLine, ShowsTheShareOrJustThatTimePasses) {
    using std::chrono::milliseconds;
    EXPECT_EQ(progressText(0.25, "", milliseconds(3900)), "[#####...............]  25% 3 s");
    EXPECT_EQ(progressText(1.5, "7/7", milliseconds(1000)), "[####################] 100% 1 s  7/7");
    EXPECT_EQ(progressText({}, "", milliseconds(2200)), "[..#.................] 2 s");
}

}  // namespace
}  // namespace minesweeper
