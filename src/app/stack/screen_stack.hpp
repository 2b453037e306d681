#pragma once

#include <memory>
#include <vector>

#include "app/stack/screen.hpp"

namespace minesweeper {

/// Which screen is up, and which lie under it. The lowest is always the game in play.
class ScreenStack {
public:
    [[nodiscard]] Screen& top() { return *open_.back(); }
    [[nodiscard]] const Screen& top() const { return *open_.back(); }
    [[nodiscard]] bool isPlayUp() const { return open_.size() == 1; }
    /// The highest one with a board.
    [[nodiscard]] Screen& board() {
        auto screen = open_.rbegin();
        while ((*screen)->controls() == nullptr) ++screen;
        return **screen;
    }
    template <typename Kind>
    [[nodiscard]] bool isUp() const {
        return dynamic_cast<const Kind*>(&top()) != nullptr;
    }

    void open(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
    void close() {
        closed_.push_back(std::move(open_.back()));
        open_.pop_back();
    }
    void closeAll() {
        while (!open_.empty()) close();
    }
    /// A screen closes itself from within its own code, so it is destroyed only after the command.
    void destroyClosed() { closed_.clear(); }

private:
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace minesweeper
