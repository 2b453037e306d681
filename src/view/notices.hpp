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
enum class Topic { Question, Asking, FlagMode, Opening };

/// A button on a notice, which takes back what the notice tells of.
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

    /// Queues a notice. A question goes before all others, because the next key answers it.
    void tell(Notice notice);
    void withdraw(Topic topic);
    [[nodiscard]] bool has(Topic topic) const;

    /// All of them, shown or waiting, for a front end that says each once.
    [[nodiscard]] std::vector<Notice> takeAll();
    /// Takes down the shown notice with that index if it has a button, and gives what the button does.
    [[nodiscard]] std::function<void()> takeButton(int index);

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
