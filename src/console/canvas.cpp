#include "console/canvas.hpp"

#include <algorithm>
#include <utility>

#include "engine/text.hpp"
#include "wording/ascii_fallback.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::console {
namespace {

/// Sends a move or a style only when the terminal needs one.
class TerminalWriter {
public:
    TerminalWriter(Terminal& terminal, bool hasColour) : terminal_(&terminal), hasColour_(hasColour) {}

    void write(TerminalPoint place, char32_t character, Style style) {
        if (!hasColour_) style.colour = TerminalColour::Default;
        if (place != next_ || style != style_) finish();
        if (place != next_) terminal_->gotoxy(place);
        if (style != style_) terminal_->setStyle(style);
        run_ += character;
        style_ = style;
        // After any other character, only a gotoxy says where the next one goes.
        const bool hasKnownWidth = character < 0x80 || wording::isWide(character);
        next_ = hasKnownWidth ? TerminalPoint{place.x + (wording::isWide(character) ? 2 : 1), place.y} : nowhere;
    }

    void finish() {
        if (!run_.empty()) terminal_->write(std::exchange(run_, {}));
    }

private:
    static constexpr TerminalPoint nowhere{-1, -1};
    Terminal* terminal_;
    bool hasColour_;
    TerminalPoint next_ = nowhere;
    std::optional<Style> style_;
    std::u32string run_;
};

}  // namespace

std::u32string Canvas::toDisplayable(std::string_view text) const {
    std::u32string characters;
    for (const char32_t character : decodeUtf8(toNfc(printable(text)))) {
        if (characterWidth(character) == 0) continue;
        // So the length of a line is known.
        if (const std::optional<std::u32string_view> ascii = wording::asciiFor(character)) {
            characters += *ascii;
        } else {
            characters += isAsciiOnly() && character > U'~' ? U'?' : character;
        }
    }
    return characters;
}

int Canvas::widthOf(char32_t character) const {
    return wording::isWide(character) || (characterSet_ == CharacterSet::WideUnicode && character > U'~') ? 2 : 1;
}

int Canvas::widthOf(std::string_view text) const {
    int width = 0;
    for (const char32_t character : toDisplayable(text)) width += widthOf(character);
    return width;
}

std::string Canvas::cutToFit(std::string_view text, int width) const {
    return wording::truncateToWidth(text, width, [this](std::string_view part) { return widthOf(part); });
}

std::vector<std::string> Canvas::wrap(std::string_view text, int width) const {
    return wording::wrapText(text, width, [this](std::string_view part) { return widthOf(part); });
}

int Canvas::text(TerminalRect rect, std::string_view text, Style style) {
    const std::string shown = cutToFit(text, rect.width);
    if (shown != text) clipped_.emplace_back(text);
    int x = rect.x;
    for (const char32_t character : toDisplayable(shown)) {
        const int width = widthOf(character);
        if (x < 0 || x + width > std::min(rect.x + rect.width, size_.x)) break;
        if (width == 2 && !wording::isWide(character)) {
            cell({x, rect.y}, character, ' ', style, style);
        } else {
            put({x, rect.y}, {character, style});
            if (width == 2) put({x + 1, rect.y}, {0, style});
        }
        x += width;
    }
    return x - rect.x;
}

void Canvas::fill(TerminalRect rect, char character, Style style) {
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        for (int x = rect.x; x < rect.x + rect.width; ++x) put({x, y}, {static_cast<char32_t>(character), style});
    }
}

void Canvas::box(TerminalRect rect, Style style) {
    const std::u32string_view parts = characterSet_ == CharacterSet::Unicode ? U"─│┌┐└┘" : U"-|++++";
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    for (int y = rect.y; y <= bottom; ++y) {
        put({rect.x, y}, {parts[1], style});
        put({right, y}, {parts[1], style});
    }
    if (rect.width == 1) return;
    for (const auto& [y, corners] : {std::pair{rect.y, parts.substr(2)}, std::pair{bottom, parts.substr(4)}}) {
        for (int x = rect.x + 1; x < right; ++x) put({x, y}, {parts[0], style});
        put({rect.x, y}, {corners[0], style});
        put({right, y}, {corners[1], style});
    }
}

void Canvas::cell(TerminalPoint place, char32_t glyph, char mark, Style style, Style markStyle) {
    if (place.x + 1 >= size_.x) return;
    put({place.x + 1, place.y}, {static_cast<char32_t>(mark), markStyle});
    put(place, {glyph, style, glyph > U'~'});
}

void Canvas::clipToLines(int first, int count) {
    clip_ = {0, 0, size_.x, size_.y};
    clip_ = visiblePartOf({0, first, size_.x, count});
}

TerminalRect Canvas::visiblePartOf(TerminalRect rect) const {
    const int top = std::max(rect.y, clip_.y);
    const int bottom = std::min(rect.y + rect.height, clip_.y + clip_.height);
    return {rect.x, top, rect.width, std::max(0, bottom - top)};
}

// Writing over one half of something two columns wide blanks the other half, as it does in a terminal.
void Canvas::put(TerminalPoint place, Slot slot) {
    if (!clip_.contains(place)) return;
    Slot* const here = &slots_[place.y * size_.x + place.x];
    if (place.x > 0 && slot.character != 0 && (here->character == 0 || here[-1].isGlyph)) here[-1] = {};
    if (place.x + 1 < size_.x && here[1].character == 0) here[1] = {};
    *here = slot;
}

void Canvas::sendTo(Terminal& terminal, const Canvas& shown, bool hasColour) const {
    TerminalWriter writer(terminal, hasColour);
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            const TerminalPoint place{x, y};
            const TerminalPoint beside{x + 1, y};
            const Slot& slot = at(place);
            if (slot.isGlyph) {
                // The second column goes first: a wide glyph then covers it, and a narrow one leaves it.
                if (slot != shown.at(place) || at(beside) != shown.at(beside)) {
                    writer.write(beside, at(beside).character, at(beside).style);
                    writer.write(place, slot.character, slot.style);
                }
                ++x;
            } else if (slot.character != 0 && (slot != shown.at(place) || (x > 0 && shown.at({x - 1, y}).isGlyph))) {
                writer.write(place, slot.character, slot.style);
            }
        }
    }
    writer.finish();
}

void writeScrollBar(Canvas& canvas, TerminalRect track, int first, int length) {
    if (track.height < 1) return;
    const int thumb = std::max(1, track.height * track.height / length);
    const auto start =
        static_cast<int>(std::int64_t{track.height - thumb} * first / std::max(1, length - track.height));
    canvas.fill(track, ':', {TerminalColour::Grey});
    canvas.fill({track.x, track.y + start, 1, thumb}, '#', {TerminalColour::Orange, true});
}

}  // namespace minesweeper::console
