#pragma once

#include <memory>

#include "support/process.hpp"

namespace minesweeper {

/// An X server of its own, with a window manager if asked.
class Desktop {
public:
    explicit Desktop(const std::string& size = "1366x768", bool isManaged = true);

    /// What a program needs to show on it.
    Words environment() const {
        return {"DISPLAY=" + name_, "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LC_ALL=C.UTF-8", "LANGUAGE", "GDK_SCALE"};
    }
    const std::string& name() const { return name_; }
    /// Gives its output, trimmed.
    std::string run(const Words& command, std::string_view input = {}) const;

private:
    Process server_;
    std::string name_;
    std::unique_ptr<Process> manager_;
};

/// A shell in a tmux of its own, 80 by 24.
class Tmux {
public:
    Tmux();
    ~Tmux();
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;

    /// Gives its output, trimmed.
    std::string run(Words arguments) const;
    void type(const std::string& text) const { run({"send-keys", "-l", text}); }
    void enter(const std::string& line) const { type(line + "\r"); }
    void press(const std::string& key) const { run({"send-keys", key}); }
    std::string screen() const { return run({"capture-pane", "-p"}); }
    /// Waits for `text`. On failure it prints the screen.
    bool shows(std::string_view text) const;

    const TemporaryFolder folder;
};

}  // namespace minesweeper
