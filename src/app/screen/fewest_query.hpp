#pragma once

#include <optional>

#include "app/navigation/navigator.hpp"
#include "app/screen/translator.hpp"
#include "solver/clicks/fewest.hpp"
#include "view/page.hpp"

namespace minesweeper::app {

/// Works out the fewest clicks of a won game in the background, and offers what follows from them.
class FewestQuery {
public:
    FewestQuery(jobs::Jobs& jobs, replay::Recording recording, int clicks);
    FewestQuery(const FewestQuery&) = delete;
    FewestQuery& operator=(const FewestQuery&) = delete;

    /// The game's clicks against the fewest.
    [[nodiscard]] view::Text sentence(const Translator& translator) const;
    /// The buttons for the perfect game and for the lost clicks. They are greyed out until the answer has come.
    [[nodiscard]] view::Row buttons(const Translator& translator, Navigator& navigator) const;

private:
    replay::Recording recording_;
    int clicks_;
    std::optional<solver::Clearing> perfect_;
    jobs::Job solving_;
};

}  // namespace minesweeper::app
