#include <gmock/gmock.h>

#include <map>
#include <set>

#include "store/import/import_game.hpp"
#include "support/simulated_player.hpp"
#include "support/tour.hpp"
#include "window/pointer_rig.hpp"

namespace minesweeper {
namespace {

class Presses : public testing::TestWithParam<Pointer> {};

bool overlap(Rect one, Rect other) { return SDL_HasIntersection(&one, &other) == SDL_TRUE; }

std::string placesOfButtons(PointerRig& rig) {
    std::string places;
    const Page page = rig.view().page.value();
    for (const auto& [place, rect] : rig.game.scene().gui().page().items) {
        if (page.at(place)->as<Button>() != nullptr)
            places += testing::PrintToString(std::tuple(rect.x, rect.y, rect.w, rect.h));
    }
    return places;
}

TEST_P(Presses, ADoublePressOnDeleteLeavesTheHistory) {
    PointerRig rig({}, GetParam());
    Database database = DataFolder(rig.folder.path()).openToWrite();
    for (int index = 0; index < 17; ++index)
        importGame(database, SimulatedPlayer(beginner, Seed(index), flaggingPlayer).playOut());
    rig.openHistory();
    const SDL_Point button = middleOf(rig.bringIntoSight(placeOf(*rig.view().page, "Delete").value()));
    rig.pressAt(button);
    const std::size_t games = rig.gamesInHistory();
    const std::string words = wordsOf(*rig.view().page);
    rig.pressAgain(button);
    EXPECT_GE(games, 16U);
    EXPECT_EQ(rig.gamesInHistory(), games);
    EXPECT_EQ(wordsOf(*rig.view().page), words);
}

TEST_P(Presses, ADoublePressOnResumeOpensNoCellButALaterOrFartherPressDoes) {
    const std::vector<std::tuple<std::chrono::milliseconds, int, bool>> secondPresses{
        {120ms, 0, false}, {120ms, 15, false}, {120ms, 100, true}, {1min, 0, true}};
    for (const auto& [after, away, opens] : secondPresses) {
        PointerRig rig(launchOn(Rows(30, "*" + std::string(15, '.'))), GetParam());
        rig.type(keysBetween(rig.game.app().cursor(), {1, 0}) + "k==p");
        rig.finishStep();
        const SDL_Point resume = middleOf(rig.rectOfItem("Resume"));
        rig.pressAt(resume);
        rig.pressAgain({resume.x, resume.y - away}, after);
        EXPECT_EQ(rig.view().board.game->status() != Status::Playing || rig.openCount() > 1, opens)
            << after.count() << " ms, " << away << " px";
    }
}

TEST_P(Presses, ADoublePressOnTheDailysPlayOpensNoCell) {
    PointerRig rig({}, GetParam());
    rig.pressOn("Daily");
    const SDL_Point play = middleOf(rig.rectOfItem("Play"));
    rig.pressAt(play);
    const int open = rig.openCount();
    rig.pressAgain(play);
    EXPECT_EQ(rig.openCount(), open);
    EXPECT_FALSE(rig.view().board.game->isOver());
}

TEST_P(Presses, PlayOnTheBoardIsNeverSlowed) {
    PointerRig rig(launchAt(beginner), GetParam());
    const SDL_Point cell = middleOf(rig.rectOf({4, 4}));
    rig.pressAt(cell);
    for (const char* const keys : {"", "pp", "hh"}) {
        rig.press(keys);
        WindowRig::pushKey(SDL_SCANCODE_F2);
        rig.step();
        ASSERT_EQ(rig.openCount(), 0);
        rig.pressAgain(cell, 0ms);
        EXPECT_GT(rig.openCount(), 0) << keys;
    }
}

TEST_P(Presses, AStepperCanBePressedQuickly) {
    PointerRig rig({}, GetParam());
    rig.pressOn("More");
    rig.pressOn("Custom");
    const Rect width = rig.rectOfItem("Width");
    rig.pressAt({width.x + width.w - 15, width.y + width.h / 2}, 3);
    EXPECT_EQ(rig.view().page->focused<NumberField>()->text, "27");
}

TEST_P(Presses, ButtonsAndListsWorkWhileAFieldHasTheFocus) {
    PointerRig rig({}, GetParam());
    const std::vector<SavedBoard>& saved = rig.game.app().settings().savedBoards;
    const auto focusWidth = [&] { rig.use({placeOf(*rig.view().page, "Width").value(), Step{1}}); };
    rig.pressOn("More");
    rig.pressOn("Custom");
    for (int count = 0; count < 2; ++count) {
        focusWidth();
        rig.pressOn("Save");
    }
    ASSERT_EQ(saved.size(), 2U);
    focusWidth();
    rig.pressOn("Change");
    EXPECT_THAT(wordsOf(*rig.view().page),
                testing::HasSubstr("|" + std::to_string(saved.front().difficulty.grid.width) + "|"));
    focusWidth();
    const SDL_Point remove = middleOf(rig.bringIntoSight(placeOf(*rig.view().page, "Remove").value()));
    rig.pressAt(remove);
    rig.pressAgain(remove);
    EXPECT_EQ(saved.size(), 1U);

    rig.pressOn("Back");
    rig.pressOn("Settings");
    rig.pressOn("Your name");
    WindowRig::push({.text = {.type = SDL_TEXTINPUT, .text = "Ann"}});
    rig.finishStep();
    const Rect list = rig.bringIntoSight(placeOf(*rig.view().page, "Language").value());
    rig.pressAt({list.x + list.w - 30, list.y + list.h / 2});
    EXPECT_TRUE(std::holds_alternative<OnOption>(rig.view().page->inside));

    rig.type("\x1B");
    rig.finishStep();
    rig.pressOn("Play");
    rig.pressOn("More");
    rig.pressOn("Open");
    const Page files = *rig.view().page;
    for (const ItemPlace place : files.places()) {
        if (files.at(place)->as<TextField>() != nullptr) rig.use({place});
    }
    rig.pressOn("Go to");
    EXPECT_TRUE(std::holds_alternative<OnOption>(rig.view().page->inside));
}

TEST(Touch, AFingerThatCameDownOnTheOldPageTapsNothingOnTheNew) {
    PointerRig rig(launchAt(beginner), Pointer::Finger);
    rig.type("kp");
    rig.finishStep();
    const SDL_Point mine = middleOf(rig.rectOf(rig.game.app().inPlay().game().layout()->mines().front()));
    const Uint32 now = SDL_GetTicks();
    rig.pushFingerAt(now, SDL_FINGERDOWN, mine);
    rig.step();
    rig.send(Action::Pause);
    rig.pushFingerAt(now, SDL_FINGERUP, mine);
    rig.finishStep();
    EXPECT_EQ(rig.view().board.game->status(), Status::Playing);
}

TEST_P(Presses, TheButtonsOfAProofKeepTheirPlaces) {
    for (const Difficulty difficulty : {beginner, expert}) {
        PointerRig rig(launchAt(difficulty, Seed{7}), GetParam());
        rig.type("khh");
        const auto expectNoMoves = [&](std::string_view screen) {
            rig.finishStep();
            const std::string places = placesOfButtons(rig);
            std::set<std::string> steps;
            for (int step = 0; step < 4 && rig.view().page; ++step, rig.press("h")) {
                EXPECT_EQ(placesOfButtons(rig), places) << screen << ", step " << step;
                steps.insert(wordsOf(*rig.view().page));
            }
            EXPECT_GE(steps.size(), 2U) << screen;
        };
        expectNoMoves("hint");
        rig.lose();
        rig.send(clickOn(*rig.view().page, "Review"));
        expectNoMoves("review");
        rig.type("\x1B\x1B");
        rig.send(clickOn(*rig.view().page, "Learn"));
        rig.send(clickOn(*rig.view().page, "Practice"));
        rig.type("h");
        expectNoMoves("practice");
    }
}

TEST_P(Presses, TheButtonsOfALessonKeepTheirPlaces) {
    PointerRig rig({}, GetParam());
    std::map<std::string, std::string> placesInLesson;
    const auto check = [&](std::string_view screen) {
        if (!screen.starts_with("lesson-")) return;
        rig.send(PointerInput{MouseAction::Move, {-9, -9}});
        rig.step();
        if (!placeOf(*rig.view().page, "Go on")) return;
        const std::string places = placesOfButtons(rig);
        EXPECT_EQ(placesInLesson.emplace(rig.view().header.game, places).first->second, places) << screen;
    };
    tourEveryLesson(
        rig.game.app(), [&](std::chrono::milliseconds time) { rig.passTime(time); }, check);
    EXPECT_GE(placesInLesson.size(), 10U);
}

TEST_P(Presses, ANoticeTakesThePressOverAMine) {
    PointerRig rig(launchOn(Rows(40, std::string(39, '*') + ".")), GetParam());
    rig.type(keysBetween(rig.game.app().cursor(), {39, 20}) + "k======" + std::string(10, 'a'));
    rig.send(Action::FlagMode);
    rig.send(Action::FlagMode);
    rig.send(Pasted{"?"});
    rig.send(Action::Hint);
    rig.finishStep();
    const Rect notices = rig.game.scene().gui().noticesRect();
    const Rect room = rig.game.scene().layout().room;
    const SDL_Point onBoth{room.x + room.w / 2, notices.y + 2};
    ASSERT_NE(rig.view().board.frame.cellAt({onBoth.x - room.x, onBoth.y - room.y}), offBoard);
    rig.pressAt(onBoth);
    EXPECT_EQ(rig.view().board.game->status(), Status::Playing);
}

/// Lays out the app's view with notices of our own, on a scene that is fed by hand.
struct NoticeRig : PointerRig {
    using PointerRig::PointerRig;

