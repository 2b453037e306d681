#include <gmock/gmock.h>
#include <sys/resource.h>

#include <atomic>
#include <functional>
#include <set>
#include <thread>
#include <tuple>

#include "support/eventually.hpp"
#include "window/rig.hpp"
#include "window/sound/synthesiser.hpp"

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
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .userdata = this,
                                                  .Update = [](void* pad) { static_cast<VirtualPad*>(pad)->onPoll(); }};
        index = SDL_JoystickAttachVirtualEx(&description);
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
    std::function<void()> onPoll = [] {};  ///< Runs on the loop's thread whenever the game polls the pad.
};

TEST(Gamepad, WorksTheScreensAndTheBoardAndPausesWhenPulledOut) {
    WindowRig rig({});
    const VirtualPad pad(rig);
    pad.press({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               SDL_CONTROLLER_BUTTON_A});
    ASSERT_EQ(rig.view().header.game, "Expert 30×16");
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

TEST(Gamepad, IsPolledOftenOnlyWhileItIsInUse) {
    WindowRig rig({});
    Gamepads pads;
    const Instant start;
    const auto pauseAt = [&](Instant now, bool hasFocus = true) {
        pads.poll(now);
        for (SDL_Event event; SDL_PollEvent(&event) == 1;) std::ignore = pads.commandFor(event, now);
        return pads.nextPoll(hasFocus).value() - now;
    };
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads.initialise(start);
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0);
    EXPECT_EQ(pauseAt(start + 1s), 33ms);
    EXPECT_EQ(pauseAt(start + 1s, false), 500ms);

    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)), 0, SDL_PRESSED);
    SDL_PumpEvents();
    EXPECT_FALSE(SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN)) << "SDL still polls by itself";
    EXPECT_EQ(pauseAt(start + 2s), 8ms);
    EXPECT_EQ(pauseAt(start + 8s), 33ms);
}

/// What the loop has done so far, as seen from its own thread.
struct LoopSample {
    Instant time;
    Instant lastStep;
    long timesBlocked = 0;

    static LoopSample of(WindowGame& game) {
        rusage usage{};
        getrusage(RUSAGE_THREAD, &usage);
        return {game.currentTime(), game.app().now(), usage.ru_nvcsw};
    }
    /// Whether time has passed in which the loop took no step and gave up the processor.
    [[nodiscard]] bool sleptSince(const LoopSample& before) const {
        return time > before.time && lastStep == before.lastStep && timesBlocked > before.timesBlocked;
    }
};

// The button goes down only once the loop has slept between three polls, which a loop that spins never does.
TEST(Gamepad, IsHeardWhileTheLoopSleeps) {
    WindowRig rig(launchAt(expert));
    VirtualPad pad(rig);
    LoopSample last = LoopSample::of(rig.game);
    int sleepsInARow = 0;
    bool hasSlept = false;
    std::atomic<bool> isHeard = false;
    pad.onPoll = [&] {
        if (hasSlept) {
            if (rig.view().header.state == "98 left") isHeard = true;
            return;
        }
        const LoopSample sample = LoopSample::of(rig.game);
        sleepsInARow = sample.sleptSince(last) ? sleepsInARow + 1 : 0;
        last = sample;
        hasSlept = sleepsInARow == 2;
        if (hasSlept) SDL_JoystickSetVirtualButton(pad.stick, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
    };
    const std::jthread closer([&] {
        EXPECT_TRUE(eventually([&] { return isHeard.load(); }));
        WindowRig::push({.type = SDL_QUIT});
        SDL_TLSCleanup();
    });
    rig.game.run();
    EXPECT_TRUE(hasSlept);
}

TEST(OneButtonMouse, AClickWithCtrlFlagsThoughCtrlIsUpAgainBeforeTheFrame) {
    WindowRig rig(launchOn({".*.*."}));
    const Rect mine = rig.rectOf({1, 0});
    for (const Face face : {Face::Flag, Face::Covered}) {
        WindowRig::pushKey(SDL_SCANCODE_LCTRL, KMOD_LCTRL);
        WindowRig::pushClick({mine.x + 5, mine.y + 5});
        WindowRig::push({.key = {.type = SDL_KEYUP, .keysym = {.scancode = SDL_SCANCODE_LCTRL}}});
        rig.step();
        EXPECT_EQ(rig.view().board.faceAt({1, 0}), face);
    }
    rig.click({mine.x + 5, mine.y + 5});
    EXPECT_EQ(rig.view().header.state, "lost");
}

TEST(InputMethod, IsDetachedAgainWhenTheFocusComesUnlessATextFieldHasIt) {
    WindowRig rig({});
    SDL_StartTextInput();  // As Windows has it for a window that had no focus when it was told to stop.
    WindowRig::pushWindowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig.step();
    EXPECT_FALSE(SDL_IsTextInputActive());

    rig.openHistory();
    const auto isInField = [&] { return rig.view().page.value().focused<TextField>() != nullptr; };
    for (int presses = 0; presses < 60 && !isInField(); ++presses) rig.press("\t");
    ASSERT_TRUE(isInField());
    WindowRig::pushWindowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig.step();
    EXPECT_TRUE(SDL_IsTextInputActive());
}

TEST(Touch, FlagModeLetsATapFlag) {
    WindowRig rig(launchAt(expert));
    const Rect cell = rig.rectOf({3, 3});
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
    for (int kind = 0; kind <= static_cast<int>(BoardEvent::Kind::Win); ++kind) {
        const auto loud = synthesiseSound(static_cast<BoardEvent::Kind>(kind), 100);
        EXPECT_LT(loud.size(), samplesPerSecond);
        EXPECT_NEAR(std::ranges::max(loud),
                    4 * std::ranges::max(synthesiseSound(static_cast<BoardEvent::Kind>(kind), 25)), 12);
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

TEST(Sound, AlsaPrintsNothingWhenItFindsNoCard) {
    const TemporaryFolder folder;
    SDL_setenv("SDL_AUDIODRIVER", "alsa", 1);
    SDL_setenv("ALSA_CONFIG_PATH", folder.write("no_cards.conf", "").c_str(), 1);
    const WindowRig rig({});
    testing::internal::CaptureStderr();
    SoundPlayer soundPlayer;
    soundPlayer.initialise();
    soundPlayer.play(BoardEvent::Kind::Flag, 100);
    EXPECT_TRUE(eventually([&] { return !soundPlayer.hasDevice(); }));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    unsetenv("ALSA_CONFIG_PATH");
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
