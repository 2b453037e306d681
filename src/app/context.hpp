#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/host.hpp"
#include "app/notice.hpp"
#include "app/play/board_controls.hpp"
#include "app/play/session.hpp"
#include "app/screens/screen_stack.hpp"
#include "app/settings.hpp"

namespace minesweeper {

/// The parts of the app, as its screens reach them.
struct Context {
    Context(Host host, const std::filesystem::path& dataFolder);

    Host host;
    Store store;
    Records records;
    Settings settings;
    Room room;
    Instant now;
    std::optional<Notice> notice;
    std::optional<Seed> askedSeed;  ///< From --seed, until a game has been dealt with it.
    bool isDone = false;

    std::unique_ptr<Session> session;
    /// Kept from game to game, so that the cursor and the zoom stay where they are.
    std::optional<BoardControls> controls;
    ScreenStack screens;

    [[nodiscard]] bool hasWindow() const { return host.frontEnd == FrontEnd::Window; }
    [[nodiscard]] Session::Services services() { return {host, store, records}; }

    /// The one asked for, unless it cannot be shown.
    [[nodiscard]] Language language() const;
    [[nodiscard]] const Wording& words() const { return Wording::in(language()); }
    /// Says so if it cannot be shown.
    void setLanguage(Language language);
    void tell(Message message, Tone tone = Tone::Accent, std::chrono::milliseconds lasting = 6s);

    [[nodiscard]] std::string labelOf(Key key) const;
    [[nodiscard]] std::string labelOf(Action action) const { return labelOf(settings.keys.keyOf(action)); }
    /// Such as WASD.
    [[nodiscard]] std::string moveKeysLabel() const;
};

}  // namespace minesweeper
