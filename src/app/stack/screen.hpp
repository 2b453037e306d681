#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/stack/stage.hpp"
#include "play/board_controls.hpp"
#include "view/command.hpp"
#include "view/focus.hpp"
#include "view/view.hpp"

namespace minesweeper {

/// One thing that can be up. As it stands, a screen is an overlay: it has a page, and Esc closes it.
class Screen {
public:
    explicit Screen(Stage& stage) : stage_(&stage) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Built afresh whenever it is needed, so it is never out of date.
    [[nodiscard]] virtual std::optional<Page> page() = 0;
    /// The keys that matter here.
    [[nodiscard]] virtual std::string footer() const;

    /// A screen with a board has controls, and fills in the board and the header.
    [[nodiscard]] virtual BoardControls* controls() { return nullptr; }
    virtual void describeBoard(View& /*view*/) const {}

    /// Each gets its input before the page does, and returns whether it took it. `action` is what the key means.
    virtual bool onKey(KeyPress /*press*/, std::optional<Action> /*action*/) { return false; }
    virtual bool onAction(Action /*action*/) { return false; }
    virtual void onPointer(PointerInput input);
    /// Esc.
    virtual void onBack() { stage_->goBack(); }
    /// Whether the keys play the board, and not the page.
    [[nodiscard]] virtual bool takesMoves() const { return false; }

    /// Time has passed.
    virtual void advance() {}
    [[nodiscard]] virtual std::optional<Instant> nextWake() const { return std::nullopt; }

    [[nodiscard]] Focus& focus() { return focus_; }
    [[nodiscard]] const Focus& focus() const { return focus_; }

protected:
    [[nodiscard]] Stage& stage() const { return *stage_; }
    [[nodiscard]] Voice& voice() const { return stage_->voice(); }
    [[nodiscard]] bool has(Ability ability) const { return stage_->host().has(ability); }
    void tell(Notice notice) const { stage_->notices().tell(std::move(notice)); }

    /// In the player's language.
    template <typename... Arguments>
    [[nodiscard]] std::string tr(TextKey key, Arguments&&... arguments) const {
        return tr(say(key, std::forward<Arguments>(arguments)...));
    }
    [[nodiscard]] std::string tr(const Message& message) const { return voice().phrase(message); }

    /// For a button. A page is built often, so a destination that holds a whole game is better made in a lambda.
    [[nodiscard]] std::function<void()> goingTo(Destination destination) const;
    [[nodiscard]] Item backButton();

private:
    Stage* stage_;
    Focus focus_;
    bool isPressedOutside_ = false;
};

}  // namespace minesweeper
