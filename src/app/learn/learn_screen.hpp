#pragma once

#include <vector>

#include "app/menu/section_screen.hpp"
#include "app/screen/async_query.hpp"
#include "coach/course/course.hpp"
#include "store/tables/drills.hpp"

namespace minesweeper::app {

/// The menu's Learn section: the course, what is missed most, and the ways into practice and analysis.
class LearnScreen : public SectionScreen {
public:
    LearnScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store, const coach::Mastery& mastery);

private:
    view::Page content() override;
    [[nodiscard]] view::Row cardsOf(const coach::Chapter& chapter) const;
    [[nodiscard]] view::Row buttons() const;
    /// Names the patterns that the player misses most, if there are any.
    [[nodiscard]] std::optional<Message> mostMissed() const;

    const coach::Mastery* mastery_;
    AsyncQuery<std::vector<store::PatternMisses>> misses_;
};

}  // namespace minesweeper::app
