#include <gmock/gmock.h>

#include "window/input/keyboard.hpp"
#include "window/rig.hpp"

namespace minesweeper {
namespace {

TEST(Window, CornerCellsAndTheRightmostButtonAreHitWhereTheyAreDrawn) {
    for (const auto& [scale, percent] : {std::pair{"1", 100}, {"1.5", 150}, {"2", 200}}) {
        WindowRig rig(launchAt(expert), {11 * percent, 7 * percent}, scale);
        EXPECT_EQ(rig.game.scene().layout().bar.h, 56 * percent / 100);
        for (const Cell cell : {Cell{0, 0}, Cell{29, 0}, Cell{0, 15}, Cell{29, 15}}) {
            const Rect rect = rig.rectOf(cell);
            const std::vector<Uint32> before = rig.pixelsIn(inset(rect, 8, 8));
            WindowRig::pushClick(
                {rect.x + (cell.column == 0 ? 0 : rect.w - 1), rect.y + (cell.row == 0 ? 0 : rect.h - 1)},
                SDL_BUTTON_RIGHT);
            rig.step();
            EXPECT_EQ(rig.view().board.faceAt(cell), Face::Flag);
            EXPECT_NE(rig.pixelsIn(inset(rect, 8, 8)), before);
        }
        SDL_Point edge{11 * percent - 1, 28 * percent / 100};
        while (contrastOf(rig.colourAt(edge), Theme::of(ThemeChoice::Dark).button) > 1) --edge.x;
        WindowRig::pushClick(edge);
        rig.step();
        EXPECT_EQ(rig.view().page.value().title, "Play");
    }
}

TEST(Window, EachInterfaceSizeDoesWhatItSaysInTheDefaultWindowAndStaysClickable) {
    WindowRig rig({});
    rig.choose("Settings");
    for (const int percent : {75, 100, 125, 150, 175, 200}) {
        rig.use(pickOf(*rig.view().page, "Interface size", std::to_string(percent)));
        EXPECT_EQ(rig.game.scene().layout().bar.h, 56 * percent / 100);
    }
    rig.choose("Help");
    EXPECT_EQ(rig.view().page.value().title, "Help");
}

TEST(Window, KeysAndClicksWithinOneFrameKeepTheirOrder) {
    WindowRig rig(launchAt(expert));
    const Rect corner = rig.rectOf({0, 0});
    WindowRig::pushKeys("j");
    WindowRig::pushClick({550, 28});  // New.
    WindowRig::pushKeys("dj");
    WindowRig::pushClick({corner.x, corner.y}, SDL_BUTTON_RIGHT);
    WindowRig::pushKeys("sj");
    rig.step();
    EXPECT_EQ(rig.view().header.state, "96 left");
    for (const Cell cell : {Cell{16, 8}, Cell{0, 0}, Cell{0, 1}}) EXPECT_EQ(rig.view().board.faceAt(cell), Face::Flag);
}

TEST(Window, TheScreensWorkByMouseAlone) {
    WindowRig rig({});
    rig.choose("Settings");
    rig.pick("Cells show", 1);
    rig.choose("Question marks");
    rig.choose("Play");
    rig.choose("More");
    rig.choose("Custom");
    const Rect width = rig.rectOfItem("Width");
    rig.click({width.x + width.w - 10, width.y + 10});
    rig.choose("Start");
    EXPECT_TRUE(rig.game.app().settings().plainDigits);
    EXPECT_TRUE(rig.game.app().settings().questionMarks);
    EXPECT_EQ(rig.view().header.game, "Custom 25×20");
}

TEST(Window, UndoGoesByItsLetterAndHelpShowsTheLayoutsLabels) {
    WindowRig rig(launchOn({"*.*.*"}));
    WindowRig::pushKeys("akaj");
    WindowRig::push(
        {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z, .mod = KMOD_LCTRL}}});
    rig.step();
    EXPECT_EQ(rig.view().header.state, "3 left");

    const TemporaryFolder folder;
    const auto french = [](Key key) -> std::optional<std::string> {
        return key == keyFor('w') ? "Z" : key == keyFor('a') ? "Q" : labelInLayout(key);
    };
    App app({.language = englishLanguage, .dataFolder = folder.path()}, {.labelOf = french}, {});
    app.handle(Action::Help, {});
    EXPECT_THAT(app.view().page->rows.at(4).at(0).as<Fact>()->label, testing::StartsWith("ZQSD"));
}

TEST(Window, TextInputIsOffSoAnInputMethodCannotSwallowKeys) {
    WindowRig rig({});
    EXPECT_FALSE(SDL_IsTextInputActive());
    rig.choose("More");
    rig.choose("Custom");
    WindowRig::pushKeys("7\r");
    rig.step();
    EXPECT_EQ(rig.view().header.game, "Custom 7×20");
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST(Window, LosingFocusOrMinimisingPausesButFullscreenDoesNot) {
    WindowRig rig(launchAt(expert));
    for (const Uint8 away : {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED}) {
        WindowRig::pushKeys("k");
        WindowRig::pushWindowEvent(away);
        rig.step();
        EXPECT_EQ(rig.view().header.state, "paused");
    }
    WindowRig::pushKeys("p");
    WindowRig::pushKey(SDL_SCANCODE_RETURN, KMOD_LALT);
    rig.step();
    WindowRig::pushWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    WindowRig::pushWindowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig.step();
    EXPECT_TRUE(rig.game.app().settings().fullscreen);
    EXPECT_EQ(rig.view().header.state, "99 left");
}

TEST(Window, DrawsTheSameAfterTheRenderDeviceIsLost) {
    WindowRig rig(launchAt(expert));
    const std::vector<Uint32> before = rig.pixelsIn({0, 0, 1100, 740});
    // A lost device forgets what its textures held.
    auto* const letters = static_cast<SDL_Texture*>(ImGui::GetIO().Fonts->TexID);
    const std::vector<Uint32> blank(ImGui::GetIO().Fonts->TexWidth * ImGui::GetIO().Fonts->TexHeight);
    SDL_UpdateTexture(letters, nullptr, blank.data(), 4 * ImGui::GetIO().Fonts->TexWidth);
    rig.redraw();
    ASSERT_FALSE(rig.pixelsIn({0, 0, 1100, 740}) == before);
    WindowRig::push({.type = SDL_RENDER_DEVICE_RESET});
    rig.step();
    EXPECT_TRUE(rig.pixelsIn({0, 0, 1100, 740}) == before);
}

TEST(Window, ASavedPlaceOnAScreenThatIsGoneIsNotUsed) {
    const WindowRig rig({});
    EXPECT_EQ(Display({.window = WindowPlace{30, 40, 800, 600}}).place(), (WindowPlace{30, 40, 800, 600}));
    EXPECT_LT(Display({.window = WindowPlace{5000, 40, 800, 600}}).place().value().x, 500);
}

}  // namespace
}  // namespace minesweeper
