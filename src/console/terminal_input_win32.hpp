#pragma once

#include <windows.h>

#include <vector>

#include "console/terminal.hpp"

namespace minesweeper {

/// The Windows console's keys and mouse, as events. The console's mode is put back when this goes.
class ConsoleInput {
public:
    /// Refuses if the input is not a console.
    ConsoleInput();
    ~ConsoleInput();
    ConsoleInput(const ConsoleInput&) = delete;
    ConsoleInput& operator=(const ConsoleInput&) = delete;

    /// Is signalled while there is something to read.
    [[nodiscard]] HANDLE handle() const { return handle_; }
    /// Adds what has come so far.
    void read(std::vector<TerminalEvent>& events);

private:
    /// Returns false if the console is gone.
    [[nodiscard]] bool readRecords(std::vector<INPUT_RECORD>& records) const;
    void addMouse(const MOUSE_EVENT_RECORD& event, std::vector<TerminalEvent>& events);

    HANDLE handle_ = GetStdHandle(STD_INPUT_HANDLE);
    DWORD modeAsFound_ = 0;
    DWORD buttons_ = 0;
};

}  // namespace minesweeper
