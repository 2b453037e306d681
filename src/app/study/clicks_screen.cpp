#include "app/study/clicks_screen.hpp"

#include <algorithm>

#include "view/view.hpp"
#include "wording/clicks_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper::app {

ClicksScreen::ClicksScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                           replay::Recording recording)
    : StudyScreen(context, controls, jobs), recording_(std::move(recording)), covered_(recording_.facts.difficulty) {
    const auto work = [game = recording_, progress = progress_, wake = host().wake](const std::stop_token&) {
        return coach::reviewClicks(game, [progress, wake](double share) {
            *progress = share;
            wake();
        });
    };
    reviewing_ = jobs.startInSteps(work, [this](coach::ClickReview review) {
        if (review.lost) lost_ = std::move(*review.lost);
        std::ranges::stable_sort(lost_, std::greater{}, &coach::LostClick::cost);
        review_ = std::move(review);
        focus().reset();
    });
}

view::Panel ClicksScreen::panel() {
    if (!review_)
        return {.title = tr("clicks.title"_text),
                .sentence = tr("clicks.working"_text),
                .bar = view::ProgressBar{*progress_}};
    const auto turningTo = [this](std::ptrdiff_t page) {
        return page < 0 || page > std::ssize(lost_) ? nullptr : view::Callback([this, page] { turnTo(page); });
    };
    view::Panel panel{.title = tr("clicks.title"_text),
                      .buttons = {{view::Button{tr("button.previous"_text), turningTo(page_ - 1)},
                                   view::mainButton(tr("button.next"_text), turningTo(page_ + 1))}},
                      .hasSteps = true};
    if (!lost_.empty()) panel.bar = view::weighted(5, timeline());
    if (const coach::LostClick* const click = shownClick()) {
        const wording::HintStep step = wording::lostClickStep(*click, translator().markStyle());
        panel.title = tr("details.and"_text, step.title, makeMessage("end.part_of"_text, page_, lost_.size()));
        panel.sentence = tr(step.text);
        return panel;
    }
    std::vector<Message> sentences{wording::clicksSentence(review_->clicks, review_->perfect),
                                   "clicks.knows_mines"_text};
    if (!lost_.empty()) sentences.push_back(makeMessage("clicks.went"_text, lost_.size()));
    panel.sentence = tr(wording::paragraphOf(sentences));
    return panel;
}

view::Slider ClicksScreen::timeline() {
    const auto shareOf = [length = std::max(1ms, recording_.log.back().time)](const coach::LostClick& click) {
        return 1.0 * click.time / length;
    };
    const auto goToNearest = [this, shareOf](double share) {
        turnTo(1 + (std::ranges::min_element(
                        lost_, {}, [&](const coach::LostClick& click) { return std::abs(shareOf(click) - share); }) -
                    lost_.begin()));
    };
    view::Slider slider{.fraction = page_ > 0 ? shareOf(*shownClick()) : 0, .onSlide = goToNearest};
    constexpr std::size_t mostMarks = 100;
    for (const coach::LostClick& click : std::span(lost_).first(std::min(lost_.size(), mostMarks)))
        slider.marks.push_back({shareOf(click), shareOf(click), click.cost > 1 ? view::Tone::Bad : view::Tone::Plain,
                                tr("clicks.cost"_text, click.cost)});
    std::ranges::reverse(slider.marks);  // The costliest are drawn on top.
    return slider;
}

void ClicksScreen::turnTo(std::ptrdiff_t page) {
    page_ = std::clamp<std::ptrdiff_t>(page, 0, std::ssize(lost_));
    if (const coach::LostClick* const click = shownClick()) board.goTo(click->move.cell);
}

std::string ClicksScreen::footer() const { return tr("clicks.keys"_text); }

void ClicksScreen::describeBoard(view::View& view) const {
    const coach::LostClick* const click = shownClick();
    view::BoardView shown = board.view(click != nullptr ? click->position : covered_);
    shown.cursor.reset();
    shown.isCursorRecorded = true;
    if (click != nullptr) shown.highlights = wording::lostClickStep(*click, translator().markStyle()).highlights;
    if (click != nullptr && click->move.cell != offBoard) shown.cursor = click->move.cell;
    describe(view, std::move(shown), "viewer.clicks"_text, click != nullptr ? click->time : 0ms);
}

bool ClicksScreen::onAction(view::Action action) {
    if (action != view::Action::Left && action != view::Action::Right) return false;
    turnTo(page_ + (action == view::Action::Left ? -1 : 1));
    return true;
}

}  // namespace minesweeper::app
