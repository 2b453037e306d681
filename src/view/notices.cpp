#include "view/notices.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper::view {
namespace {

constexpr std::size_t mostShown = 3;

}  // namespace

void Notices::tell(Notice notice) {
    if (notice.topic) withdraw(*notice.topic);
    std::erase_if(queue_, [&](const Queued& each) { return each.notice.message == notice.message; });
    const auto place = notice.topic == Topic::MoveFeedback ? queue_.begin() : queue_.end();
    queue_.insert(place, {std::move(notice)});
    showFirstFew();
}

void Notices::withdraw(Topic topic) {
    std::erase_if(queue_, [topic](const Queued& each) { return each.notice.topic == topic; });
    showFirstFew();
}

std::vector<Notice> Notices::takeAll() {
    std::vector<Notice> notices;
    for (Queued& each : std::exchange(queue_, {})) notices.push_back(std::move(each.notice));
    return notices;
}

std::optional<NoticeButton> Notices::takeButton(Topic topic) {
    const auto found = std::ranges::find_if(queue_, [topic](const Queued& each) { return each.notice.topic == topic; });
    std::optional<NoticeButton> button = found != queue_.end() ? found->notice.button : std::nullopt;
    withdraw(topic);
    return button;
}

void Notices::advance() {
    std::erase_if(queue_, [this](const Queued& each) { return each.until && *each.until <= time_->now(); });
    showFirstFew();
}

std::optional<Instant> Notices::nextWake() const {
    std::optional<Instant> wake;
    for (const Queued& each : queue_) wake = earlier(wake, each.until);
    return wake;
}

std::vector<Notice> Notices::shown() const {
    std::vector<Notice> notices;
    for (const Queued& each : queue_) {
        if (each.until) notices.push_back(each.notice);
    }
    return notices;
}

void Notices::showFirstFew() {
    for (std::size_t index = 0; index < queue_.size(); ++index) {
        Queued& each = queue_[index];
        if (index >= mostShown) {
            each.until.reset();
        } else if (!each.until) {
            each.until = time_->now() + each.notice.lasting;
        }
    }
}

}  // namespace minesweeper::view
