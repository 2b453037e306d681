#pragma once

#include <SDL_image.h>

#include "support/player.hpp"
#include "window/window_game.hpp"

namespace minesweeper {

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
    void click(SDL_Point at) {
        pushClick(at);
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
