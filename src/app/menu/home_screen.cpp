#include "app/menu/home_screen.hpp"

#include <algorithm>
#include <span>

#include "app/commands/game_starter.hpp"
#include "app/menu/more_boards_screen.hpp"
#include "app/screen/board_pictures.hpp"
#include "app/screen/choices.hpp"
#include "coach/course/course.hpp"
#include "view/board_header.hpp"
#include "wording/lists.hpp"
#include "wording/local_time.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {
namespace {

TextKey aboutRules(dealing::Rules rules) {
    switch (rules) {
        case dealing::Rules::NoGuess: return "rules.no_guess.about"_text;
        case dealing::Rules::Fair: return "rules.fair.about"_text;
        case dealing::Rules::Strict: return "rules.strict.about"_text;
        case dealing::Rules::Random: break;
    }
    return "rules.random.about"_text;
}

TextKey aboutGrade(dealing::Grade grade) {
    switch (grade) {
        case dealing::Grade::Patterns: return "menu.grade.patterns"_text;
        case dealing::Grade::Chains: return "menu.grade.chains"_text;
        case dealing::Grade::Counting: return "menu.grade.counting"_text;
        case dealing::Grade::Evil: return "menu.grade.evil"_text;
        case dealing::Grade::Basic: break;
    }
    return "menu.grade.basic"_text;
}

bool isClassic(std::optional<Difficulty> size) {
    return size == beginner || size == intermediate || size == expert || size == classicBeginner;
}

bool hasAnyBestTime(const play::Records& records) {
    return std::ranges::any_of(presets, [&](const Named<Difficulty>& preset) {
        return std::ranges::any_of(dealing::rulesNames, [&](const Named<dealing::Rules>& rules) {
            return records.best(preset.value, rules.value).has_value();
        });
    });
}

/// A picture of a larger board would be a blur.
constexpr int mostCellsInPicture = 2500;

}  // namespace

HomeScreen::HomeScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store,
                       settings::Settings& settings, play::GameInPlay& inPlay)
    : SectionScreen(context, MenuSection::Play),
      settings_(&settings),
      inPlay_(&inPlay),
      firstTile_(isClassic(settings.lastDifficulty) ? familySize : 0),
      hasWon_(hasAnyBestTime(inPlay.records())),
      dailyPuzzle_(std::make_shared<const Position>(
          gameOf(coach::dailyPuzzle(wording::localDayOf(host().date())).puzzle).position())),
      dailies_(jobs, store) {
    loadBestTimes();
    if (isPaused() && inPlay.game().grid().cellCount() <= mostCellsInPicture)
        pausedBoard_ = std::make_shared<const Position>(inPlay.game().position());
    dailies_.load([current = inPlay.session().rowIfBegun()](store::Database& database) {
        return play::DailyTries(database, current);
    });
}

view::Page HomeScreen::content() {
    view::Page page{.title = tr(games().isFirstLaunch() ? "app.name"_text : "section.play"_text)};
    if (const std::optional<view::Item> top = banner()) page.rows.push_back({*top});
    page.rows.push_back({tile(firstTile_), tile(firstTile_ + 1), tile(firstTile_ + 2)});
    page.rows.back().front().isInGrid = true;
    page.rows.push_back(otherBoards());
    if (settings_->rules != dealing::Rules::Random) page.rows.push_back(aboutRulesRow());
    page.rows.push_back({view::Heading{tr("progress.today"_text)}});
    page.rows.push_back({dailyCard(), dailyPuzzleCard()});
    return page;
}

std::optional<view::Item> HomeScreen::banner() {
    view::Card card{.shape = view::Card::Shape::Banner};
    if (isPaused()) {
        const view::Header header =
            view::headerFor(translator().words(), inPlay_->boardView(), {}, inPlay_->shownTime());
        card.title = inPlay_->session().row().daily ? tr("button.daily"_text) : header.game;
        card.detail = tr("details.and"_text, makeMessage("menu.mines_left"_text, header.minesLeft), header.clock);
        card.picture = pausedBoard_;
        card.isSilhouette = true;
        card.action = {tr("menu.continue"_text), view::Tone::Accent};
        card.onChoose = [this] { onBack(); };
        // Enter goes on, so that a slip does not leave the game.
        return view::focusedFirst(card);
    }
    if (!games().isFirstLaunch() && (hasWon_ || !settings_->mastered.empty())) return std::nullopt;
    card.title = tr("start.goal"_text);
    card.detail = has(view::Ability::Pictures) ? tr("start.rules"_text)
                                               : tr("start.rules_keys"_text, translator().labelOf(view::Action::Reveal),
                                                    translator().labelOf(view::Action::Flag));
    card.action = {tr("start.teach_me"_text)};
    card.onChoose = goingTo(LessonOf{&coach::course().front()});
    return card;
}

