#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "view/command.hpp"
#include "view/instant.hpp"
#include "view/view.hpp"

namespace minesweeper::view {

/// A place on a front end's screen, or a distance there: in pixels, or in columns and lines.
struct ScreenPoint {
    int x = 0;
    int y = 0;
};

/// What a front end has drawn at some place.
struct Hit {
    std::optional<Command> command;  ///< What a click sends, if there is a control.
    bool isCovered = false;          ///< A page, a bar or a notice is there.
};
using HitTest = std::function<Hit(ScreenPoint)>;

/// Keeps the second half of a double click or tap from landing on what the first half has brought up.
///
/// A press is ignored if it begins near the last one, and soon after the page has changed: another screen is up, a page
/// has come or gone, or another control has come under the pointer. A press on the same thing as the last one always
/// counts, so a stepper can be pressed quickly, and play on the board is never slowed.
class PressGuard {
public:
    static constexpr std::chrono::milliseconds guardTime{300};

    explicit PressGuard(HitTest hitTest) : hitTest_(std::move(hitTest)) {}

    /// Looks for a change of page. Call it whenever `view` has been laid out.
    void follow(const View& view, Instant now);
    /// Returns whether a press that begins now counts. Up to `reach` from the last one is near.
    [[nodiscard]] bool admit(const View& view, ScreenPoint at, ScreenPoint reach, Instant when);
    /// Forgets the last press. Call it for a key or for scrolling, after which a press is no second half of anything.
    void forget() { last_.reset(); }

    /// Whether the last press has lost its target since it began, so that its release must not act.
    [[nodiscard]] bool hasTargetChanged() const { return last_ && last_->current != last_->pressed; }
    /// Whether a press at that time might be ignored.
    [[nodiscard]] bool isGuarding(Instant when) const;

private:
    /// Tells one thing that can be pressed from another. By default it is the board.
    struct Target {
        int screen = 0;
        std::string name;
        friend bool operator==(const Target&, const Target&) = default;
    };
    struct Press {
        ScreenPoint at;
        Target pressed;
        Target current;  ///< What is there now.
        int screen = 0;  ///< The serial of the page that is up now, or 0.
        std::optional<Instant> changedAt;
    };

    [[nodiscard]] Target targetAt(const View& view, ScreenPoint at) const;

    HitTest hitTest_;
    std::optional<Press> last_;
};

}  // namespace minesweeper::view
