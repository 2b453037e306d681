#include <gmock/gmock.h>

#include "engine/bbbv.hpp"
#include "replay/formats/exported_game.hpp"
#include "replay/playthrough.hpp"
#include "store/store.hpp"
#include "store/tables/games.hpp"
#include "support/player.hpp"
#include "view/key_names.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void toggleForSpeed(Player& player, std::string_view label) {
    player.press("\x1B");
    player.choose("Settings");
    player.choose("For speed");
    player.choose(label);
    player.press("\x1B\x1B");
}

void bindKey(Player& player, std::string_view action, Key key) {
    player.press("\x1B");
    player.choose("Settings");
    player.choose("Keys");
    player.choose(action);
    player.send(KeyPress{key});
    player.press("\x1B\x1B");
}

void typeInto(Player& player, std::string_view label, const std::string& text) {
    player.send(UseItem{placeOf(player.view().page.value(), label).value(), Edit{text}});
}

/// Quits first, so that all is written.
auto readStored(Player& player, const auto& query) {
    player.quit();
    return Store(DataFolder(player.dataFolder()), [] {}).read(query);
}

Recording firstStoredGame(Player& player) {
    return readStored(player, [](Database& database) { return loadGame(database, GameId{1}).recording(); });
}

Cell numberWithCertainMines(const Position& position) {
    for (const Cell cell : position.grid()) {
        if (certainMinesAround(position, cell).size() > 0) return cell;
    }
    throw std::logic_error("no number has certain mines");
}

TEST(HiddenClock, ShowsNowhereUntilTheEnd) {
    Player player(launchAt(beginner));
    toggleForSpeed(player, "Hide the clock");
    player.press("k");
    player.wait(7s);
    EXPECT_EQ(player.view().header.clock, "");
    player.press("p");
    EXPECT_EQ(player.view().page->aside, "");
    player.press("\x1B");
    EXPECT_EQ(player.view().page->aside, "");
    player.press("\x1B");
    player.lose();
    EXPECT_EQ(player.view().header.clock, "0:07");
}

TEST(NoFlagMode, SetsNoFlagAndAHeldRightButtonSpoilsNoClick) {
    Player player(launchOn({"*..*", "....", "*..*"}));
    toggleForSpeed(player, "No-flag");
    player.press("j");
    player.rightClick({0, 0});
    EXPECT_THAT(player.footer(), HasSubstr("No-flag mode is on"));
    player.mouse(MouseAction::RightPress, {1, 0});
    player.click({1, 0});
    EXPECT_THAT(player.rows(), ElementsAre("?1??", "????", "????"));
    EXPECT_THAT(player.view().header.kind, HasSubstr("No flags"));
}

TEST(SwappedButtons, ChangePlacesInPlayAndInTheLogButNotForATap) {
    Player player(launchOn({"*..*", "....", "*..*"}));
    toggleForSpeed(player, "Swap");
    player.rightClick({1, 0});
    player.click({0, 0});
    const RoomPoint spot = player.view().board.frame.cornerOf({2, 0});
    for (const MouseAction action : {MouseAction::LeftPress, MouseAction::LeftRelease})
        player.send(PointerInput{action, spot, true});
    EXPECT_THAT(player.rows(), ElementsAre("F11?", "????", "????"));

    std::vector<MouseAction> presses;
    for (const LogEntry& entry : firstStoredGame(player).log) {
        const auto* const event = std::get_if<PointerEvent>(&entry.event);
        if (event != nullptr && isButtonPress(event->action)) presses.push_back(event->action);
    }
    EXPECT_THAT(presses, ElementsAre(MouseAction::LeftPress, MouseAction::RightPress, MouseAction::LeftPress));
}

TEST(FlagOnClick, FlagsOnlyCertainMinesAlsoOverAQuestionMark) {
    Player player(launchOn({"*...", "....", "...*", "..*."}));
    toggleForSpeed(player, "A click on a number flags");
    player.press("\x1B");
    player.choose("Settings");
    player.choose("Question marks");
    player.press("\x1B");
    player.click({1, 1});
    player.click({1, 1});
    EXPECT_EQ(player.game().flagCount(), 0);
    player.click({3, 0});
    player.click({0, 3});
    player.rightClick({0, 0});
    player.rightClick({0, 0});
    EXPECT_FALSE(isFinished(player.game().position(), {1, 0}));
    player.click({1, 0});
    EXPECT_TRUE(player.game().position().isFlagged({0, 0}));
    EXPECT_TRUE(isFinished(player.game().position(), {1, 0}));
}

