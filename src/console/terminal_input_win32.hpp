#pragma once

#include <windows.h>

#include <vector>

#include "console/terminal.hpp"

namespace minesweeper::console {

/// Reads the Windows console's keys and mouse as events. Its destructor restores the console's mode.
class ConsoleInput {
public:
    /// Throws UserError if the input is not a console.
    ConsoleInput();
    ~ConsoleInput();
    ConsoleInput(const ConsoleInput&) = delete;
    ConsoleInput& operator=(const ConsoleInput&) = delete;

    /// Returns a handle that is signalled while there is input to read.
    [[nodiscard]] HANDLE handle() const { return handle_; }
    /// Appends the events that have arrived, without waiting.
    void read(std::vector<TerminalEvent>& events);

private:
    /// Returns false if the console is gone.
    [[nodiscard]] bool readRecords(std::vector<INPUT_RECORD>& records) const;
    void addMouse(const MOUSE_EVENT_RECORD& event, std::vector<TerminalEvent>& events);

    HANDLE handle_ = GetStdHandle(STD_INPUT_HANDLE);
    DWORD originalMode_ = 0;
    DWORD buttons_ = 0;
};

}  // namespace minesweeper::console
