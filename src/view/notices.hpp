#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/message.hpp"
#include "view/instant.hpp"
#include "view/tone.hpp"

namespace minesweeper::view {

/// A notice is outdated by the next one on its topic, and by no other.
enum class Topic { MoveFeedback, FlagMode, OpeningAFile, LeftGame, Deletion };

/// A button on a notice, such as one that takes back what the notice tells of.
struct NoticeButton {
    TextKey label;
    std::function<void()> onPress;
};

/// A line that takes the place of the list of keys for a while.
struct Notice {
    Message message;
    Tone tone = Tone::Accent;
    std::chrono::milliseconds lasting = 6s;
    std::optional<Topic> topic;
    std::optional<NoticeButton> button;
};

/// Shows a few notices at once. The rest wait their turn, and each gets its whole time.
class Notices {
public:
    explicit Notices(const LoopTime& time) : time_(&time) {}

    /// Queues a notice. One on `Topic::MoveFeedback` goes before all others, because it is soon out of date.
    void tell(Notice notice);
    void withdraw(Topic topic);

    /// All of them, shown or waiting, for a front end that says each once.
    [[nodiscard]] std::vector<Notice> takeAll();
    /// Takes down the notice on `topic`, and gives its button if it had one.
    [[nodiscard]] std::optional<NoticeButton> takeButton(Topic topic);

    /// Takes down those whose time is up.
    void advance();
    [[nodiscard]] std::optional<Instant> nextWake() const;
    /// The notices that are on the screen, the oldest first.
    [[nodiscard]] std::vector<Notice> shown() const;

private:
    struct Queued {
        Notice notice;
        std::optional<Instant> until;  ///< Empty while it waits.
    };

    void showFirstFew();

    const LoopTime* time_;
    std::vector<Queued> queue_;
};

}  // namespace minesweeper::view
