#pragma once

#include <filesystem>
#include <optional>
#include <variant>

#include "engine/message.hpp"
#include "view/action.hpp"
#include "view/instant.hpp"
#include "view/notices.hpp"

namespace minesweeper::view {

/// What the next input means: its usual thing, the answer to a question, or a cell to ask the coach about.
/// Every change of screen goes back to the usual.
class InputMode {
public:
    /// What has to be confirmed: an action, or replacing a file.
    using Subject = std::variant<Action, std::filesystem::path>;

    explicit InputMode(const LoopTime& time) : time_(&time) {}

    /// Returns true if this is the second request for `subject` in a row. Otherwise it asks `question`, for a while.
    [[nodiscard]] bool confirm(const Subject& subject, Message question);
    [[nodiscard]] bool isConfirming(const Subject& subject) const;
    /// Drops the question, if one is open.
    void cancelQuestion();

    /// From now on, a click on the board asks about its cell and never plays it.
    void beginAsking() { mode_ = Asking{}; }
    [[nodiscard]] bool isAsking() const { return std::holds_alternative<Asking>(mode_); }

    /// Goes back to the usual.
    void reset() { mode_ = Usual{}; }

    /// Drops a question whose time is up.
    void advance();
    [[nodiscard]] std::optional<Instant> nextWake() const;

    /// The line that tells the player of the mode, unless that is the usual one.
    [[nodiscard]] std::optional<Notice> notice();

private:
    struct Usual {};
    struct Confirming {
        Subject subject;
        Message question;
        Instant until;
    };
    struct Asking {};

    const LoopTime* time_;
    std::variant<Usual, Confirming, Asking> mode_;
};

}  // namespace minesweeper::view
