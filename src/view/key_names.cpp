#include "view/key_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/names.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::view {
namespace {

constexpr Names<Key, 14> keysWithWords{{
    {Key::Space, "space", "key.space"_text},
    {Key::Enter, "enter", "key.enter"_text},
    {Key::Tab, "tab", "key.tab"_text},
    {Key::Backspace, "backspace", "key.backspace"_text},
    {Key::Up, "up", "key.up"_text},
    {Key::Down, "down", "key.down"_text},
    {Key::Left, "left", "key.left"_text},
    {Key::Right, "right", "key.right"_text},
    {Key::PageUp, "page-up", "key.page_up"_text},
    {Key::PageDown, "page-down", "key.page_down"_text},
    {Key::Home, "home", "key.home"_text},
    {Key::End, "end", "key.end"_text},
    {Key::Insert, "insert", "key.insert"_text},
    {Key::Delete, "delete", "key.delete"_text},
}};

constexpr int functionKeyCount = 12;

bool hasWord(Key key) { return std::ranges::count(keysWithWords, key, &Named<Key>::value) > 0; }

}  // namespace

std::string nameOf(Key key) {
    if (const std::optional<char> character = characterOf(key)) return {*character};
    for (int number = 1; number <= functionKeyCount; ++number) {
        if (key == functionKey(number)) return fmt::format("f{}", number);
    }
    return hasWord(key) ? std::string(named(keysWithWords, key).name) : "";
}

std::optional<Key> keyNamed(std::string_view name) {
    if (name.size() == 1 && characterOf(keyFor(name.front()))) return keyFor(name.front());
    for (int number = 1; number <= functionKeyCount; ++number) {
        if (name == nameOf(functionKey(number))) return functionKey(number);
    }
    return valueNamed(keysWithWords, name);
}

Message labelOfKey(Key key) {
    if (hasWord(key)) return named(keysWithWords, key).label;
    return wording::asSentence(nameOf(key));
}

}  // namespace minesweeper::view
