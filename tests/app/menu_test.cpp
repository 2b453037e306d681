#include <gmock/gmock.h>

#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> brightButtonsOf(const Page& page) {
    std::vector<std::string> labels;
    for (const ItemPlace place : page.places()) {
        const Button* const button = page.at(place)->as<Button>();
        if (button != nullptr && button->tone == Tone::Accent) labels.push_back(button->label);
    }
    return labels;
}

TEST(Sections, FollowTheArrowsInTheSideColumnAndEachHasFullscreen) {
    Player player(launchAt(easy));
    player.press(
        "\x1B"
        "a");
    for (const std::string title : {"New game", "Learn", "Progress", "History", "Settings", "Help"}) {
        const Page page = *player.view().page;
        EXPECT_EQ(page.title, title);
        EXPECT_EQ(page.focus->part, Part::Side);
        EXPECT_TRUE(placeOf(page, "Fullscreen"));
        EXPECT_LE(brightButtonsOf(page).size(), 1);
        player.press("s");
    }
    player.press("\r");
    EXPECT_TRUE(player.app().settings().fullscreen);
    player.press("wwd");
    EXPECT_EQ(player.view().page->focus, placeOf(*player.view().page, "Cells show"));
    player.press("5");
    EXPECT_EQ(player.view().header.game, "Intermediate 16×16");
    EXPECT_FALSE(player.view().page);
}

TEST(FirstLaunch, HasOneBrightButtonAndKeepsItsRulesAcrossSections) {
    Player player;
    EXPECT_THAT(brightButtonsOf(*player.view().page), testing::ElementsAre("Play"));
    EXPECT_THAT(player.words(), testing::ContainsRegex("Square boards.Easy.*Classic boards.Beginner"));
    player.choose("Help");
    player.choose("Play");
    EXPECT_THAT(player.words(), HasSubstr("Click or press K to reveal"));
    player.press("\x1B\x1B");
    EXPECT_THAT(player.words(), Not(HasSubstr("Click or press K to reveal")));
}

TEST(PickLists, OpenMoveAndCloseByKeysAndEscClosesOnlyTheList) {
    Player player(launchAt(easy));
    player.press("\x1B");
    player.choose("Settings");
    player.choose("Theme");
    player.press("ss\x1B");
    EXPECT_EQ(player.view().page->title, "Settings");
    EXPECT_EQ(player.app().settings().theme, ThemeChoice::Dark);
    player.press("\rssssssw\r");
    EXPECT_EQ(player.app().settings().theme, ThemeChoice::Classic);
    EXPECT_EQ(player.view().page->inside, FocusDetail(OnItem{}));
}

TEST(SettingsPage, ShowsABoardThatFollowsThem) {
    Player player;
    player.choose("Settings");
    const auto questionMarks = [&] {
        return std::ranges::count(player.view().page->rows[1][0].as<BoardSample>()->position.tiles(), Tile::Question);
    };
    EXPECT_EQ(questionMarks(), 0);
    player.choose("Question marks");
    EXPECT_EQ(questionMarks(), 1);
}

TEST(Flags, LeaveTheSavedRulesAlone) {
    Player player;
    player.choose("Fair");
    player.press("1");
    for (const DealFlags& flags : {DealFlags{.difficulty = expert}, {.seed = Seed{3}}, {.rules = Rules::NoGuess}}) {
        player.start({.deal = flags});
        EXPECT_EQ(player.app().settings().rules, flags.rules.value_or(Rules::Random));
        player.start();
        EXPECT_EQ(player.app().settings().rules, Rules::Fair);
    }
}

TEST(FullscreenKey, WorksInTheGuardDuringADealAndWhileAKeyIsAskedFor) {
    Player player(launchOn({"*..*", "*..*"}));
    const auto toggles = [&] {
        const bool before = player.app().settings().fullscreen;
        player.app().handle(KeyPress{Key::F11}, player.app().now());
        return player.app().settings().fullscreen != before;
    };
    player.click({0, 0});
    EXPECT_TRUE(toggles());
    player.wait(1s);
    player.press("\x1B");
    player.choose("Settings");
    player.choose("Keys");
    player.choose("Flag");
    EXPECT_TRUE(toggles());
    player.start({.deal = {.difficulty = expert, .rules = Rules::NoGuess}});
    player.app().handle(Action::Reveal, player.app().now());
    EXPECT_TRUE(toggles());
}

TEST(EndScreen, KeepsAllItsFiguresOnEverySize) {
    for (const Named<Difficulty>& preset : presets) {
        Player player(launchAt(preset.value));
        player.lose();
        EXPECT_THAT(player.words(), testing::ContainsRegex("Time.*3BV.*3BV/s.*Clicks.*Efficiency.*Guesses.*Progress"))
            << preset.name;
    }
}

TEST(ScrollingBoard, FillsTheRoomAndAPanelNeitherMovesItNorHidesTheFatalCell) {
    for (const int rowsFromTheBottom : {15, 1}) {
        Player player(launchAt({{200, 200}, 12'000}, Seed{1}));
        EXPECT_EQ(player.view().board.frame.height, Player::room.height);
        player.press("k");
        const Frame before = player.view().board.frame;
        Cell mine{before.firstVisible().column + 5, before.lastVisible().row - rowsFromTheBottom};
        while (!player.game().layout()->isMine(mine)) ++mine.column;
        player.click(mine);
        const Frame after = player.view().board.frame;
        EXPECT_EQ(after.height, Player::room.height - Player::room.stripHeight);
        EXPECT_LT(mine.row, after.lastVisible().row);
        if (rowsFromTheBottom > 10) EXPECT_EQ(after.origin, before.origin);
    }
}

}  // namespace

}  // namespace minesweeper