    std::optional<Command> layOut(std::vector<NoticeLine> notices) {
        View shown = view();
        shown.notices = std::move(notices);
        return const_cast<Scene&>(game.scene()).layOut(shown, game.app().settings(), game.currentTime());
    }
};

TEST_P(Presses, ANoticeWithAButtonCanBePressedAndHidesNoCell) {
    for (const Difficulty difficulty : {beginner, expert}) {
        NoticeRig rig(launchAt(difficulty), GetParam());
        const std::vector<NoticeLine> notices{
            {"You left a game of Expert 30×16 at 1:23, with 57 mines to find.", Tone::Accent, "Resume"}};
        rig.layOut(notices);
        ASSERT_TRUE(rig.view().board.frame.showsAll());
        for (const Cell cell : difficulty.grid)
            ASSERT_FALSE(overlap(rig.rectOf(cell), rig.game.scene().gui().noticesRect()));
        const Rect button = rig.visiblePartOf(UseNotice{});
        if (GetParam() == Pointer::Finger) EXPECT_GE(std::min(button.w, button.h), 44);
        Gui::setPointer(middleOf(button));
        rig.layOut(notices);
        Gui::setButtonDown(true);
        rig.layOut(notices);
        Gui::setButtonDown(false);
        EXPECT_EQ(std::get<UseNotice>(rig.layOut(notices).value()).index, 0);
    }
}

TEST_P(Presses, NoNoticeCoversAButtonOnAnyScreen) {
    NoticeRig rig({}, GetParam());
    if (GetParam() == Pointer::Mouse) rig.resize({640, 480});
    const std::vector<NoticeLine> notices{{"This is the first notice."},
                                          {"And this one has a button.", Tone::Good, "Undo"}};
    const auto check = [&](std::string_view screen) {
        rig.layOut(notices);
        const Gui& gui = rig.game.scene().gui();
        for (const DrawnControl& control : gui.controls())
            EXPECT_EQ(overlap(control.rect, gui.noticesRect()), std::holds_alternative<UseNotice>(control.command))
                << screen;
    };
    tourEveryScreen(
        rig.game.app(), [&](std::chrono::milliseconds time) { rig.passTime(time); }, check);
}

INSTANTIATE_TEST_SUITE_P(Window, Presses, testing::Values(Pointer::Mouse, Pointer::Finger),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace minesweeper
