#pragma once

#include <filesystem>

#include "app/context.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper {

/// Plays a board, watches a replay, or studies a position.
void openDocument(Context& context, Document document);

// These read in the background. What they refuse is told, and leaves the game in play as it was.
void openFromFile(Context& context, const std::filesystem::path& file);
void pasteFromClipboard(Context& context);

/// The board once its mines are shown, and until then the position.
void copyBoardOnShow(Context& context);

}  // namespace minesweeper
