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
    [[nodiscard]] view::Table lessons();
    [[nodiscard]] Message mostMissed() const;
    [[nodiscard]] const coach::Lesson& selected() const;
    void startLesson();

    const coach::Mastery* mastery_;
    const coach::Lesson* picked_ = nullptr;  ///< Until the player picks one, the selection follows what is mastered.
    AsyncQuery<std::vector<store::PatternMisses>> misses_;
};

}  // namespace minesweeper::app
