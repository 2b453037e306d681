#pragma once

#include <vector>
#include "app/menu/section_screen.hpp"
#include "play/stored.hpp"
#include "store/drills.hpp"

namespace minesweeper {

/// The menu's Learn section: the way into practice, and the patterns that are missed most.
class LearnScreen : public SectionScreen {
public:
    LearnScreen(Stage& stage, Jobs& jobs, Store& store, Pattern nextLesson);

private:
    Page content() override;

    Pattern nextLesson_;
    Stored<std::vector<PatternMisses>> misses_;
};

}  // namespace minesweeper
