#include <gmock/gmock.h>
#include <imgui_internal.h>

#include "store/import/import_game.hpp"
#include "support/simulated_player.hpp"
#include "window/rig.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

bool showsTooltip() {
    return std::ranges::any_of(ImGui::GetCurrentContext()->Windows, [](const ImGuiWindow* window) {
        return window->Active && !window->Hidden && (window->Flags & ImGuiWindowFlags_Tooltip) != 0;
    });
}

void storeGames(const WindowRig& rig, int count) {
    Database database = DataFolder(rig.folder.path()).openToWrite();
    for (int index = 0; index < count; ++index) {
        Recording game = SimulatedPlayer(beginner, Seed(index), flaggingPlayer).playOut();
        game.facts.date = Date(std::chrono::days(20'000 - index));
        game.facts.player = index == 7 ? "王嘉宁 ##%s" : "p" + std::to_string(index);
        importGame(database, game);
    }
}

Table tableOf(WindowRig& rig) { return *rig.view().page->rows.at(1).at(0).as<Table>(); }

TEST(Widgets, AComboOpensByMouseOrKeyAndAClickOutsideOnlyClosesIt) {
    WindowRig rig({});
    rig.choose("Settings");
    const auto isOpen = [] { return ImGui::GetCurrentContext()->OpenPopupStack.Size == 1; };
    rig.pick("Theme", 1);
    EXPECT_EQ(rig.game.app().settings().theme, ThemeChoice::Light);
    EXPECT_FALSE(isOpen());
    rig.press("\r");
    EXPECT_TRUE(isOpen());
    rig.click({2, 700});
    EXPECT_FALSE(isOpen());
    EXPECT_EQ(rig.view().page.value().title, "Settings");
    rig.press("\rs\r");
    EXPECT_EQ(rig.game.app().settings().theme, ThemeChoice::Classic);
    EXPECT_FALSE(isOpen());
}

TEST(Widgets, ASliderFollowsThePointer) {
    WindowRig rig({});
    rig.choose("Settings");
    const Rect row = rig.rectOfItem("Volume");
    rig.click({row.x + row.w - 68, row.y + row.h / 2});
    EXPECT_EQ(rig.game.app().settings().volumePercent, 100);
    rig.press("aa");
    EXPECT_EQ(rig.game.app().settings().volumePercent, 90);
}

TEST(Widgets, TheTableScrollsSelectsSortsAndOpens) {
    WindowRig rig({});
    storeGames(rig, 60);
    rig.openHistory();
    const Rect rect = rig.rectOfItem("table");
    const SDL_Point firstRow{rect.x + 50, rect.y + 42};
    rig.click(firstRow);
    EXPECT_EQ(tableOf(rig).selected, 0);
    rig.turnWheel(firstRow, -100);
    rig.click({firstRow.x, rect.y + rect.h - 20});
    EXPECT_EQ(tableOf(rig).selected, 59);
    rig.click({firstRow.x, rect.y + 14});
    EXPECT_FALSE(tableOf(rig).sorting->isDescending);
    EXPECT_EQ(tableOf(rig).rowAt(0).back().text, "p59");
    rig.click(firstRow);
    rig.hesitate();
    rig.clickQuickly(firstRow, 2);
    EXPECT_THAT(wordsOf(*rig.view().page), HasSubstr("Imported · p59|Time"));
}

TEST(Widgets, ATextFieldTakesAnInputMethodAndAPasteAndOnlyThenIsTextInputOn) {
    WindowRig rig({});
    storeGames(rig, 9);
    rig.openHistory();
    EXPECT_FALSE(SDL_IsTextInputActive());
    rig.choose("Player's name");
    EXPECT_TRUE(SDL_IsTextInputActive());
    const auto typed = [&] { return rig.view().page->focused<TextField>()->text; };

    WindowRig::push({.edit = {.type = SDL_TEXTEDITING, .text = "wang"}});
    rig.press("\r1");
    EXPECT_TRUE(showsTooltip());
    WindowRig::push({.text = {.type = SDL_TEXTINPUT, .text = "王家"}});
    rig.press("\bq");
    EXPECT_EQ(typed(), "王");
    SDL_SetClipboardText("嘉宁 ##%s\nsecond line");
    WindowRig::push(
        {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL}}});
    rig.settle();
    EXPECT_EQ(typed(), "王嘉宁 ##%s");
    EXPECT_EQ(tableOf(rig).rowCount, 1);
    rig.press("\t");
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST(Widgets, NumbersAreTypedSteppedAndLeftByLettersWithinOneFrame) {
    WindowRig rig({});
    rig.choose("More");
    rig.choose("Custom");
    rig.press("129\bs7dds40\r");
    EXPECT_EQ(rig.view().board.position->difficulty(), (Difficulty{{12, 9}, 40}));
}

TEST(Widgets, FiguresAndAChartsPointsHaveTooltips) {
    WindowRig rig(launchOn({"*..*", "*..*"}));
    rig.press("kak");
    rig.press("ak");
    rig.passTime(1s);
    rig.choose("Figures");
    const Page page = *rig.view().page;
    int explained = 0;
    for (const auto& [place, rect] : std::vector(rig.game.scene().gui().page().items)) {
        const Fact* const fact = page.at(place)->as<Fact>();
        const bool isFigure = fact != nullptr && fact->style == Fact::Style::Stacked;
        const bool explains = page.at(place)->as<Chart>() != nullptr || (isFigure && fact->label != "Clicks");
        WindowRig::push({.motion = {.type = SDL_MOUSEMOTION, .x = rect.x + rect.w / 2, .y = rect.y + rect.h / 2}});
        rig.step();
        EXPECT_EQ(showsTooltip(), explains);
        explained += explains ? 1 : 0;
    }
    EXPECT_EQ(explained, 7);
}

TEST(Widgets, APageThatDoesNotFitScrollsByWheelAndFollowsTheFocus) {
    WindowRig rig({}, {640, 480});
    rig.choose("Settings");
    rig.use(pickOf(*rig.view().page, "Interface size", "200"));
    const auto isInSight = [&](std::string_view label) {
        const Rect rect = rig.rectOfItem(label);
        const Rect body = rig.game.scene().gui().page().body;
        return rect.y >= body.y && rect.y + rect.h <= body.y + body.h;
    };
    EXPECT_TRUE(isInSight("Interface size"));
    EXPECT_FALSE(isInSight("Volume"));
    const Rect body = rig.game.scene().gui().page().body;
    rig.turnWheel({body.x + 5, body.y + 5}, -100);
    EXPECT_TRUE(isInSight("Volume"));
    rig.press("w");
    EXPECT_TRUE(isInSight("Cells show"));
}

}  // namespace

}  // namespace minesweeper
