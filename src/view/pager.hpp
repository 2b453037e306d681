#pragma once

#include <algorithm>
#include <functional>

#include "view/action.hpp"
#include "view/items.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

/// Shows a long list a page at a time. `onTurn` is called when the page changes.
class Pager {
public:
    Pager(int size, std::function<void()> onTurn) : size_(size), onTurn_(std::move(onTurn)) {}

    [[nodiscard]] int first() const { return page_ * size_; }
    [[nodiscard]] int size() const { return size_; }
    void reset(int total) {
        pages_ = std::max(1, (total + size_ - 1) / size_);
        page_ = 0;
    }

    bool take(Action action) {
        if (action == Action::PageUp || action == Action::PageDown) turn(action == Action::PageUp ? -1 : 1);
        return action == Action::PageUp || action == Action::PageDown;
    }

    /// Adds `entries`, and blank ones to fill the page, so that the buttons under it stay where they are.
    void addEntries(Page& page, std::vector<Item> entries) const {
        entries.resize(size_, entry({}));
        for (Item& each : entries) {
            each.isListed = true;
            page.rows.push_back({std::move(each)});
        }
    }

    [[nodiscard]] Item control(const Wording& words) {
        return choice("", words("list.page"_text, page_ + 1, pages_), [this](int step) { turn(step); });
    }

private:
    void turn(int step) {
        page_ = (page_ + step + pages_) % pages_;
        onTurn_();
    }

    int size_;
    std::function<void()> onTurn_;
    int page_ = 0;
    int pages_ = 1;
};

}  // namespace minesweeper
