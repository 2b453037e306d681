#include "view/line_editor.hpp"

#include <algorithm>

#include "engine/text.hpp"
#include "view/items.hpp"

namespace minesweeper::view {

LineEditor::LineEditor(std::string_view text, std::optional<int> caret)
    : text_(decodeUtf8(text)), caret_(text_.size()), isSelected_(!caret && !text.empty()) {
    if (caret) caret_ = std::min(caret_, static_cast<std::size_t>(*caret));
}

bool LineEditor::press(KeyPress press) {
    if (const std::optional<char32_t> character = characterTypedBy(press)) {
        insert(toUtf8(*character));
        return true;
    }
    if (isSelected_ && (press.key == Key::Backspace || press.key == Key::Delete)) {
        eraseSelection();
        return true;
    }
    switch (press.key) {
        case Key::Backspace:
            if (caret_ == 0) break;
            --caret_;
            text_.erase(caret_, 1);
            break;
        case Key::Delete: text_.erase(caret_, 1); break;
        case Key::Home: caret_ = 0; break;
        case Key::End: caret_ = text_.size(); break;
        case Key::Left:
            if (caret_ == 0) return false;
            --caret_;
            break;
        case Key::Right:
            if (isSelected_) break;
            if (caret_ == text_.size()) return false;
            ++caret_;
            break;
        default: return false;
    }
    isSelected_ = false;
    return true;
}

void LineEditor::insert(std::string_view text) {
    eraseSelection();
    const std::size_t room = longestFieldText - std::min(longestFieldText, text_.size());
    const std::u32string added = decodeUtf8(printable(readLine(text))).substr(0, room);
    text_.insert(caret_, added);
    caret_ += added.size();
}

std::string LineEditor::text() const { return toUtf8(text_); }

void LineEditor::eraseSelection() {
    if (!isSelected_) return;
    text_.clear();
    caret_ = 0;
    isSelected_ = false;
}

}  // namespace minesweeper::view
