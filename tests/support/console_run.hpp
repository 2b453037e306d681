#pragma once

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string>

#include "support/folders.hpp"

namespace minesweeper {

/// The real console game, at a new game, on an 80 by 24 pseudo-terminal. It is killed when this goes.
class ConsoleRun {
public:
    ConsoleRun(const std::filesystem::path& data, const char* difficulty) {
        const winsize size{24, 80, 0, 0};
        const std::string program = programPath("minesweeper-console");
        id_ = forkpty(&terminal_, nullptr, nullptr, &size);
        if (id_ != 0) return;
        setenv("LC_ALL", "C.UTF-8", 1);
        setenv("TERM", "xterm-256color", 1);
        execl(program.c_str(), program.c_str(), "--lang", "en", "--difficulty", difficulty, "--data-dir", data.c_str(),
              nullptr);
        _exit(127);
    }
    ~ConsoleRun() {
        if (id_ > 0) kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
        close(terminal_);
    }
    ConsoleRun(const ConsoleRun&) = delete;
    ConsoleRun& operator=(const ConsoleRun&) = delete;

    int id() const { return id_; }
    bool type(std::string_view keys) const { return write(terminal_, keys.data(), keys.size()) == std::ssize(keys); }

    /// What it writes until `until` has come, or until it has been quiet for `milliseconds`.
    std::string output(int milliseconds, std::string_view until = "never") const {
        std::string all;
        std::array<char, 65536> bytes;
        for (pollfd source{terminal_, POLLIN, 0};
             all.find(until) == std::string::npos && poll(&source, 1, milliseconds) > 0;) {
            const ssize_t count = read(terminal_, bytes.data(), bytes.size());
            if (count <= 0) break;
            all.append(bytes.data(), count);
        }
        return all;
    }

private:
    int id_ = 0;
    int terminal_ = -1;
};

}  // namespace minesweeper
