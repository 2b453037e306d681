#include "app/learn/learn_screen.hpp"

#include <algorithm>

#include "wording/lists.hpp"

namespace minesweeper::app {

LearnScreen::LearnScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store,
                         const coach::Mastery& mastery)
    : SectionScreen(context, MenuSection::Learn), mastery_(&mastery), misses_(jobs, store) {
    misses_.load(store::missedPatterns);
}

view::Page LearnScreen::content() {
    const auto mastered = std::ranges::count_if(
        coach::course(), [this](const coach::Lesson& lesson) { return coach::isMastered(lesson, *mastery_); });
    const view::Item start = view::mainButton(tr("learn.start"_text, selected().title), [this] { startLesson(); });
    return {.aside = tr("learn.progress"_text, mastered, coach::course().size()),
            .rows = {{lessons()}, {view::Text{tr(mostMissed()), view::Tone::Quiet}}},
            .foot = {{view::weighted(2, start), view::Button{tr("button.practice"_text), goingTo(NextDrill{})},
                      view::Button{tr("learn.analyse"_text), goingTo(AnalysisOf{})}}}};
}

view::Table LearnScreen::lessons() {
    const auto rowAt = [this](int index) {
        const coach::Lesson& lesson = coach::course()[index];
        return std::vector{
            view::Text{tr("learn.numbered"_text, index + 1, lesson.title)},
            view::Text{tr(lesson.idea), view::Tone::Quiet},
            view::Text{coach::isMastered(lesson, *mastery_) ? tr("learn.mastered"_text) : "", view::Tone::Good}};
    };
    view::Column titles{.title = tr("learn.column.lesson"_text)};
    view::Column ideas{.title = tr("learn.column.idea"_text)};
    const view::Column states{.title = tr("learn.column.state"_text), .samples = {tr("learn.mastered"_text)}};
    for (int index = 0; index < std::ssize(coach::course()); ++index) {
        titles.samples.push_back(tr("learn.numbered"_text, index + 1, coach::course()[index].title));
        ideas.samples.push_back(tr(coach::course()[index].idea));
    }
    return {.columns = {titles, ideas, states},
            .rowCount = static_cast<int>(coach::course().size()),
            .rowAt = rowAt,
            .selected = static_cast<int>(&selected() - coach::course().data()),
            .onSelect = [this](int index) { picked_ = &coach::course()[index]; },
            .onOpen = [this] { startLesson(); }};
}

Message LearnScreen::mostMissed() const {
    std::vector<Message> worst;
    for (const store::PatternMisses& each : *misses_) {
        if (worst.size() == 3) break;
        worst.push_back(makeMessage("learn.missed"_text, named(coach::patternNames, each.pattern).label, each.misses));
    }
    if (worst.empty()) return misses_.placeholder("learn.none_missed"_text);
    return makeMessage("learn.most_missed"_text, wording::joinWithAnd(worst));
}

const coach::Lesson& LearnScreen::selected() const {
    return picked_ != nullptr ? *picked_ : coach::lessonToTake(*mastery_);
}

void LearnScreen::startLesson() {
    const coach::Lesson& lesson = selected();
    picked_ = nullptr;
    go(LessonOf{&lesson});
}

}  // namespace minesweeper::app
