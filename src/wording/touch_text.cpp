#include "wording/touch_text.hpp"

#include <array>
#include <utility>
#include <vector>

namespace minesweeper::wording {
namespace {

constexpr std::array<std::pair<TextKey, TextKey>, 13> textsForTouch{{
    {"button.ask"_text, "touch.ask"_text},
    {"confirm.click"_text, "touch.again"_text},
    {"lesson.how.chord"_text, "touch.lesson_chord"_text},
    {"lesson.how.flag"_text, "touch.lesson_flag"_text},
    {"lesson.how.reveal"_text, "touch.lesson_reveal"_text},
    {"lesson.no.move"_text, "touch.lesson_no_move"_text},
    {"notice.click_to_ask"_text, "touch.to_ask"_text},
    {"pencil.about"_text, "touch.pencil"_text},
    {"pencil.is_on"_text, "touch.pencil"_text},
    {"position.about"_text, "touch.position_about"_text},
    {"position.tool_ask"_text, "touch.to_ask"_text},
    {"position.tool_fill"_text, "touch.position_fill"_text},
    {"start.rules"_text, "touch.rules"_text},
}};

}  // namespace

Message forTouchScreen(const Message& message) {
    if (message.isVerbatim()) return message;
    for (const auto& [usual, forTouch] : textsForTouch) {
        if (message.key() == usual) return forTouch;
    }
    std::vector<Message> arguments;
    for (const Message& argument : message.arguments()) arguments.push_back(forTouchScreen(argument));
    return {message.key(), std::move(arguments)};
}

}  // namespace minesweeper::wording
