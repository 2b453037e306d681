#include "app/learn/learn_screen.hpp"

#include <algorithm>

#include "wording/lists.hpp"

namespace minesweeper {

LearnScreen::LearnScreen(const ScreenContext& context, Jobs& jobs, Store& store, const Mastery& mastery)
    : SectionScreen(context, MenuSection::Learn), mastery_(&mastery), misses_(jobs, store) {
    misses_.load(missedPatterns);
}

Page LearnScreen::content() {
    const auto mastered =
        std::ranges::count_if(course(), [this](const Lesson& lesson) { return isMastered(lesson, *mastery_); });
    const Item start = mainButton(tr("learn.start"_text, selected().title), [this] { startLesson(); });
    return {.aside = tr("learn.progress"_text, mastered, course().size()),
            .rows = {{lessons()}, {Text{tr(mostMissed()), Tone::Quiet}}},
            .foot = {{weighted(2, start), Button{tr("button.practice"_text), goingTo(NextDrill{})},
                      Button{tr("learn.analyse"_text), goingTo(AnalysisOf{Position(beginner)})}}}};
}

Table LearnScreen::lessons() {
    const auto rowAt = [this](int index) {
        const Lesson& lesson = course()[index];
        return std::vector{Text{tr("learn.numbered"_text, index + 1, lesson.title)}, Text{tr(lesson.idea), Tone::Quiet},
                           Text{isMastered(lesson, *mastery_) ? tr("learn.mastered"_text) : "", Tone::Good}};
    };
    Column titles{.title = tr("learn.column.lesson"_text)};
    Column ideas{.title = tr("learn.column.idea"_text)};
    const Column states{.title = tr("learn.column.state"_text), .samples = {tr("learn.mastered"_text)}};
    for (int index = 0; index < std::ssize(course()); ++index) {
        titles.samples.push_back(tr("learn.numbered"_text, index + 1, course()[index].title));
        ideas.samples.push_back(tr(course()[index].idea));
    }
    return {.columns = {titles, ideas, states},
            .rowCount = static_cast<int>(course().size()),
            .rowAt = rowAt,
            .selected = static_cast<int>(&selected() - course().data()),
            .onSelect = [this](int index) { picked_ = &course()[index]; },
            .onOpen = [this] { startLesson(); }};
}

Message LearnScreen::mostMissed() const {
    std::vector<Message> worst;
    for (const PatternMisses& each : *misses_) {
        if (worst.size() == 3) break;
        worst.push_back(makeMessage("learn.missed"_text, named(patternNames, each.pattern).label, each.misses));
    }
    if (worst.empty()) return misses_.placeholder("learn.none_missed"_text);
    return makeMessage("learn.most_missed"_text, joinWithAnd(worst));
}

const Lesson& LearnScreen::selected() const { return picked_ != nullptr ? *picked_ : lessonToTake(*mastery_); }

void LearnScreen::startLesson() {
    const Lesson& lesson = selected();
    picked_ = nullptr;
    go(LessonOf{&lesson});
}

}  // namespace minesweeper
