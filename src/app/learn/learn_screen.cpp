#include "app/learn/learn_screen.hpp"

#include <algorithm>

#include "app/screen/board_pictures.hpp"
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
    view::Page page{.aside = tr("learn.progress"_text, mastered, coach::course().size()), .foot = {buttons()}};
    for (const coach::Chapter& chapter : coach::chapters()) {
        page.rows.push_back({view::Heading{tr(chapter.title)}});
        page.rows.push_back(cardsOf(chapter));
    }
    if (const std::optional<Message> missed = mostMissed())
        page.rows.push_back({view::Text{tr(*missed), view::Tone::Quiet}});
    return page;
}

view::Row LearnScreen::cardsOf(const coach::Chapter& chapter) const {
    view::Row cards;
    for (const coach::Lesson& lesson : chapter.lessons) {
        view::Item& card = cards.emplace_back(view::Card{.shape = view::Card::Shape::Small,
                                                         .title = tr(lesson.title),
                                                         .detail = tr(lesson.idea),
                                                         .picture = pictureOf(lesson),
                                                         .isDone = coach::isMastered(lesson, *mastery_),
                                                         .onChoose = goingTo(LessonOf{&lesson})});
        card.takesFirstFocus = &lesson == coach::lessonToTake(*mastery_);
    }
    cards.front().mostColumns = static_cast<int>(coach::chapters().front().lessons.size());
    return cards;
}

view::Row LearnScreen::buttons() const {
    const view::Button analyse{tr("learn.analyse"_text), goingTo(AnalysisOf{})};
    const coach::Lesson* const next = coach::lessonToTake(*mastery_);
    if (next == nullptr)
        return {view::weighted(2, view::mainButton(tr("learn.go_on"_text), goingTo(NextDrill{}))),
                view::Button{tr("lesson.to_puzzles"_text), goingTo(Menu{MenuSection::Puzzles})}, analyse};
    return {view::weighted(
                2, view::Button{tr("learn.start"_text, next->title), goingTo(LessonOf{next}), view::Tone::Accent}),
            view::Button{tr("button.practice"_text), goingTo(NextDrill{})}, analyse};
}

std::optional<Message> LearnScreen::mostMissed() const {
    std::vector<Message> worst;
    for (const store::PatternMisses& each : *misses_) {
        if (worst.size() < 3 && each.misses > 0)
            worst.push_back(makeMessage("learn.missed"_text, named(coach::patternNames, each.pattern).label));
    }
    if (worst.empty()) return std::nullopt;
    return makeMessage("learn.most_missed"_text, wording::joinWithAnd(worst));
}

}  // namespace minesweeper::app
