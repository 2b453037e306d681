#pragma once

#include <gmock/gmock.h>

#include "support/desktop.hpp"

namespace minesweeper {

/// The package in build/packages with that extension.
std::string packageFile(std::string_view extension);

/// Runs a command that has to succeed, and gives its output.
std::string outputOf(const Words& command, const Words& environment = {});

/// The names in a folder.
Words namesIn(const std::filesystem::path& folder);

/// Starts the windowed game from an empty folder, goes fullscreen and back, wins, and quits. `windowClass` is what
/// the desktop must know it by.
void playInWindow(const Desktop& desktop, Words command, const Words& environment, const std::string& windowClass);

/// Plays with each of the three programs that are installed below `prefix`.
void playInstalled(const std::filesystem::path& prefix);

}  // namespace minesweeper
