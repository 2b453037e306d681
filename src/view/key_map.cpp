#include "view/key_map.hpp"

#include <algorithm>
#include <utility>

#include "view/key_names.hpp"

namespace minesweeper::view {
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
    {Action::JumpUp, Key::Home},
    {Action::JumpDown, Key::End},
    {Action::Reveal, Key::Space},
    {Action::Flag, keyFor('f')},
    {Action::Flag, keyFor(';')},
    {Action::Ghost, keyFor('g')},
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

/// What a modifier makes of a key whose action without it is `plain`.
std::optional<Action> modified(Action plain, Modifier modifier) {
    for (const Way& way : ways) {
        if (way.step == plain && modifier == Modifier::Shift) return way.jump;
        if (way.step == plain && modifier == Modifier::Control) return way.pan;
    }
    // Shift is often still held after a jump, so it takes nothing away from the other keys.
    if (modifier == Modifier::Shift) return plain;
    return std::nullopt;
}

bool worksPages(Key key) {
    constexpr std::array keys{Key::Enter, Key::Space,  Key::Tab,      Key::Up,   Key::Down, Key::Left,
                              Key::Right, Key::PageUp, Key::PageDown, Key::Home, Key::End};
    return std::ranges::find(keys, key) != keys.end() || (key >= keyFor('0') && key <= keyFor('9'));
}

bool followsBinding(Key key, Action bound, KeyUse use) {
    if (use == KeyUse::Board || !worksPages(key)) return true;
    const bool isMove = directionOf(bound) || bound == Action::Reveal || bound == Action::Flag;
    return use == KeyUse::EndOfGame && !isMove;
}

bool mayRepeat(Action action) {
    if (directionOf(action) || directionOf(action, &Way::jump) || directionOf(action, &Way::pan)) return true;
    constexpr std::array others{Action::NextWork, Action::PreviousWork, Action::PageUp,
                                Action::PageDown, Action::ZoomIn,       Action::ZoomOut};
    return std::ranges::find(others, action) != others.end();
}

}  // namespace

KeyMap::KeyMap()
    : chosen_{{Action::Up, keyFor('w')},      {Action::Left, keyFor('a')},      {Action::Down, keyFor('s')},
              {Action::Right, keyFor('d')},   {Action::Reveal, keyFor('k')},    {Action::Flag, keyFor('j')},
              {Action::NewGame, keyFor('n')}, {Action::SameBoard, keyFor('r')}, {Action::Pause, keyFor('p')},
              {Action::Hint, keyFor('h')},    {Action::Explain, keyFor('e')},   {Action::Odds, keyFor('o')},
              {Action::Undo, keyFor('u')},    {Action::Restart, Key::F2},       {Action::Pencil, keyFor('c')},
              {Action::RubOut, keyFor('x')}} {}

std::optional<Action> KeyMap::actionOfPlain(Key key, KeyUse use) const {
    for (const auto& [action, chosen] : chosen_) {
        if (chosen == key && followsBinding(key, action, use)) return action;
    }
    return fixedAction(key, Modifier::None);
}

std::optional<Action> KeyMap::actionFor(KeyPress press, KeyUse use) const {
    const std::optional<Action> plain = press.padMeaning ? press.padMeaning : actionOfPlain(press.key, use);
    std::optional<Action> action = press.modifier == Modifier::None ? plain : fixedAction(press.key, press.modifier);
    if (!action && plain) action = modified(*plain, press.modifier);
    if (action && press.isRepeat && !mayRepeat(*action)) return std::nullopt;
    return action;
}

bool KeyMap::canBind(Key key) { return key != Key::F11 && !nameOf(key).empty(); }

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

}  // namespace minesweeper::view
