#include <gmock/gmock.h>

#include "engine/random.hpp"
#include "support/boards.hpp"
#include "view/line_editor.hpp"
#include "view/notices.hpp"
#include "view/page_layout.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;

/// A button is as wide as its label, and all is one line high.
struct LetterRuler : ItemMetrics {
    int leastWidthOf(const Item& item) const override {
        return item.as<Button>() ? static_cast<int>(item.as<Button>()->label.size()) : 1;
    }
    int heightOf(const Item& /*item*/, int /*width*/) const override { return 1; }
    int gapAcross() const override { return 1; }
    int gapBetween(const Item& /*above*/, const Item& /*below*/) const override { return 0; }
};

Item buttonOfWidth(int width) {
    return Button{std::string(width, 'x'), [] {}};
}

TEST(RowLayout, GivesEachItemWhatItNeedsWithinTheWidthAndNoneOverlap) {
    Random random(Seed{1});
    for (int round = 0; round < 500; ++round) {
        Row row;
        for (int count = 1 + random.below(6); count > 0; --count)
            row.push_back(weighted(random.below(4), buttonOfWidth(1 + random.below(15))));
        const int width = 15 + random.below(60);
        const std::vector<LayoutRect> rects = layOutRows({row}, LetterRuler(), width).rects.at(0);
        ASSERT_EQ(rects.size(), row.size());
        for (std::size_t index = 0; index < row.size(); ++index) {
            ASSERT_GE(rects[index].width, LetterRuler().leastWidthOf(row[index]));
            ASSERT_LE(rects[index].x + rects[index].width, width);
            if (index > 0 && rects[index].y == rects[index - 1].y)
                ASSERT_GT(rects[index].x, rects[index - 1].x + rects[index - 1].width);
        }
    }
}

TEST(RowLayout, ATableTakesTheSpareHeight) {
    const LaidRows laid = layOutRows({{buttonOfWidth(3)}, {Table{}}, {buttonOfWidth(3)}}, LetterRuler(), 20, 10);
    EXPECT_EQ(laid.rects[1][0].height, 8);
    EXPECT_EQ(laid.rects[2][0].y, 9);
}

TEST(BodyScrolling, FollowsTheFocusAndTheKeysButLeavesTheWheelAlone) {
    Page page{.rows = std::vector<Row>(20, {buttonOfWidth(3)}), .focus = ItemPlace{12, 0}};
    const LaidRows laid = layOutRows(page.rows, LetterRuler(), 20);
    BodyScroll scroll;
    EXPECT_EQ(scroll.follow(page, laid, 5, 1), 8);
    scroll.setOffset(2);
    EXPECT_EQ(scroll.follow(page, laid, 5, 1), 2);
    page.linesScrolled = 100;
    EXPECT_EQ(scroll.follow(page, laid, 5, 1), 15);
    page.focus = ItemPlace{3, 0};
    EXPECT_EQ(scroll.follow(page, laid, 5, 1), 3);
}

TEST(ChartScale, HasRoundTicksThatHoldAllValues) {
    const auto labels = [](const Scale& scale) {
        std::vector<std::string> all;
        for (const AxisTick& tick : scale.ticks([](const Message& number) { return inEnglish(number); }))
            all.push_back(tick.label);
        return all;
    };
    EXPECT_THAT(labels(Scale(83, 131, 3)), ElementsAre("80", "100", "120", "140"));
    EXPECT_THAT(labels(Scale(1.32, 1.58, 3)), ElementsAre("1.3", "1.4", "1.5", "1.6"));
    EXPECT_THAT(labels(Scale(7, 7, 3)), ElementsAre("7.0", "7.5"));
    EXPECT_DOUBLE_EQ(Scale(83, 131, 3).fractionOf(110), 0.5);
}

TEST(LineEditing, ReplacesTheSelectionAndEditsByCharacters) {
    LineEditor editor("old", std::nullopt);
    editor.insert("扫a雷\x1B\r\nmore");
    for (const Key key : {Key::Backspace, Key::Left, Key::Backspace, keyFor('b'), Key::Home, Key::Delete})
        editor.press({key});
    EXPECT_EQ(editor.text(), "b雷");
    EXPECT_FALSE(editor.press({Key::Left}));
    editor.insert(std::string(5000, 'x'));
    EXPECT_EQ(decodeUtf8(editor.text()).size(), longestFieldText);
}

TEST(NoticeQueue, OverwritesNoneAndGivesEachItsWholeTime) {
    LoopTime time({});
    Notices notices(time);
    const auto shown = [&] {
        std::string all;
        for (const Notice& notice : notices.shown()) all += notice.message.verbatim();
        return all;
    };
    for (const int number : {1, 2, 3, 4, 4}) notices.tell({number, Tone::Plain, 1s * number});
    EXPECT_EQ(shown(), "123");
    notices.tell({.message = 9, .topic = Topic::MoveFeedback});
    EXPECT_EQ(shown(), "912");
    notices.withdraw(Topic::MoveFeedback);
    std::vector<std::string> later;
    while (const std::optional<Instant> wake = notices.nextWake()) {
        time.set(*wake);
        notices.advance();
        later.push_back(shown());
    }
    EXPECT_THAT(later, ElementsAre("234", "34", "4", ""));
    EXPECT_EQ(time.now(), Instant(5s));
}

}  // namespace

}  // namespace minesweeper
