#pragma once

#include <string>
#include <vector>

#include "console/terminal.hpp"
#include "support/namespaces.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {

/// A terminal as a grid in memory. With `glyphsAreWide`, all beyond ASCII takes two columns, as in a Chinese one.
class MemoryTerminal : public Terminal {
public:
    struct Slot {
        char32_t character = U' ';  ///< 0 in the second column of a wide one.
        Style style;
        friend bool operator==(Slot, Slot) = default;
    };

    explicit MemoryTerminal(TerminalPoint size = {80, 24}, bool glyphsAreWide = false) : glyphsAreWide_(glyphsAreWide) {
        resize(size);
    }

    std::vector<std::vector<Slot>> slots;
    bool cursorIsShown = true;
    int charactersWritten = 0;
    int clears = 0;

    void resize(TerminalPoint size) { slots.assign(size.y, std::vector<Slot>(size.x)); }
    TerminalPoint size() const override { return {static_cast<int>(slots[0].size()), static_cast<int>(slots.size())}; }
    bool showsUnicode() const override { return true; }
    void gotoxy(TerminalPoint place) override { at_ = place; }
    void showCursor(bool isShown) override { cursorIsShown = isShown; }
    void setStyle(Style style) override { style_ = style; }
    void flush() override {}
    void wake() override {}
    std::vector<TerminalEvent> wait(std::optional<std::chrono::milliseconds> /*limit*/) override { return {}; }

    void clear() override {
        resize(size());
        ++clears;
    }

    void write(std::u32string_view text) override {
        std::vector<Slot>& row = slots.at(at_.y);
        for (const char32_t character : text) {
            const int width = isWide(character) || (glyphsAreWide_ && character > U'~') ? 2 : 1;
            if (row.at(at_.x).character == 0) row.at(at_.x - 1) = {};
            row.at(at_.x) = {character, style_};
            if (width == 2) row.at(at_.x + 1) = {0, style_};
            at_.x += width;
            if (at_.x < size().x && row[at_.x].character == 0) row[at_.x] = {};
            ++charactersWritten;
        }
    }

    std::string text() const {
        std::string all;
        for (const std::vector<Slot>& row : slots) {
            for (const Slot slot : row) all += slot.character == 0 ? "" : toUtf8(slot.character);
            all += '\n';
        }
        return all;
    }

    /// In reading order.
    std::vector<TerminalPoint> placesOf(std::u32string_view characters) const {
        std::vector<TerminalPoint> places;
        for (TerminalPoint place; place.y < size().y; ++place.y) {
            for (place.x = 0; place.x < size().x; ++place.x) {
                if (characters.find(slots[place.y][place.x].character) != std::u32string_view::npos)
                    places.push_back(place);
            }
        }
        return places;
    }

private:
    bool glyphsAreWide_;
    TerminalPoint at_;
    Style style_;
};

}  // namespace minesweeper
