#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/random.hpp"

namespace minesweeper::platform {

// All text in the program is UTF-8. These turn the system's own text into it and back.

/// Returns the command line without the program's name. On Windows it expands wildcards, which the shell does not.
[[nodiscard]] std::vector<std::string> programArguments(int argc, char** argv);
[[nodiscard]] std::filesystem::path toPath(std::string_view utf8);
[[nodiscard]] std::string toText(const std::filesystem::path& path);

/// Returns the variable's value, or nothing if it is unset or empty.
[[nodiscard]] std::optional<std::string> environmentVariable(const char* name);
/// Returns the system's usual folder for this program's data.
[[nodiscard]] std::filesystem::path defaultDataFolder();

/// Makes a write past the user's limit on file size fail as on a full disk, instead of killing the process.
void ignoreFileSizeSignal();

[[nodiscard]] bool canStartThreads();

enum class Stream { Output, Errors };
/// Erases the progress line, then writes and flushes `text`. Returns whether all of it was written.
bool writeTo(Stream stream, std::string_view text);
/// Like `writeTo`, but leaves the progress line alone.
bool writeDirectly(Stream stream, std::string_view text);
[[nodiscard]] bool isTerminal(Stream stream);

/// Returns an unpredictable seed.
[[nodiscard]] Seed freshSeed();

}  // namespace minesweeper::platform
