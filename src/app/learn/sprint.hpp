#pragma once

#include <memory>
#include <vector>

#include "coach/practice/moments.hpp"
#include "store/store.hpp"
#include "store/tables/progress.hpp"

namespace minesweeper::app {

/// A run through some of the player's own slow or fatal moments, against the clock.
struct Sprint {
    std::shared_ptr<const std::vector<coach::Moment>> moments;
    std::size_t index = 0;
    int right = 0;
    replay::GameTime took{};  ///< For the answers so far.

    [[nodiscard]] const coach::Moment& moment() const { return moments->at(index); }
    [[nodiscard]] bool isAtLast() const { return index + 1 == moments->size(); }
};

/// Gathers the moments that show `weakness` from stored games. Throws `UserError` if there are none any more.
[[nodiscard]] Steps<Sprint> sprintOn(store::Store& store, const store::ProgressFilter& filter,
                                     store::Weakness weakness);

}  // namespace minesweeper::app
