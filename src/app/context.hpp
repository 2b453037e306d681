#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>

#include "app/host.hpp"
#include "app/jobs.hpp"
#include "app/notice.hpp"
#include "app/play/board_controls.hpp"
#include "app/play/session.hpp"
#include "app/screens/screen_stack.hpp"
#include "app/settings.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper {

/// The parts of the app, as its screens reach them.
struct Context {
    Context(Host host, const std::filesystem::path& dataFolder);

    Host host;
    Store store;
    Jobs jobs;
    Records records;
    Settings settings;
    Room room;
    Instant now;
    std::optional<Notice> notice;
    std::optional<Seed> askedSeed;  ///< From --seed, until a game has been dealt with it.
    Cue cue;
    std::deque<Command> waiting;  ///< Input that came while the mines were being dealt.
    Job opening;
    bool isDone = false;

    std::unique_ptr<Session> session;
    /// Kept from game to game, so that the cursor and the zoom stay where they are.
    std::optional<BoardControls> controls;
    ScreenStack screens;

    [[nodiscard]] bool hasWindow() const { return host.frontEnd == FrontEnd::Window; }
    [[nodiscard]] MarkStyle markStyle() const { return hasWindow() ? MarkStyle::Pictures : MarkStyle::Characters; }
    [[nodiscard]] Session::Services services() { return {host, store, records}; }

    /// The one asked for, unless it cannot be shown.
    [[nodiscard]] Language language() const;
    [[nodiscard]] const Wording& words() const { return Wording::in(language()); }
    /// If it cannot be shown, says so and changes nothing.
    void setLanguage(Language language);
    void tell(Message message, Tone tone = Tone::Accent, std::chrono::milliseconds lasting = 6s);

    /// Puts `text` on the clipboard, and says `done`.
    void copy(const std::string& text, TextKey done);
    /// Hides a running game behind the pause screen.
    void pause();

    /// Prepares something in the background and then opens it. A later call, a new game or going back cancels it.
    template <typename Prepare, typename Open>
    void openLater(Prepare prepare, Open open) {
        opening = jobs.start(std::move(prepare), std::move(open));
    }

    [[nodiscard]] std::string labelOf(Key key) const;
    [[nodiscard]] std::string labelOf(Action action) const { return labelOf(settings.keys.keyOf(action)); }
    /// Such as WASD.
    [[nodiscard]] std::string moveKeysLabel() const;
};

}  // namespace minesweeper
