#pragma once

#include "view/items.hpp"
#include "wording/wording.hpp"

namespace minesweeper::app {

/// Makes the button that starts a proof and then goes through its steps. It stays in one place for both.
[[nodiscard]] view::Item proofButton(const wording::Wording& words, bool hasMoreSteps, view::Callback onChoose,
                                     bool isMain);

}  // namespace minesweeper::app