view::Item HomeScreen::tile(std::size_t preset) const {
    const Difficulty difficulty = presets.at(preset).value;
    view::Card card{.title = tr(presets.at(preset).label),
                    .detail = tr(wording::boardSizeText(difficulty)),
                    .picture = sampleGameOf(difficulty),
                    .digit = static_cast<char>('1' + preset),
                    .onChoose = startingNew(difficulty)};
    if (const std::optional<replay::GameTime> best = bestTimes_.at(preset - firstTile_))
        card.note = {tr(wording::secondsText(*best)), view::Tone::Accent};
    view::Item item = card;
    const Difficulty last = inPlay_->session().setup().difficulty;
    const bool isLastATile =
        std::ranges::count(std::span(presets).subspan(firstTile_, familySize), last, &Named<Difficulty>::value) > 0;
    item.takesFirstFocus = !isPaused() && (isLastATile ? difficulty == last : preset == firstTile_);
    return item;
}

view::Row HomeScreen::otherBoards() {
    view::Row row;
    for (const Named<Difficulty>& preset : std::span(presets).subspan(familySize - firstTile_, familySize))
        row.emplace_back(view::Button{tr(preset.label), startingNew(preset.value)});
    row.emplace_back(view::Button{tr("menu.more"_text), goingTo(MoreBoards{})}).startsGroup = true;
    row.push_back(view::weighted(2, rulesChoice()));
    return row;
}

view::Item HomeScreen::rulesChoice() {
    std::vector<Option<dealing::Rules>> options;
    for (const dealing::Rules rules :
         {dealing::Rules::Random, dealing::Rules::Fair, dealing::Rules::NoGuess, dealing::Rules::Strict})
        options.push_back({rules, named(dealing::rulesNames, rules).label});
    view::PickList list = pickListFor(translator().words(), "menu.rules"_text, options, settings_->rules, [this] {
        inPlay_->followSettings();
        loadBestTimes();
    });
    list.hasLabelInside = true;
    return list;
}

view::Row HomeScreen::aboutRulesRow() {
    Message about = aboutRules(settings_->rules);
    if (!dealing::isNoGuess(settings_->rules)) return {view::Text{tr(about), view::Tone::Quiet}};
    if (settings_->grade) about = wording::followedBy(about, aboutGrade(*settings_->grade));
    const view::PickList grades =
        pickListFor(translator().words(), {}, orAny("menu.any_grade"_text, optionsOf(dealing::gradeNames)),
                    settings_->grade, [this] { inPlay_->followSettings(); });
    return {view::weighted(2, view::Text{tr(about), view::Tone::Quiet}), grades};
}

view::Card HomeScreen::dailyPuzzleCard() const {
    const std::chrono::sys_days today = wording::localDayOf(host().date());
    const bool isSolved = dailies_->isPuzzleSolved(today);
    return {.shape = view::Card::Shape::Banner,
            .title = tr("puzzle.daily"_text),
            .detail = isSolved ? tr("puzzle.solved"_text) : tr("puzzle.level"_text, coach::levelOfDay(today)),
            .picture = dailyPuzzle_,
            .isDone = isSolved,
            .onChoose = [this, today] { go(PuzzleOf{coach::dailyPuzzle(today)}); }};
}

view::Card HomeScreen::dailyCard() const {
    const std::chrono::sys_days today = wording::localDayOf(host().date());
    view::Card card{.shape = view::Card::Shape::Banner,
                    .title = tr("button.daily"_text),
                    .detail = tr("daily.untried"_text),
                    .picture = coveredBoardOf(classicBeginner),
                    .onChoose = goingTo(DailyBoard{})};
    if (const int streak = dailies_->streakOn(today); streak > 0)
        card.note = {tr("daily.in_a_row"_text, streak), view::Tone::Accent};
    if (!dailies_->isTried(today)) return card;
    card.detail = tr(dailies_->isDecided(today) ? "daily.tomorrow"_text : "daily.under_way"_text);
    const std::optional<replay::GameRow>& game = dailies_->firstTries().at(today);
    if (game && game->summary && game->summary->status == Status::Won) {
        card.detail = tr("daily.won_in"_text, wording::secondsText(game->summary->time));
        card.isDone = true;
    }
    return card;
}

std::string HomeScreen::footer() const {
    if (!games().isFirstLaunch() || focus().place()) return SectionScreen::footer();
    if (!host().canQuit) return tr("keys.page"_text, translator().moveKeysLabel());
    return tr("keys.start"_text, translator().moveKeysLabel(), translator().labelOf(view::keyFor('q')));
}

bool HomeScreen::onKey(view::KeyPress press, std::optional<view::Action> action) {
    return SectionScreen::onKey(press, action) || startSavedBoard(press, *settings_, games());
}

void HomeScreen::loadBestTimes() {
    for (std::size_t index = 0; index < familySize; ++index)
        bestTimes_.at(index) = inPlay_->records().best(presets.at(firstTile_ + index).value, settings_->rules);
}

}  // namespace minesweeper::app
