#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Which screen is up, and which lie under it. The lowest is always the game in play.
class ScreenStack {
public:
    [[nodiscard]] Screen& top() { return *open_.back(); }
    [[nodiscard]] const Screen& top() const { return *open_.back(); }
    [[nodiscard]] std::size_t depth() const { return open_.size(); }
    [[nodiscard]] bool isPlayUp() const { return depth() == 1; }
    /// Changes whenever another screen comes up.
    [[nodiscard]] int serial() const { return serial_; }
    /// The highest screen that has a board.
    [[nodiscard]] Screen& board() {
        auto screen = open_.rbegin();
        while ((*screen)->controls() == nullptr) ++screen;
        return **screen;
    }
    template <typename Kind>
    [[nodiscard]] bool isUp() const {
        return dynamic_cast<const Kind*>(&top()) != nullptr;
    }

    /// Whether a screen of that kind is up, or lies under the one that is.
    template <typename Kind>
    [[nodiscard]] bool contains() const {
        return std::ranges::any_of(open_, [](const auto& screen) { return dynamic_cast<const Kind*>(screen.get()); });
    }

    void open(std::unique_ptr<Screen> screen) {
        open_.push_back(std::move(screen));
        ++serial_;
    }
    void close(const Screen& screen) {
        const auto found = std::ranges::find(open_, &screen, &std::unique_ptr<Screen>::get);
        if (found == open_.end()) return;
        closed_.push_back(std::move(*found));
        open_.erase(found);
        ++serial_;
    }
    void close() { close(top()); }
    void closeAll() {
        while (!open_.empty()) close();
    }
    /// A screen closes itself from within its own code, so it is destroyed only after the command.
    void destroyClosed() { closed_.clear(); }

private:
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    int serial_ = 0;
};

}  // namespace minesweeper::app
