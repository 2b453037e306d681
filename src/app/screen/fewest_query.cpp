#include "app/screen/fewest_query.hpp"

#include "coach/review/lost_clicks.hpp"
#include "wording/clicks_text.hpp"

namespace minesweeper::app {

FewestQuery::FewestQuery(jobs::Jobs& jobs, replay::Recording recording, int clicks)
    : recording_(std::move(recording)),
      clicks_(clicks),
      solving_(jobs.startInSteps([game = recording_](const std::stop_token&) { return coach::perfectClearingOf(game); },
                                 [this](solver::Clearing perfect) { perfect_ = std::move(perfect); })) {}

view::Text FewestQuery::sentence(const Translator& translator) const {
    return {translator.phrase(perfect_ ? wording::clicksSentence(clicks_, *perfect_) : "clicks.working"_text)};
}

view::Row FewestQuery::buttons(const Translator& translator, Navigator& navigator) const {
    const view::Callback watch = [this, &navigator] {
        navigator.go(ReplayOf{.recording = coach::perfectGameOf(recording_, perfect_.value()), .isPerfectGame = true});
    };
    const view::Callback review = [this, &navigator] { navigator.go(ClicksOf{recording_}); };
    const bool isExact = perfect_ && perfect_->isExact();
    return {view::Button{translator.phrase(perfect_ && !isExact ? "clicks.watch_best"_text : "clicks.watch"_text),
                         perfect_ ? watch : nullptr},
            view::Button{translator.phrase("clicks.title"_text), isExact ? review : nullptr}};
}

}  // namespace minesweeper::app
