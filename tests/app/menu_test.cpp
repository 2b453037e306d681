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
    for (const std::string title : {"Play", "Puzzles", "Learn", "Progress", "Settings", "Help"}) {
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

TEST(FirstLaunch, HasTheFirstBoardAndTheFirstLessonOnePressAway) {
    Player player;
    EXPECT_THAT(player.words(), testing::ContainsRegex("Open every cell.*Easy.*Medium.*Hard.*Beginner.*Daily board"));
    player.choose("Help");
    player.choose("Play");
    player.choose("Teach me");
    EXPECT_EQ(player.view().header.game, "Opening cells");

    Player other;
    other.press("\r");
    EXPECT_FALSE(other.view().page);
    EXPECT_EQ(other.view().header.game, "Easy 10×10");
}

TEST(Home, ShowsTheFamilyLastPlayedAsTilesAndNothingOfAPausedBoard) {
    Player player(launchAt(expert));
    player.press("k\x1B");
    const Page page = player.view().page.value();
    EXPECT_EQ(page.focus, placeOf(page, "Continue"));
    EXPECT_TRUE(page.at(*page.focus)->as<Card>()->isSilhouette);
    EXPECT_NE(page.at(*placeOf(page, "Expert"))->as<Card>(), nullptr);
    EXPECT_NE(page.at(*placeOf(page, "Easy"))->as<Button>(), nullptr);
    const Position& daily = *page.at(*placeOf(page, "Daily board"))->as<Card>()->picture;
    EXPECT_THAT(daily.tiles(), testing::Each(Tile::Covered));
    player.choose("Continue");
    EXPECT_FALSE(player.view().page);
}

TEST(EndScreen, SaysFirstThatYouWonThenHowThatComparesAndKeepsFiguresFoldedUntilAsked) {
    Player player(launchAt(easy));
    player.win(5s);
    EXPECT_THAT(player.words(), testing::StartsWith("You won!||5.00 s|Your first win on Easy 10×10."));
    EXPECT_THAT(player.words(), Not(HasSubstr("3BV")));
    player.choose("Figures");
    player.start(launchAt(easy));
    player.win(3s);
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("A new best on Easy 10×10, 2.00 s faster"), HasSubstr("3BV")));
    player.choose("New game");
    player.win(4s);
    EXPECT_THAT(player.words(), HasSubstr("2nd best of 3. Your best is 3.00 s."));
}

TEST(EndScreen, LeadsFromALossToTheLessonForIt) {
    Player player(launchOn({"....", "....", "..*.", "...*"}));
    player.click({0, 0});
    player.click({2, 2});
    player.wait(1s);
    player.choose("Teach me");
    EXPECT_EQ(player.view().header.game, "One number");
}

TEST(Hints, GoOnByAButtonAndAskNeedsNone) {
    Player player(launchAt(expert, Seed{3}));
    player.press("k");
    player.send(Action::Ask);
    player.send(Action::Ask);
    const int open = player.game().openCount();
    player.click({0, 0});
    EXPECT_EQ(player.game().openCount(), open);
    const std::string first = player.words();
    player.choose("Done");
    EXPECT_NE(player.words(), first);
    player.press("h");
    const std::string hint = player.words();
    player.choose("Next");
    EXPECT_NE(player.words(), hint);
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
    player.pick("Rules", "Fair");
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
        player.choose("Figures");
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
