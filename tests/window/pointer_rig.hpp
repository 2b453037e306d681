#pragma once

#include <ostream>

#include "store/tables/history.hpp"
#include "window/rig.hpp"

namespace minesweeper {

enum class Pointer { Mouse, Finger };
inline void PrintTo(Pointer pointer, std::ostream* out) { *out << (pointer == Pointer::Mouse ? "mouse" : "finger"); }

/// A desktop window with a mouse, or a phone with a finger.
struct PointerRig : WindowRig {
    PointerRig(LaunchOptions launch, Pointer pointer) : WindowRig(std::move(launch)), pointer(pointer) {
        if (pointer == Pointer::Finger) becomePhone({390, 720});
    }

    /// Presses as a person does who has looked at the screen first.
    void pressAt(SDL_Point at, int times = 1) {
        hesitate();
        lastPress = SDL_GetTicks();
        for (int count = 0; count < times; ++count) pushPress(at);
        finishStep();
    }
    /// Presses once more, `after` the last press by the game's clock, however slow the machine is.
    void pressAgain(SDL_Point at, std::chrono::milliseconds after = 120ms) {
        game.advanceClock(after);
        pushPress(at);
        finishStep();
    }
    void pressOn(std::string_view label) { pressAt(middleOf(bringIntoSight(placeOf(*view().page, label).value()))); }

    /// Scrolls by the wheel or a swipe until the item shows, or its top if it is too high. Returns its rectangle.
    Rect bringIntoSight(ItemPlace place) {
        const DrawnPage& drawn = game.scene().gui().page();
        for (int tries = 0; tries < 100; ++tries) {
            const Rect rect = drawn.rectOf(place).value();
            const int below = std::min(rect.y + rect.h - drawn.body.y - drawn.body.h, rect.y - drawn.body.y);
            const int distance = rect.y < drawn.body.y ? rect.y - drawn.body.y : std::max(0, below);
            if (distance == 0 || (place.part != Part::Body && visiblePartOf(UseItem{place}).h == rect.h)) break;
            scrollBy(distance);
            if (drawn.rectOf(place).value().y == rect.y) break;
        }
        return drawn.rectOf(place).value();
    }

    /// Where the control is drawn that sends a command like this one. It is empty if that is out of sight.
    Rect visiblePartOf(const Command& command) const {
        for (const DrawnControl& control : game.scene().gui().controls()) {
            if (control.command.index() != command.index()) continue;
            const auto* const use = std::get_if<UseItem>(&command);
            const auto* const action = std::get_if<Action>(&command);
            if (use != nullptr && std::get<UseItem>(control.command).place != use->place) continue;
            if (action != nullptr && std::get<Action>(control.command) != *action) continue;
            return control.rect;
        }
        return {};
    }

    /// Sends a command past the widgets, and takes the results of its work.
    void send(const Command& command) {
        game.handle(command);
        game.app().finishJobs();
    }
    void type(std::string_view keys) {
        for (const KeyPress key : pressesOf(keys)) send(key);
    }
    void lose() {
        const Cell mine = view().board.game->layout()->mines().front();
        const Frame frame = view().board.frame;  // The keys go by the screen, on which the board may be turned.
        type(keysBetween(frame.turned(game.app().cursor()), frame.turned(mine)) + "k");
        passTime(1s);
    }
    /// Like `settle`, but it draws only what has changed.
    void finishStep() {
        step();
        game.app().finishJobs();
        step();
    }

    int openCount() { return game.app().inPlay().game().openCount(); }
    std::size_t gamesInHistory() {
        game.app().finishWriting();
        std::optional<Database> database = DataFolder(folder.path()).openToRead();
        return database ? listGames(*database, {}, {}).ids.size() : 0;
    }

    Pointer pointer;
    Uint32 lastPress = 0;

private:
    void pushPress(SDL_Point at) const {
        if (pointer == Pointer::Mouse) return pushClickAt(lastPress, at);
        for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) pushFingerAt(lastPress, type, at);
    }

    void scrollBy(int pixels) {
        const Rect body = game.scene().gui().page().body;
        const SDL_Point beside{body.x - 2, body.y + body.h / 2};  // Where no table would scroll in its place.
        if (pointer == Pointer::Mouse) return turnWheel(beside, pixels > 0 ? -1 : 1);
        const SDL_Point to{beside.x, beside.y - (pixels > 0 ? std::max(pixels, 12) : std::min(pixels, -12))};
        const Uint32 now = SDL_GetTicks();
        pushFingerAt(now, SDL_FINGERDOWN, beside);
        pushFingerAt(now, SDL_FINGERMOTION, to);
        pushFingerAt(now, SDL_FINGERUP, to);
        step();
    }
};

}  // namespace minesweeper
