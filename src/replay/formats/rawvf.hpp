#pragma once

#include <string>
#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Parses and encodes RAWVF, the text format that replay converters share.
[[nodiscard]] Recording readRawvf(std::string_view bytes);
[[nodiscard]] std::string writeRawvf(const Recording& recording);

}  // namespace minesweeper::replay
