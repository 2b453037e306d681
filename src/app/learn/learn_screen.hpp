#pragma once

#include <vector>

#include "app/menu/section_screen.hpp"
#include "app/screen/async_query.hpp"
#include "coach/course/course.hpp"
#include "store/tables/drills.hpp"

namespace minesweeper {

/// The menu's Learn section: the course, what is missed most, and the ways into practice and analysis.
class LearnScreen : public SectionScreen {
public:
    LearnScreen(const ScreenContext& context, Jobs& jobs, Store& store, const Mastery& mastery);

private:
    Page content() override;
    [[nodiscard]] Table lessons();
    [[nodiscard]] Message mostMissed() const;
    [[nodiscard]] const Lesson& selected() const;
    void startLesson();

    const Mastery* mastery_;
    const Lesson* picked_ = nullptr;  ///< Until the player picks one, the selection follows what is mastered.
    AsyncQuery<std::vector<PatternMisses>> misses_;
};

}  // namespace minesweeper
