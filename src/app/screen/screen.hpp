#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/screen/screen_context.hpp"
#include "engine/bbbv_range.hpp"
#include "view/command.hpp"
#include "view/focus.hpp"

namespace minesweeper::play {
class BoardControls;
}  // namespace minesweeper::play

namespace minesweeper::view {
struct View;
}  // namespace minesweeper::view

namespace minesweeper::app {

/// The base of all screens. Unless a subclass says otherwise, it is an overlay: it has a page, and Esc closes it.
class Screen {
public:
    explicit Screen(const ScreenContext& context) : context_(&context) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Builds what the screen shows. `App` calls it once after each event, so it is never out of date.
    [[nodiscard]] virtual std::optional<view::Page> page() = 0;
    /// Whether `page` would give one that is more than a bar. It must be cheap.
    [[nodiscard]] virtual bool hasPage() const { return true; }
    /// Whether a low strip goes with the board when there is no other page.
    [[nodiscard]] virtual bool hasBar() const { return false; }
    /// The line that lists the keys that matter here.
    [[nodiscard]] virtual std::string footer() const;

    /// A screen with a board has controls, and fills in the board and the header.
    [[nodiscard]] virtual play::BoardControls* controls() { return nullptr; }
    virtual void describeBoard(view::View& /*view*/) const {}

    /// Each gets its input before the page does, and returns whether it took it. `action` is what the key means.
    virtual bool onKey(view::KeyPress /*press*/, std::optional<view::Action> /*action*/) { return false; }
    virtual bool onAction(view::Action /*action*/) { return false; }
    virtual void onPointer(view::PointerInput input);
    /// Handles Esc, and a click outside the page.
    virtual void onBack() { navigator().goBack(); }
    /// Whether the keys play the board, and not the page.
    [[nodiscard]] virtual bool takesMoves() const { return false; }

    /// Whether the pencil can be used on its board.
    [[nodiscard]] virtual bool takesPencil() const { return false; }

    /// Called when time has passed or a job has ended.
    virtual void advance() {}
    [[nodiscard]] virtual std::optional<view::Instant> nextWake() const { return std::nullopt; }

    [[nodiscard]] view::Focus& focus() { return focus_; }
    [[nodiscard]] const view::Focus& focus() const { return focus_; }

protected:
    [[nodiscard]] const ScreenContext& context() const { return *context_; }
    [[nodiscard]] const view::Host& host() const { return context_->host; }
    [[nodiscard]] view::Instant now() const { return context_->time.now(); }
    [[nodiscard]] Translator& translator() const { return context_->translator; }
    [[nodiscard]] view::Notices& notices() const { return context_->notices; }
    [[nodiscard]] view::InputMode& mode() const { return context_->mode; }
    [[nodiscard]] Navigator& navigator() const { return context_->navigator; }
    [[nodiscard]] GameStarter& games() const { return context_->games; }
    [[nodiscard]] DocumentOpener& documents() const { return context_->documents; }
    [[nodiscard]] Clipboard& clipboard() const { return context_->clipboard; }

    [[nodiscard]] bool has(view::Ability ability) const { return host().has(ability); }
    void go(Destination destination) const;
    void tell(view::Notice notice) const;

    /// Translates into the player's language.
    template <typename... Arguments>
    [[nodiscard]] std::string tr(TextKey key, Arguments&&... arguments) const {
        return tr(makeMessage(key, std::forward<Arguments>(arguments)...));
    }
    [[nodiscard]] std::string tr(const Message& message) const { return translator().phrase(message); }

    /// A button's response that opens `destination`. One that holds a whole game is better made in a lambda, since
    /// pages are built often.
    [[nodiscard]] view::Callback goingTo(Destination destination) const;
    /// A button's response that starts a fresh game.
    [[nodiscard]] view::Callback startingNew(Difficulty difficulty, std::optional<BbbvRange> bbbv = std::nullopt) const;
    [[nodiscard]] view::Item backButton();
    /// The button that hands over a copy of all the player's data.
    [[nodiscard]] view::Button downloadButton() const;

private:
    const ScreenContext* context_;
    view::Focus focus_;
    bool isPressedOutside_ = false;
};

}  // namespace minesweeper::app