TEST(FlagOnClick, CostsTheRecordAndTheFairBitOnlyOnceItIsUsed) {
    Player player(launchAt(beginner));
    toggleForSpeed(player, "A click on a number flags");
    player.press("k");
    EXPECT_EQ(player.view().header.kind, "Random");
    player.click(numberWithCertainMines(player.game().position()));
    EXPECT_EQ(player.view().header.kind, "Random · Aided");
    player.start();
    player.press("p");
    player.win();
    EXPECT_THAT(player.words(), HasSubstr("sets no record"));
    EXPECT_TRUE(toExportedGame(firstStoredGame(player), standardCellSize).isUnfair);

    player.start(launchAt(beginner));
    player.press("k");
    player.win(100s);
    EXPECT_THAT(player.words(), HasSubstr("Your first win"));
}

TEST(RestartAfterLoss, KeepsTheGameAndItsDrillsAndDropsTheClickThatWasOnItsWay) {
    Player player(launchAt(beginner));
    toggleForSpeed(player, "Restart at once");
    player.press("k");
    const Position position = player.game().position();
    player.click(*certainMinesAround(position, numberWithCertainMines(position)).begin());
    EXPECT_FALSE(player.view().page);
    player.wait(50ms);
    player.click({0, 0});
    EXPECT_EQ(player.game().status(), Status::Ready);
    player.wait(200ms);
    player.click({0, 0});
    EXPECT_NE(player.game().status(), Status::Ready);

    EXPECT_EQ(Playthrough(firstStoredGame(player)).game().status(), Status::Lost);
    EXPECT_EQ(readStored(player, [](Database& database) { return database.integer("SELECT count(*) FROM drills"); }),
              1);
}

TEST(RestartAfterLoss, LeavesTheEndScreenOfAKnownBoard) {
    Player player(launchOn({"*..*", "....", "*..*"}));
    toggleForSpeed(player, "Restart at once");
    player.click({0, 0});
    EXPECT_EQ(player.state(), "lost");
}

TEST(RangeOfBbbv, HoldsForRestartsSetsNoRecordAndEndsWithAnotherChoice) {
    LaunchOptions launch = launchAt(beginner);
    launch.deal.bbbv = {25, 26};
    Player player(launch);
    for (int game = 0; game < 2; ++game) {
        player.send(Action::Restart);
        player.press("k");
        EXPECT_TRUE(launch.deal.bbbv->contains(metricsOf(*player.game().layout()).bbbv));
        player.win();
        EXPECT_EQ(player.view().header.kind, "Random · 3BV 25–26");
        EXPECT_THAT(player.words(), HasSubstr("sets no record"));
    }
    player.press("\x1B");
    EXPECT_THAT(player.words(), Not(HasSubstr("best ")));
    player.press("4");
    EXPECT_EQ(player.view().header.kind, "Random");
    EXPECT_TRUE(toExportedGame(firstStoredGame(player), standardCellSize).isUnfair);
}

TEST(RangeOfBbbv, ThatNoBoardMeetsIsGivenUpOnlyByThePlayer) {
    LaunchOptions launch;
    launch.deal.bbbv = {200, 300};
    Player player(launch);
    player.press("k");
    EXPECT_THAT(player.words(), HasSubstr("with 3BV 200–300 turned up"));
    player.press("\rk");
    EXPECT_NE(player.game().status(), Status::Ready);
    EXPECT_EQ(player.view().header.kind, "Random");
}

