#pragma once

#include <array>
#include <map>
#include <optional>

#include "engine/names.hpp"
#include "view/action.hpp"
#include "view/key.hpp"

namespace minesweeper::view {

/// The actions whose key a player can change.
inline constexpr std::array rebindableActions = std::to_array<Named<Action>>({
    {Action::Up, "up", "action.up"_text},
    {Action::Down, "down", "action.down"_text},
    {Action::Left, "left", "action.left"_text},
    {Action::Right, "right", "action.right"_text},
    {Action::Reveal, "reveal", "action.reveal"_text},
    {Action::Flag, "flag", "action.flag"_text},
    {Action::NewGame, "new-game", "action.new_game"_text},
    {Action::Restart, "restart", "action.restart"_text},
    {Action::SameBoard, "same-board", "action.same_board"_text},
    {Action::Pause, "pause", "action.pause"_text},
    {Action::Hint, "hint", "action.hint"_text},
    {Action::Explain, "explain", "action.explain"_text},
    {Action::Odds, "odds", "action.odds"_text},
    {Action::Undo, "undo", "action.undo"_text},
    {Action::Pencil, "pencil", "action.pencil"_text},
    {Action::RubOut, "rub-out", "action.rub_out"_text},
});

/// What the keys are working. Those that pages need, such as Enter, Space, the arrows and the digits, follow the
/// player's bindings only as far as this lets them.
enum class KeyUse {
    Page,       ///< They keep their job.
    EndOfGame,  ///< They keep it if they are bound to a move.
    Board,      ///< They do what they are bound to.
};

/// Which key does what. Each rebindable action has one key of the player's choice; it goes before what that key does by
/// itself.
class KeyMap {
public:
    KeyMap();
    friend bool operator==(const KeyMap&, const KeyMap&) = default;

    [[nodiscard]] std::optional<Action> actionFor(KeyPress press, KeyUse use = KeyUse::Page) const;
    [[nodiscard]] Key keyOf(Action action) const { return chosen_.at(action); }

    /// Any key but Esc and F11, which must always lead out.
    [[nodiscard]] static bool canBind(Key key);
    /// If another action had the key, that one gets this action's old key, and is returned.
    std::optional<Action> bind(Action action, Key key);

private:
    [[nodiscard]] std::optional<Action> actionOfPlain(Key key, KeyUse use) const;

    std::map<Action, Key> chosen_;
};

}  // namespace minesweeper::view
