#include "app/talk/announcer.hpp"

#include <gmock/gmock.h>

#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Listener {
    std::vector<std::string> hear() { return announcer.newsIn(player.view(), player.app().translator()); }

    Player player;
    app::Announcer announcer = {};
};

TEST(Announcer, SaysOnceWhatAMoveDidWithRowsAndColumnsFromOne) {
    Listener listener{Player(launchOn({".....*.", ".......", ".....*.", "......."}))};
    listener.hear();
    listener.player.click({0, 0});
    EXPECT_THAT(listener.hear(), ElementsAre(HasSubstr("Opened 20 cells, in columns 1 to 5 and rows 1 to 4.")));
    EXPECT_THAT(listener.hear(), IsEmpty());
    listener.player.rightClick({5, 0});
    EXPECT_THAT(listener.hear(), Contains(HasSubstr("Flagged row 1 column 6")));
}

TEST(Announcer, SaysEachStepOfAHintAndWhereItsNumbersAre) {
    Listener listener{Player({.puzzle = Rung{4, 1}})};
    listener.hear();
    listener.player.press("hh");
    EXPECT_THAT(listener.hear(), Contains(ContainsRegex("Number A is at row . column .")));
}

TEST(Announcer, DoesNotTakeTheNextBoardOfALessonForAMove) {
    Listener listener;
    listener.player.choose("Learn");
    listener.player.choose("Numbers");
    listener.player.press("\r\r");
    listener.hear();
    listener.player.click({4, 2});
    const std::vector<std::string> news = listener.hear();
    EXPECT_THAT(news, Contains(HasSubstr("Your turn")));
    EXPECT_THAT(news, testing::Each(testing::Not(HasSubstr("Took the flag off"))));
}

TEST(Announcer, NamesNoCellWhilePaused) {
    Listener listener{Player(launchOn({".....*.", ".......", ".....*.", "......."}))};
    listener.hear();
    listener.player.click({0, 0});
    listener.player.press("p");
    for (const std::string& line : listener.hear()) EXPECT_THAT(line, testing::Not(HasSubstr("column")));
}

}  // namespace
}  // namespace minesweeper
