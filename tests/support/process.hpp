#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "support/eventually.hpp"
#include "support/folders.hpp"

namespace minesweeper {

using Words = std::vector<std::string>;

struct Finished {
    int status = 0;  ///< 128 plus the signal, if one ended it.
    std::string output;
    std::string errors;
};

/// A running program with a pipe to its input. It is ended, if need be, when this goes.
class Process {
public:
    /// `environment` has NAME=value to set and NAME to unset.
    explicit Process(const Words& command, const Words& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return id_; }
    void send(std::string_view input) const;
    void signal(int number) const;
    /// What it has printed so far.
    std::string output() const;
    /// Closes its input and waits for its end.
    Finished finish();

private:
    TemporaryFolder folder_;
    int id_ = 0;
    int input_ = -1;
};

Finished runToEnd(const Words& command, std::string_view input = {}, const Words& environment = {});
/// Runs minesweeper-cli, in English unless the arguments say otherwise.
Finished runCli(Words arguments, std::string_view input = {});

}  // namespace minesweeper
