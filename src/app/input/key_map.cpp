#include "app/input/key_map.hpp"

#include <utility>

namespace minesweeper {
namespace {

struct FixedBinding {
    Action action;
    Key key;
    Modifier modifier = Modifier::None;
};

constexpr std::array fixedBindings = std::to_array<FixedBinding>({
    {Action::Up, Key::Up},
    {Action::Down, Key::Down},
    {Action::Left, Key::Left},
    {Action::Right, Key::Right},
    {Action::NextWork, Key::Tab},
    {Action::PreviousWork, Key::Tab, Modifier::Shift},
    {Action::PageUp, Key::PageUp},
    {Action::PageDown, Key::PageDown},
    {Action::Reveal, Key::Space},
    {Action::Flag, keyFor('f')},
    {Action::Flag, keyFor(';')},
    {Action::Confirm, Key::Enter},
    {Action::Menu, Key::Escape},
    {Action::Restart, Key::F2},
    {Action::Undo, keyFor('z'), Modifier::Control},
    {Action::Copy, keyFor('c'), Modifier::Control},
    {Action::Paste, keyFor('v'), Modifier::Control},
    {Action::Help, Key::F1},
    {Action::Help, keyFor('/'), Modifier::Shift},
    {Action::Fullscreen, Key::F11},
    {Action::Fullscreen, Key::Enter, Modifier::Alt},
    {Action::Fullscreen, keyFor('f'), Modifier::ControlCommand},
    {Action::ZoomIn, keyFor('=')},
    {Action::ZoomOut, keyFor('-')},
    {Action::ZoomFit, keyFor('0')},
});

std::optional<Action> fixedAction(Key key, Modifier modifier) {
    for (const FixedBinding& binding : fixedBindings) {
        if (binding.key == key && binding.modifier == modifier) return binding.action;
    }
    return std::nullopt;
}

/// The action that goes the way of `move`, among the four that start at `up`.
Action inTheWayOf(Action move, Action up) { return static_cast<Action>(static_cast<int>(up) + static_cast<int>(move)); }

bool mayRepeat(Action action) {
    return action <= Action::PageDown || action == Action::ZoomIn || action == Action::ZoomOut;
}

}  // namespace

KeyMap::KeyMap() {
    constexpr std::string_view letters = "wsadkjnrphou";
    static_assert(letters.size() == rebindableActions.size());
    for (std::size_t each = 0; each < letters.size(); ++each)
        chosen_[rebindableActions[each].value] = keyFor(letters[each]);
}

std::optional<Action> KeyMap::actionOfPlain(Key key) const {
    for (const auto& [action, chosen] : chosen_) {
        if (chosen == key) return action;
    }
    return fixedAction(key, Modifier::None);
}

std::optional<Action> KeyMap::actionFor(KeyPress press) const {
    const std::optional<Action> plain = actionOfPlain(press.key);
    const bool isMove = plain && directionOf(*plain);
    std::optional<Action> action = press.modifier == Modifier::None ? plain : fixedAction(press.key, press.modifier);
    // Shift is often still held after a jump, so it takes nothing away from the other keys.
    if (!action && press.modifier == Modifier::Shift) action = isMove ? inTheWayOf(*plain, Action::JumpUp) : plain;
    if (!action && press.modifier == Modifier::Control && isMove) action = inTheWayOf(*plain, Action::PanUp);
    return action && press.isRepeat && !mayRepeat(*action) ? std::nullopt : action;
}

bool KeyMap::canBind(Key key) {
    const std::optional<char> character = characterOf(key);
    return character && std::string_view("0123456789q=-/").find(*character) == std::string_view::npos;
}

std::optional<Action> KeyMap::bind(Action action, Key key) {
    const Key old = std::exchange(chosen_.at(action), key);
    for (auto& [other, chosen] : chosen_) {
        if (other != action && chosen == key) {
            chosen = old;
            return other;
        }
    }
    return std::nullopt;
}

}  // namespace minesweeper
