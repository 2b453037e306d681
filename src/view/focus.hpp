#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "view/command.hpp"
#include "view/line_editor.hpp"
#include "view/page.hpp"

namespace minesweeper::view {

/// Handles the input to a page: keeps the focus, and passes keys and clicks on to the items. It is the same for every
/// front end, so keys and pads behave alike everywhere.
class Focus {
public:
    /// Fills in the page's focus: always an item that takes it, if there is one, however the page has changed.
    void mark(Page& page) const;
    [[nodiscard]] std::optional<ItemPlace> place() const { return place_; }
    void moveTo(ItemPlace place);
    void reset() { *this = {}; }

    // The rest take a page that has been marked. Those that return something say whether the input was the page's.

    /// `action` is what the key would mean otherwise.
    bool type(KeyPress press, std::optional<Action> action, const Page& page);
    bool paste(std::string_view text, const Page& page);
    bool pressShortcut(KeyPress press, const Page& page);
    /// An open pick list takes every action, so that Esc closes the list and not the screen.
    bool actInList(Action action, const Page& page);
    void act(Action action, const Page& page);
    void use(const UseItem& input, const Page& page);
    /// Scrolls down, or up if `lines` is negative: through an open list or a table, or else the page itself.
    void scroll(int lines, const Page& page);

private:
    [[nodiscard]] LineEditor editorOf(const std::string& text) const;
    void confirm(ItemPlace place, const Page& page);
    void choose(const Item& item);
    void go(Direction way, ItemPlace from, const Page& page);
    void jump(Direction way, const Item& item);
    /// Each returns false if the way leads out of the item.
    bool goInside(Direction way, const Item& item);
    bool goToPoint(int index, int count);
    bool goInTable(Direction way, const Table& table);
    void arriveAt(ItemPlace place, const Page& page);

    std::optional<ItemPlace> place_;
    FocusDetail inside_;
    int linesScrolled_ = 0;
};

/// A number has no letters, so the keys that move and step keep their job there. `action` is what `press` means.
[[nodiscard]] bool leavesNumberField(KeyPress press, std::optional<Action> action);

/// The tooltip of the header or the point that has the focus, for those who have no pointer to rest on it.
[[nodiscard]] std::string aboutFocus(const Page& page);

}  // namespace minesweeper::view