TEST(SavedBoards, AreCheckedKeptPlayedAndRemoved) {
    Player player(launchAt(easy));
    player.press("\x1B");
    player.choose("More");
    player.choose("Custom");
    typeInto(player, "Lowest 3BV", "401");
    EXPECT_THAT(player.words(), HasSubstr("The lowest 3BV must be from 1 to 400"));
    typeInto(player, "Lowest 3BV", "90");
    typeInto(player, "A name", "午 {0} any");
    player.choose("Save");
    player.choose("Save");
    player.start();
    const SavedBoard saved{{{24, 20}, 80}, BbbvRange{90, 400}, "午 {0} any"};
    EXPECT_THAT(player.app().settings().savedBoards, ElementsAre(saved));

    player.press("\x1B");
    player.choose("More");
    EXPECT_TRUE(placeOf(*player.view().page, "午 {0} any"));
    player.press("7");
    EXPECT_EQ(player.view().header.kind, "Random · 3BV 90–400");
    player.press("\x1B");
    player.choose("More");
    player.choose("Custom");
    player.choose("Remove");
    player.press("\x1B");
    player.choose("More");
    EXPECT_THAT(player.words(), Not(HasSubstr("Your boards")));
    player.choose("Beginner 8");
    EXPECT_EQ(player.view().header.game, "Beginner 8×8");
}

TEST(SavedBoards, AreLimitedAndAWrongTextIsRefused) {
    std::vector<SavedBoard> boards;
    for (int mines = 1; mines <= 12; ++mines) keepBoard(boards, {{{9, 9}, mines}});
    EXPECT_THROW(keepBoard(boards, {expert}), UserError);
    EXPECT_EQ(parseSavedBoards(toText(boards)), boards);
    for (const char* const text : {"9x9/99 any", "9x9/10", "9x9/10 5-2 name", "\n"}) {
        EXPECT_THROW((void)parseSavedBoards(text), UserError) << text;
    }
}

TEST(AnyKey, SpaceCanRestartAtOnceAndThatLasts) {
    Player player(launchAt(beginner));
    bindKey(player, "Restart at once", Key::Space);
    player.start(launchAt(beginner));
    player.press("k ");
    EXPECT_EQ(player.game().status(), Status::Ready);
    player.send(PadPress{PadButton::South});
    EXPECT_EQ(player.game().status(), Status::Playing);
    player.press("p ");
    EXPECT_EQ(player.game().status(), Status::Playing);
    player.click(player.game().layout()->mines().front());
    player.press(" ");
    EXPECT_EQ(player.game().status(), Status::Ready);
    player.send(Action::Help);
    EXPECT_THAT(player.words(), HasSubstr("N, Space"));
    EXPECT_THAT(player.words(), Not(HasSubstr("K, Space")));
}

TEST(AnyKey, PlaysOnTheBoardAndStillWorksPages) {
    Player player(launchAt(beginner));
    bindKey(player, "Flag", Key::Enter);
    bindKey(player, "Same board", Key::Tab);
    player.press("\r");
    EXPECT_EQ(player.state(), "9 left");
    player.press("\rk");
    player.lose();
    player.press("\t");
    EXPECT_EQ(player.view().header.kind, "Known board");
    player.press("\x1B\r");
    EXPECT_FALSE(player.view().page);
}

TEST(AnyKey, ADigitThatMovesCanStillBeTypedIntoANumber) {
    Player player(launchAt(beginner));
    bindKey(player, "Up", keyFor('8'));
    player.press("8");
    EXPECT_EQ(player.app().cursor(), (Cell{4, 3}));
    player.press("\x1B");
    player.choose("More");
    player.choose("Custom");
    player.press("8\r");
    EXPECT_EQ(player.view().header.game, "Custom 8×20");
}

TEST(AnyKey, HasANameThatLeadsBackToIt) {
    std::vector<Key> keys{Key::Backspace, Key::Tab, Key::Enter};
    for (char character = ' '; character <= '~'; ++character) keys.push_back(keyFor(character));
    for (auto code = static_cast<int>(Key::Up); code <= static_cast<int>(Key::F12); ++code)
        keys.push_back(static_cast<Key>(code));
    for (const Key key : keys) {
        EXPECT_EQ(keyNamed(nameOf(key)), key);
        EXPECT_EQ(KeyMap::canBind(key), key != Key::F11);
    }
    EXPECT_FALSE(KeyMap::canBind(Key::Escape));
}

TEST(FixedCells, KeepTheirSizeOnEveryBoardAndComeBackAfterAZoom) {
    Player player(launchAt(beginner));
    toggleForSpeed(player, "Fixed cell size");
    player.start(launchAt(expert));
    EXPECT_EQ(player.view().board.frame.cellSize, 24);
    player.press("=");
    EXPECT_GT(player.view().board.frame.cellSize, 24);
    player.press("0");
    EXPECT_EQ(player.view().board.frame.cellSize, 24);
}

}  // namespace
}  // namespace minesweeper
