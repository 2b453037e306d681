#include "view/press_guard.hpp"

#include <gtest/gtest.h>

#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

/// A screen whose page, if it has one, is a button that fills the left half.
class Guarded : public testing::Test {
protected:
    void show(std::optional<std::string> label, int serial = 1) {
        shown.page.reset();
        if (label) shown.page = Page{.rows = {{Button{*label}}}, .serial = serial};
        guard.follow(shown, now);
    }
    bool pressAfter(std::chrono::milliseconds time, int x = 0) {
        return guard.admit(shown, {x, 0}, {10, 10}, now += time);
    }

    View shown;
    Instant now;
    PressGuard guard{[this](ScreenPoint at) { return shown.page && at.x < 50 ? Hit{UseItem{}, true} : Hit{}; }};
};

TEST_F(Guarded, APressNearTheLastOneWaitsForEachKindOfChange) {
    const std::vector<std::function<void()>> changes{[&] { show("Delete all"); }, [&] { show("Delete", 2); },
                                                     [&] { show(std::nullopt); }};
    for (const auto& change : changes) {
        show("Delete");
        ASSERT_TRUE(pressAfter(1s));
        now += 2s;  // The time counts from the change, which may come late.
        change();
        EXPECT_TRUE(guard.hasTargetChanged());
        EXPECT_FALSE(pressAfter(0ms));
        EXPECT_FALSE(pressAfter(299ms, 10));
        EXPECT_TRUE(pressAfter(1ms));
    }
}

TEST_F(Guarded, APressFarAwayOrAfterAKeyCountsAtOnce) {
    show("Play");
    ASSERT_TRUE(pressAfter(0ms));
    show("Back");
    EXPECT_TRUE(pressAfter(0ms, 11));
    show(std::nullopt);
    guard.forget();
    EXPECT_TRUE(pressAfter(0ms, 11));
}

TEST_F(Guarded, TheBoardTakesEachPressButAPanelThatComesUpBesideThePointerDoesNot) {
    ASSERT_TRUE(pressAfter(0ms, 55));
    show("New game");
    EXPECT_FALSE(pressAfter(0ms, 49));
    EXPECT_TRUE(pressAfter(0ms, 56));
}

TEST_F(Guarded, AButtonThatStaysTakesEachPress) {
    for (int count = 0; count < 3; ++count) {
        show("Next");
        EXPECT_TRUE(pressAfter(0ms));
    }
}

}  // namespace
}  // namespace minesweeper
