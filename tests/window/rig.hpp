#pragma once

#include <SDL_image.h>

#include "support/player.hpp"
#include "window/window_game.hpp"

namespace minesweeper {

inline SDL_Point middleOf(Rect rect) { return {rect.x + rect.w / 2, rect.y + rect.h / 2}; }

/// The windowed game on SDL's invisible driver, fed through SDL's own queue.
struct WindowRig {
    explicit WindowRig(LaunchOptions launch, SDL_Point size = {1100, 740}, const char* scale = "1")
        : game(prepared(std::move(launch), scale),
               {.showFileDialog = [](const FileDialogRequest&, const std::stop_token&) { return FileDialogResult{}; },
                .seed = [this] { return Seed{++seeds}; }}) {
        resize(size);
    }

    LaunchOptions prepared(LaunchOptions launch, const char* scale) const {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
        SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
        SDL_setenv("GDK_SCALE", scale, 1);
        if (launch.dataFolder.empty()) launch.dataFolder = folder.path();
        if (!launch.language) launch.language = englishLanguage;
        return launch;
    }

    /// Makes it a phone's window, laid out for fingers.
    void becomePhone(SDL_Point size) {
        SDL_SetWindowMinimumSize(game.display().window(), 1, 1);
        resize(size);
        pushFingerAt(SDL_GetTicks(), SDL_FINGERDOWN, {1, 1});
        pushFingerAt(SDL_GetTicks(), fingerCancelled, {1, 1});
        settle();
    }

    void resize(SDL_Point size) {
        SDL_SetWindowSize(game.display().window(), size.x, size.y);
        game.step();
    }

    static void push(SDL_Event event) { SDL_PushEvent(&event); }

    /// These queue their events, and `step` handles them.
    static void pushKey(SDL_Scancode place, Uint16 held = 0) {
        push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .mod = held}}});
    }
    static void pushKeys(std::string_view keys) {
        for (const char key : keys) pushKey(SDL_GetScancodeFromKey(key));
    }
    static void pushClick(SDL_Point at, Uint8 button = SDL_BUTTON_LEFT) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
            push({.button = {.type = type, .button = button, .x = at.x, .y = at.y}});
    }
    /// Queues a click that happened at SDL's time `ticks`.
    static void pushClickAt(Uint32 ticks, SDL_Point at) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            SDL_Event event{
                .button = {.type = type, .timestamp = ticks, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
            SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
        }
    }
    /// Queues a finger's event with a time of its own, so that the machine's speed makes no long press.
    void pushFingerAt(Uint32 ticks, Uint32 type, SDL_Point at, int id = 0) const {
        const SDL_Point size = game.display().size();
        SDL_Event event{.tfinger = {.type = type,
                                    .timestamp = ticks,
                                    .fingerId = id,
                                    .x = static_cast<float>(at.x) / static_cast<float>(size.x),
                                    .y = static_cast<float>(at.y) / static_cast<float>(size.y)}};
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    }
    static void pushWindowEvent(Uint8 what) { push({.window = {.type = SDL_WINDOWEVENT, .event = what}}); }

    void step() { game.step(); }
    void redraw() {
        pushWindowEvent(SDL_WINDOWEVENT_EXPOSED);
        step();
    }

    /// Moves the game's clock forward without waiting.
    void passTime(std::chrono::milliseconds time) {
        game.advanceClock(time);
        game.app().advance(game.currentTime());
    }

    View view() { return game.app().view(); }

    Rect rectOf(Cell cell) {
        const Frame frame = view().board.frame;
        const Rect room = game.scene().layout().room;
        return {room.x + frame.cornerOf(cell).x, room.y + frame.cornerOf(cell).y, frame.cellSize, frame.cellSize};
    }

    Rect rectOfItem(std::string_view label) {
        return game.scene().gui().page().rectOf(placeOf(view().page.value(), label).value()).value();
    }

    /// Takes the waiting events and the results of the work that they began.
    void settle() {
        step();
        game.app().finishJobs();
        redraw();
    }
    void press(std::string_view keys) {
        pushKeys(keys);
        settle();
    }
    /// Lets as much time pass as a person needs to see a new page.
    void hesitate() { game.advanceClock(PressGuard::guardTime); }
    void click(SDL_Point at) {
        hesitate();
        pushClick(at);
        settle();
    }
    /// Clicks several times within one moment, however slow the machine is.
    void clickQuickly(SDL_Point at, int times) {
        const Uint32 now = SDL_GetTicks();
        for (int count = 0; count < times; ++count) pushClickAt(now, at);
        settle();
    }
    void use(const UseItem& input) {
        game.app().handle(input, game.app().now());
        settle();
    }
    void turnWheel(SDL_Point at, float notches) {
        push({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        push({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
        settle();
    }

    void choose(std::string_view label) {
        const Rect rect = rectOfItem(label);
        click({rect.x + 20, rect.y + rect.h / 2});
    }
    void openHistory() {
        for (const char* const label : {"Progress", "History"}) use(clickOn(view().page.value(), label));
    }
    /// Opens a list by a click, and clicks an option.
    void pick(std::string_view label, int option) {
        const Rect rect = rectOfItem(label);
        click({rect.x + rect.w - 20, rect.y + rect.h / 2});
        click({rect.x + rect.w - 40, rect.y + rect.h + 30 * option + 15});
    }

    std::vector<Uint32> pixelsIn(Rect rect) const {
        std::vector<Uint32> pixels(rect.w * rect.h);
        SDL_RenderReadPixels(game.display().renderer(), &rect, SDL_PIXELFORMAT_RGB888, pixels.data(), 4 * rect.w);
        return pixels;
    }

    Colour colourAt(SDL_Point at) const {
        const Uint32 bits = pixelsIn({at.x, at.y, 1, 1}).front();
        return {static_cast<Uint8>(bits >> 16), static_cast<Uint8>(bits >> 8), static_cast<Uint8>(bits), 255};
    }

    void saveScreenshot(const std::string& file) const {
        IMG_SavePNG(SDL_GetWindowSurface(game.display().window()), file.c_str());
    }

    TemporaryFolder folder;
    std::uint64_t seeds = 0;
    WindowGame game;
};

}  // namespace minesweeper
