#include <gmock/gmock.h>

#include <set>

#include "support/eventually.hpp"
#include "window/rig.hpp"
#include "window/sound/tunes.hpp"

namespace minesweeper {
namespace {

void waitForDevices(WindowRig& rig) {
    ASSERT_TRUE(eventually([&] { return rig.step(), SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }));
}

/// SDL's virtual pad, plugged in while the game runs.
struct VirtualPad {
    explicit VirtualPad(WindowRig& rig) : rig(rig) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        waitForDevices(rig);
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
        rig.step();
        stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            tilt(trigger, -32768);
        rig.step();
    }
    void press(std::initializer_list<int> buttons) const {
        for (const int button : buttons) {
            for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(stick, button, state);
                rig.step();
            }
        }
    }
    void tilt(int axis, Sint16 value) const {
        SDL_JoystickSetVirtualAxis(stick, axis, value);
        rig.step();
    }

    WindowRig& rig;
    int index = 0;
    SDL_Joystick* stick = nullptr;
};

TEST(Gamepad, WorksTheScreensAndTheBoardAndPausesWhenPulledOut) {
    WindowRig rig({});
    const VirtualPad pad(rig);
    pad.press({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               SDL_CONTROLLER_BUTTON_A});
    EXPECT_EQ(rig.view().header.game, "Expert 30×16");
    pad.press({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A});
    EXPECT_EQ(rig.view().header.state, "98 left");
    EXPECT_EQ(rig.view().board.faceAt({14, 8}), Face::Zero);

    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -30000);
    EXPECT_TRUE(eventually([&] { return rig.step(), rig.game.app().cursor().row == 0; }));
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    pad.press({SDL_CONTROLLER_BUTTON_START});
    EXPECT_EQ(rig.view().header.state, "paused");
    pad.press({SDL_CONTROLLER_BUTTON_B});
    EXPECT_EQ(rig.view().header.state, "98 left");

    SDL_JoystickDetachVirtual(pad.index);
    rig.step();
    EXPECT_EQ(rig.view().header.state, "paused");
    EXPECT_THAT(footerOf(rig.view()), testing::HasSubstr("unplugged"));
}

TEST(Touch, FlagModeLetsATapFlag) {
    WindowRig rig(launchAt(expert));
    const Box cell = rig.boxOf({3, 3});
    const auto tap = [&] {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            WindowRig::push(
                {.button = {
                     .type = type, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT, .x = cell.x, .y = cell.y}});
        }
        rig.step();
    };
    rig.game.app().handle(Action::FlagMode, rig.game.app().now());
    tap();
    EXPECT_EQ(rig.view().board.faceAt({3, 3}), Face::Flag);
    tap();
    rig.game.app().handle(Action::FlagMode, rig.game.app().now());
    tap();
    EXPECT_EQ(rig.view().board.faceAt({3, 3}), Face::Zero);
}

TEST(Dropping, AFileOnTheWindowOpensIt) {
    WindowRig rig({});
    WindowRig::push(
        {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(rig.folder.write("棋盘.TXT", "*..\n...\n").c_str())}});
    EXPECT_TRUE(eventually([&] { return rig.step(), rig.view().header.game == "Custom 3×2"; }));
}

TEST(Sound, EachCueHasItsOwnShortTuneThatFollowsTheVolume) {
    std::set<std::vector<std::int16_t>> tunes;
    for (int kind = 0; kind <= static_cast<int>(Cue::Kind::Win); ++kind) {
        const auto loud = tuneFor(static_cast<Cue::Kind>(kind), 100);
        EXPECT_LT(loud.size(), samplesPerSecond);
        EXPECT_NEAR(std::ranges::max(loud), 4 * std::ranges::max(tuneFor(static_cast<Cue::Kind>(kind), 25)), 12);
        EXPECT_TRUE(tunes.insert(loud).second);
    }
}

TEST(Sound, ReachesTheCard) {
    const TemporaryFolder folder;
    const std::string card = folder.write("sound.raw", "");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", card.c_str(), 1);
    WindowRig rig(launchAt(expert));
    waitForDevices(rig);
    WindowRig::pushKeys("j");
    rig.step();
    EXPECT_TRUE(eventually([&] { return contentsOf(card).find_first_not_of('\0') != std::string::npos; }));
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

TEST(Sound, WithNoCardTheGameGoesOnAndTheSettingsSaySo) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    WindowRig rig(launchAt(expert));
    waitForDevices(rig);
    WindowRig::pushKeys("j\x1B");
    rig.step();
    rig.choose("Settings");
    EXPECT_TRUE(placeOf(*rig.view().page, "Volume (no device"));
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

TEST(Animations, LeaveTheLoopAsleepWhenTheyEndAndCanBeTurnedOff) {
    WindowRig rig(launchAt(expert));
    waitForDevices(rig);
    WindowRig::pushKeys("j");
    rig.step();
    EXPECT_EQ(rig.view().header.state, "98 left");
    EXPECT_TRUE(rig.game.scene().isMoving());
    EXPECT_TRUE(eventually([&] { return rig.step(), !rig.game.nextWake(); }));

    WindowRig::pushKeys("\x1B");
    rig.step();
    rig.choose("Settings");
    rig.choose("Animations");
    WindowRig::pushKeys(
        "\x1B"
        "dj");
    rig.step();
    EXPECT_EQ(rig.view().header.state, "97 left");
    EXPECT_FALSE(rig.game.scene().isMoving());
}

}  // namespace
}  // namespace minesweeper
