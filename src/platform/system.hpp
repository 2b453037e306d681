#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/random.hpp"

namespace minesweeper {

// All text in the program is UTF-8. These turn the system's own text into it and back.

/// Without the program's name. On Windows, whose shells leave that to the program, wildcards are expanded.
[[nodiscard]] std::vector<std::string> programArguments(int argc, char** argv);
[[nodiscard]] std::filesystem::path toPath(std::string_view utf8);
[[nodiscard]] std::string toText(const std::filesystem::path& path);

/// Nothing if the variable is unset or empty.
[[nodiscard]] std::optional<std::string> environmentVariable(const char* name);
[[nodiscard]] std::filesystem::path defaultDataFolder();

/// Makes a write past the user's limit on file size fail, as on a full disk, and not end the process.
void surviveFileSizeLimit();

[[nodiscard]] bool canStartThreads();

enum class Stream { Output, Errors };
/// Writes and flushes. Returns whether all of it was written.
bool writeTo(Stream stream, std::string_view text);
/// The same, without first wiping the line of progress.
bool writeDirectly(Stream stream, std::string_view text);
[[nodiscard]] bool isTerminal(Stream stream);

[[nodiscard]] Seed freshSeed();

}  // namespace minesweeper
