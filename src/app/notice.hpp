#pragma once

#include <optional>

#include "app/instant.hpp"
#include "app/view/page.hpp"
#include "engine/message.hpp"

namespace minesweeper {

/// A line that takes the place of the list of keys for a while.
struct Notice {
    Message message;
    Tone tone = Tone::Accent;
    Instant until;
};

}  // namespace minesweeper
