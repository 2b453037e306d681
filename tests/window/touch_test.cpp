#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/tour.hpp"
#include "window/rig.hpp"

namespace minesweeper {
namespace {

constexpr SDL_Point upright{360, 640};
constexpr SDL_Point sideways{640, 360};

/// A window of a phone's size that has been touched.
struct TouchRig : WindowRig {
    TouchRig(LaunchOptions launch, SDL_Point size) : WindowRig(std::move(launch)) { becomePhone(size); }

    /// Queues an event at the time when the last finger came down.
    void finger(Uint32 type, SDL_Point at, int id = 0, Uint32 millisecondsAgo = 0) {
        if (type == SDL_FINGERDOWN) lastDown = SDL_GetTicks();
        pushFingerAt(lastDown - millisecondsAgo, type, at, id);
    }
    void tap(SDL_Point at) {
        hesitate();
        finger(SDL_FINGERDOWN, at);
        finger(SDL_FINGERUP, at);
        settle();
    }
    void hold(SDL_Point at) {
        passTime(400ms);
        finger(SDL_FINGERDOWN, at, 0, 400);
        finger(SDL_FINGERUP, at);
        settle();
    }
    void swipe(SDL_Point from, SDL_Point to) {
        finger(SDL_FINGERDOWN, from);
        finger(SDL_FINGERMOTION, to);
        finger(SDL_FINGERUP, to);
        settle();
    }

    SDL_Point at(Cell cell) { return middleOf(rectOf(cell)); }
    Tile tileAt(Cell cell) { return (*view().board.position)[cell]; }
    int openCount() { return view().board.game->openCount(); }
    Cell firstMine() {
        for (const Cell cell : view().board.frame.grid) {
            if (view().board.game->layout()->isMine(cell)) return cell;
        }
        return offBoard;
    }

