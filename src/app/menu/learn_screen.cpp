#include "app/menu/learn_screen.hpp"


namespace minesweeper {

LearnScreen::LearnScreen(Stage& stage, Jobs& jobs, Store& store, Pattern nextLesson)
    : SectionScreen(stage, MenuSection::Learn), nextLesson_(nextLesson), misses_(jobs, store) {
    misses_.load(missedPatterns);
}

Page LearnScreen::content() {
    Page page{.rows = {{Text{tr("learn.about"_text)}},
                       {Statistic{tr("learn.next_lesson"_text), tr(named(patternNames, nextLesson_).label)}},
                       {Heading{tr("learn.missed"_text)}}},
              .foot = {{mainButton(tr("button.practice"_text), goingTo(NextDrill{}))}}};
    for (const PatternMisses& each : *misses_) {
        page.rows.push_back({KeyHelp{tr("learn.times"_text, each.misses), tr(named(patternNames, each.pattern).label)}});
    }
    if (misses_->empty()) page.rows.push_back({Text{tr(misses_.excuse("learn.none_missed"_text)), Tone::Quiet}});
    return page;
}

}  // namespace minesweeper
