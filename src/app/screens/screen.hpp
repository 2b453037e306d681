#pragma once

#include <optional>
#include <string>

#include "app/command.hpp"
#include "app/instant.hpp"
#include "app/screens/focus.hpp"
#include "app/view/view.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

struct Context;
class BoardControls;

/// One thing that can be up. As it stands, a screen is an overlay: it has a page, and Esc closes it.
class Screen {
public:
    explicit Screen(Context& context) : context(context) {}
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

    /// Each gets its input before the page does, and returns whether it took it.
    virtual bool onKey(KeyPress /*press*/) { return false; }
    virtual bool onAction(Action /*action*/) { return false; }
    virtual void onPointer(PointerInput input);
    /// Esc.
    virtual void onBack();
    /// Whether the keys play the board, and not the page.
    [[nodiscard]] virtual bool takesMoves() const { return false; }
    /// Input waits while a screen is not ready for it.
    enum class Readiness { Ready, Busy, OnlyToCancel };
    [[nodiscard]] virtual Readiness readiness() const { return Readiness::Ready; }
    /// While this holds, only a restart gets through.
    [[nodiscard]] virtual bool isGuarded() const { return false; }

    /// Time has passed.
    virtual void advance() {}
    [[nodiscard]] virtual std::optional<Instant> nextWake() const { return std::nullopt; }

    Focus focus;

protected:
    /// In the player's language.
    template <typename... Arguments>
    [[nodiscard]] std::string tr(TextKey key, Arguments&&... arguments) const {
        return tr(say(key, std::forward<Arguments>(arguments)...));
    }
    [[nodiscard]] std::string tr(const Message& message) const;
    [[nodiscard]] Item backButton();

    Context& context;

private:
    bool isPressedOutside_ = false;
};

}  // namespace minesweeper