    Uint32 lastDown = 0;
};

LaunchOptions seededExpert() { return {.deal = {.difficulty = expert, .seed = Seed{3}}}; }

TEST(Touch, ExpertIsTurnedToFitAnUprightPhoneAndATapRevealsItsCell) {
    TouchRig rig(seededExpert(), upright);
    EXPECT_TRUE(rig.view().board.frame.isTurned);
    EXPECT_TRUE(rig.view().board.frame.showsAll());
    rig.tap(rig.at({29, 0}));
    EXPECT_EQ(rig.tileAt({29, 0}), Tile::Zero);
    rig.press("w");
    EXPECT_EQ(rig.game.app().cursor(), (Cell{28, 0}));
}

TEST(Touch, ALongPressFlagsAndSoDoesATapAfterTheCornersButton) {
    for (const SDL_Point size : {upright, sideways}) {
        TouchRig rig(seededExpert(), size);
        rig.tap(rig.at({15, 8}));
        const Cell mine = rig.firstMine();
        rig.hold(rig.at(mine));
        EXPECT_EQ(rig.tileAt(mine), Tile::Flag);
        rig.tap({size.x - 25, size.y - 25});
        rig.tap(rig.at(mine));
        EXPECT_EQ(rig.tileAt(mine), Tile::Covered);
        EXPECT_EQ(rig.view().board.game->status(), Status::Playing);
    }
}

TEST(Touch, TwoFingersZoomOnePansAndNeitherReveals) {
    TouchRig rig(seededExpert(), upright);
    const int cellSize = rig.view().board.frame.cellSize;
    rig.finger(SDL_FINGERDOWN, {150, 300});
    rig.finger(SDL_FINGERDOWN, {200, 300}, 1);
    rig.finger(SDL_FINGERMOTION, {250, 300}, 1);
    rig.finger(SDL_FINGERUP, {250, 300}, 1);
    rig.finger(SDL_FINGERUP, {150, 300});
    rig.settle();
    const Frame zoomed = rig.view().board.frame;
    EXPECT_EQ(zoomed.cellSize, 2 * cellSize);
    rig.swipe({150, 300}, {170, 340});
    EXPECT_EQ(rig.view().board.frame.origin, (RoomPoint{zoomed.origin.x + 20, zoomed.origin.y + 40}));
    EXPECT_EQ(rig.openCount(), 0);
    ASSERT_EQ(rig.view().notices.at(0).button, "Fit");
    rig.game.handle(UseNotice{0});
    EXPECT_EQ(rig.view().board.frame.cellSize, cellSize);
}

TEST(Touch, TheHoldTimeCanBeSet) {
    TouchRig rig(seededExpert(), upright);
    rig.tap(rig.at({15, 8}));
    rig.game.app().overrideSettings([](Settings& settings) { settings.holdMilliseconds = shortestHold; });
    const Cell mine = rig.firstMine();
    rig.passTime(1s);
    rig.finger(SDL_FINGERDOWN, rig.at(mine), 0, 200);
    rig.finger(SDL_FINGERUP, rig.at(mine));
    rig.settle();
    EXPECT_EQ(rig.tileAt(mine), Tile::Flag);
}

TEST(Touch, AFingerThatStrayedWasCancelledOrHadCompanyRevealsNothing) {
    TouchRig rig(seededExpert(), upright);
    const SDL_Point place{150, 300};
    rig.finger(SDL_FINGERDOWN, place);
    rig.finger(SDL_FINGERMOTION, {150, 330});
    rig.finger(SDL_FINGERMOTION, place);
    rig.finger(SDL_FINGERUP, place);
    rig.finger(SDL_FINGERDOWN, place);
    rig.finger(fingerCancelled, place);
    rig.finger(SDL_FINGERDOWN, place);
    rig.finger(SDL_FINGERUP, {150, 330});
    rig.finger(SDL_FINGERDOWN, place);
    rig.finger(SDL_FINGERDOWN, {200, 300}, 1);
    rig.finger(SDL_FINGERUP, place);
    rig.finger(SDL_FINGERUP, {200, 300}, 1);
    rig.settle();
    EXPECT_EQ(rig.openCount(), 0);
    rig.tap(place);
    EXPECT_GT(rig.openCount(), 0);
}

TEST(Touch, ASwipeScrollsAPageAndPressesNothing) {
    TouchRig rig({}, upright);
    rig.tap(middleOf(rig.rectOfItem("Settings")));
    const Settings before = rig.game.app().settings();
    const Rect rect = rig.rectOfItem("Animations");
    const SDL_Point start = middleOf(rect);
    rig.swipe(start, {start.x, start.y - 100});
    EXPECT_EQ(rig.rectOfItem("Animations").y, rect.y - 100);
    EXPECT_TRUE(rig.game.app().settings() == before);
}

TEST(Touch, AFontThatArrivesLeavesThePageWhereItWasScrolledTo) {
    TouchRig rig({}, upright);
    rig.tap(middleOf(rig.rectOfItem("Settings")));
    const Rect rect = rig.rectOfItem("Animations");
    const SDL_Point start = middleOf(rect);
    rig.swipe(start, {start.x, start.y - 100});
    rig.game.useNewFonts();
    rig.settle();
    EXPECT_EQ(rig.rectOfItem("Animations").y, rect.y - 100);
}

TEST(Touch, HintsSpeakOfTapsUntilAMouseClicks) {
    TouchRig rig(seededExpert(), upright);
    EXPECT_THAT(rig.view().footer, testing::StartsWith("Tap"));
    rig.click(rig.at({15, 8}));
    EXPECT_THAT(rig.view().footer, testing::StartsWith("WASD"));
}

struct PhoneCase {
    SDL_Point size;
    Language language;
};
void PrintTo(const PhoneCase& phone, std::ostream* out) {
    *out << "phone_" << phone.size.x << "x" << phone.size.y << phone.language.code;
}

class EveryScreenOnAPhone : public testing::TestWithParam<PhoneCase> {};

// With SCREENSHOTS set to a folder, each screen is saved there too.
TEST_P(EveryScreenOnAPhone, FitsOrScrollsAndHasTargetsForAFinger) {
    const PhoneCase phone = GetParam();
    TouchRig rig({.language = phone.language}, phone.size);
    App& app = rig.game.app();
    const auto check = [&](std::string_view screen) {
        rig.redraw();
        if (const auto folder = environmentVariable("SCREENSHOTS"))
            rig.saveScreenshot(fmt::format("{}/{}-{}.png", *folder, testing::PrintToString(phone), screen));
        EXPECT_THAT(ownTextsAmong(rig.game.scene().gui().clippedTexts()), testing::IsEmpty()) << screen;
        const View view = rig.view();
        if (!view.page) return;
        const DrawnPage& drawn = rig.game.scene().gui().page();
        EXPECT_GE(drawn.panel.x, 0) << screen;
        EXPECT_LE(drawn.panel.x + drawn.panel.w, phone.size.x) << screen;
        EXPECT_LE(drawn.panel.y + drawn.panel.h, phone.size.y) << screen;
        if (drawn.scrolls) EXPECT_GE(drawn.body.h, 44) << screen;
        for (const auto& [place, rect] : drawn.items) {
            const Item* const item = view.page->at(place);  // A narrow strip adds its chart as a row.
            if (item != nullptr && item->takesFocus()) EXPECT_GE(std::min(rect.w, rect.h), 44) << screen;
        }
        if (screen == "won" || screen.starts_with("lost")) {
            // Longer words leave room for fewer.
            const std::array buttons{"action.new_game"_text, "action.same_board"_text, "button.review"_text};
            for (const TextKey key : std::span(buttons).first(phone.language == englishLanguage ? 3 : 1)) {
                const std::string label = Wording::in(phone.language)(key);
                const ItemPlace place = placeOf(*view.page, label).value();
                const Rect sight = place.part == Part::Body ? drawn.body : drawn.panel;
                EXPECT_TRUE(contains(sight, drawn.rectOf(place).value())) << screen << ": " << label;
            }
        }
    };
    const auto wait = [&](std::chrono::milliseconds time) { rig.passTime(time); };
    tourEveryScreen(app, wait, check);
}

INSTANTIATE_TEST_SUITE_P(Window, EveryScreenOnAPhone,
                         testing::Values(PhoneCase{upright, englishLanguage}, PhoneCase{sideways, englishLanguage},
                                         PhoneCase{{360, 560}, Language{"de"}}, PhoneCase{{390, 720}, Language{"zh"}},
                                         PhoneCase{upright, Language{"ru"}}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace minesweeper
