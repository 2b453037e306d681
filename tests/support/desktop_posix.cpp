#include <iostream>
#include <stdexcept>

#include "engine/text.hpp"
#include "support/desktop.hpp"

namespace minesweeper {

Desktop::Desktop(const std::string& size, bool isManaged)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-dpi", "96", "-nolisten", "tcp", "-noreset"}) {
    if (!eventually([&] { return server_.output().ends_with('\n'); })) throw std::runtime_error("Xvfb did not start");
    name_ = ":" + std::string(trimmed(server_.output()));
    if (!isManaged) return;
    manager_ = std::make_unique<Process>(Words{"openbox", "--sm-disable", "--startup", "echo ready"}, environment());
    if (!eventually([&] { return manager_->output().find("ready") != std::string::npos; }))
        throw std::runtime_error("openbox did not start");
}

std::string Desktop::run(const Words& command, std::string_view input) const {
    return std::string(trimmed(runToEnd(command, input, environment()).output));
}

Tmux::Tmux() {
    run({"-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "-c", folder.path(),
         "PS1='$ ' bash --norc --noediting"});
    if (!shows("$")) throw std::runtime_error("tmux did not start");
}

Tmux::~Tmux() { run({"kill-server"}); }

std::string Tmux::run(Words arguments) const {
    arguments.insert(arguments.begin(), {"tmux", "-u", "-S", folder.path() / "socket"});
    return std::string(trimmed(
        runToEnd(arguments, {}, {"LC_ALL=C.UTF-8", "LANGUAGE", "NO_COLOR", "TMUX", "DISPLAY", "WAYLAND_DISPLAY"})
            .output));
}

bool Tmux::shows(std::string_view text) const {
    const bool found = eventually([&] { return screen().find(text) != std::string::npos; }, std::chrono::seconds(60));
    if (!found) std::cerr << screen() << '\n';
    return found;
}

}  // namespace minesweeper
