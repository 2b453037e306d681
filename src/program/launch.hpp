#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "program/deal_flags.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper {

/// What the command line of a game asks for.
struct Launch {
    DealFlags deal;
    std::optional<Language> language;
    Formats formats = Formats::OfLanguage;
    std::filesystem::path dataFolder;
    std::optional<Document> document;
    std::optional<std::string> shareCode;
    bool fullscreen = false;
};

/// The `main` of both games. `addOwnFlags` declares what only this one takes; `play` runs it.
[[nodiscard]] int runGame(const ProgramInfo& program, int argc, char** argv,
                          const std::function<void(Usage&, Launch&)>& addOwnFlags,
                          const std::function<void(const Launch&)>& play);

}  // namespace minesweeper
