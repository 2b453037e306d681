#include "view/input_mode.hpp"

#include <utility>

namespace minesweeper::view {

bool InputMode::confirm(const Subject& subject, Message question) {
    advance();
    if (isConfirming(subject)) {
        reset();
        return true;
    }
    mode_ = Confirming{subject, std::move(question), time_->now() + 4s};
    return false;
}

bool InputMode::isConfirming(const Subject& subject) const {
    const auto* const open = std::get_if<Confirming>(&mode_);
    return open != nullptr && open->subject == subject;
}

void InputMode::cancelQuestion() {
    if (std::holds_alternative<Confirming>(mode_)) reset();
}

void InputMode::advance() {
    if (const std::optional<Instant> until = nextWake(); until && *until <= time_->now()) reset();
}

std::optional<Instant> InputMode::nextWake() const {
    const auto* const open = std::get_if<Confirming>(&mode_);
    return open != nullptr ? std::optional(open->until) : std::nullopt;
}

std::optional<Notice> InputMode::notice() {
    if (const auto* const open = std::get_if<Confirming>(&mode_)) return Notice{open->question};
    if (!isAsking()) return std::nullopt;
    return Notice{.message = "notice.click_to_ask"_text,
                  .button = NoticeButton{"button.done"_text, [this] { reset(); }}};
}

}  // namespace minesweeper::view
