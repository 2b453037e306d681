#include "play/game_in_play.hpp"

#include <algorithm>

#include "engine/text.hpp"
#include "play/copied_position.hpp"

namespace minesweeper::play {
namespace {

view::BoardEvent::Kind eventKindOf(const Game& game, MoveEffect effect) {
    if (game.isOver()) return effect.exploded ? view::BoardEvent::Kind::Loss : view::BoardEvent::Kind::Win;
    if (effect.marked)
        return game.position().isFlagged(game.lastMove().cell) ? view::BoardEvent::Kind::Flag
                                                               : view::BoardEvent::Kind::Unflag;
    return effect.opened > 8 ? view::BoardEvent::Kind::Opening : view::BoardEvent::Kind::Reveal;
}

view::Notice noFlagsNotice() { return {"notice.no_flags"_text, view::Tone::Accent, 2s, view::Topic::FlagMode}; }

}  // namespace

GameInPlay::GameInPlay(Parts parts, const view::LoopTime& time, const settings::Settings& settings,
                       view::Notices& notices, view::InputMode& mode, view::BoardEvent& boardEvent)
    : time_(&time),
      settings_(&settings),
      notices_(&notices),
      mode_(&mode),
      boardEvent_(&boardEvent),
      sessions_(std::move(parts.sessions)),
      dealer_(std::move(parts.dealer)),
      gameCoach_(std::move(parts.gameCoach)),
      controls_(parts.controls) {}

void GameInPlay::startFresh(Difficulty difficulty, std::optional<BbbvRange> bbbv) {
    start(sessions_.freshSetup(difficulty, bbbv));
}

void GameInPlay::start(GameSetup setup) {
    startGame(sessions_.open(std::move(setup)));
    const GameSetup& now = session_->setup();
    if (now.opensAtStart && now.start) play({MoveKind::Reveal, *now.start}, time_->now());
    isUntouched_ = true;
}

void GameInPlay::startResumed(store::ClaimedGame claimed) {
    startGame(sessions_.resume(std::move(claimed)));
    isUntouched_ = false;
    if (game().status() == Status::Playing) controls_.goTo(game().lastMove().cell);
}

void GameInPlay::startFrom(replay::Recording before, Cell cursor) {
    startGame(sessions_.branchFrom(std::move(before)));
    assist();
    controls_.goTo(cursor);
}

void GameInPlay::startGame(std::unique_ptr<Session> session) {
    if (isDealing()) cancelDeal();
    if (session_) leaveGame();
    if (leftGame_ == session->row().key) leftGame_.reset();
    isUntouched_ = true;
    session_ = std::move(session);

    const Grid grid = game().grid();
    if (controls_.viewport().grid() != grid) controls_.changeGrid(grid);
    controls_.letGo();
    controls_.pencil() = {};
    obvious_ = {};
    if (const std::optional<Cell> start = session_->setup().start) controls_.goTo(*start);
    gameCoach_.watch(*session_, controls_.viewport());
    pace_.reset();
    endedAt_.reset();
}

void GameInPlay::leaveGame() {
    if (game().status() != Status::Playing) return;
    session_->abandon(time_->now());
    // A board that only opened by itself must not hide the game that the player was really in.
    if (isUntouched_ && leftGame_) return;
    leftGame_ = session_->row().key;
    leftBoard_ = game();
    onGameLeft_(*leftGame_);
}

void GameInPlay::act(view::Action action) {
    const std::optional<Move> move = controls_.moveFor(action, game().position());
    if (!move) return;
    mode_->reset();
    submit(*move);
}

void GameInPlay::point(view::PointerInput input) {
    if (isDealing()) return;
    const replay::MouseAction action = controls_.asMeant(input).action;
    // A right button that the mouse rules saw would swallow the next left click.
    if (settings_->noFlags && !controls_.pencil().isOn &&
        (action == replay::MouseAction::RightPress || action == replay::MouseAction::RightRelease)) {
        if (action == replay::MouseAction::RightPress) notices_->tell(noFlagsNotice());
        return;
    }
    // The pencil's clicks are no part of the game.
    session_->point(
        {controls_.pencil().isOn ? replay::MouseAction::Move : action, controls_.viewport().frame().pointAt(input.at)},
        time_->now());
    const std::optional<Move> move = controls_.moveFor(input, game().position());
    if (!move || game().isOver()) return;
    if (mode_->isAsking()) {
        if (move->cell != offBoard) explain();
    } else {
        mode_->cancelQuestion();
        submit(*move);
    }
}

void GameInPlay::showHint() {
    if (beginHelp()) gameCoach_.hints().giveHint(game().position(), controls_.cursor(), session_->row().facts.rules);
}

void GameInPlay::explain() {
    const Cell cell = controls_.cursor();
    if (!game().position().isCovered(cell)) {
        notices_->tell({"notice.ask_covered"_text});
    } else if (beginHelp()) {
        gameCoach_.hints().explain(game().position(), cell);
    }
}

void GameInPlay::toggleOdds() {
    if (beginHelp()) gameCoach_.toggleOdds();
}

bool GameInPlay::canBeHelped() {
    if (game().status() == Status::Ready) notices_->tell({"notice.reveal_first"_text});
    return game().status() == Status::Playing;
}

bool GameInPlay::beginHelp() {
    if (!canBeHelped()) return false;
    assist();
    return true;
}

bool GameInPlay::undo() {
    if (!game().canUndo() || game().status() == Status::Won) {
        notices_->tell({"notice.nothing_to_undo"_text});
        return false;
    }
    controls_.goTo(game().lastMove().cell);
    session_->undo(time_->now());
    gameCoach_.noteUndo();
    obvious_ = {};
    pace_.reset();
    return true;
}

void GameInPlay::noteStudyOf(const Position& position) {
    if (leftGame_ && leftBoard_ && isPositionOf(position, *leftBoard_)) {
        sessions_.noteMinesSeen(*leftGame_);
        leftBoard_.reset();
    }
    if (session_->row().assisted || !isPositionOf(position, game())) return;
    assist();
    notices_->tell({"notice.studied_own_game"_text});
}

void GameInPlay::noteMinesShown(const Layout& layout) {
    if (leftGame_ && leftBoard_ && *leftBoard_->layout() == layout) {
        sessions_.noteMinesSeen(*leftGame_);
        leftBoard_.reset();
    }
    if (session_->row().assisted || game().status() != Status::Playing || *game().layout() != layout) return;
    assist();
    notices_->tell({"notice.studied_own_game"_text});
}

void GameInPlay::followSettings() { session_->setRules(settings_->rules, settings_->grade); }

void GameInPlay::setInSight(bool isInSight) {
    session_->setInSight(isInSight, time_->now());
    controls_.viewport().fixCellSize(settings_->fixedCells ? std::optional(settings_->cellPixels) : std::nullopt);
    if (!settings_->liveCounters) pace_.reset();
    if (settings_->liveCounters && !pace_ && game().status() != Status::Ready) pace_.emplace(game().position());
    if (!isInSight) controls_.letGo();
}

void GameInPlay::advance() {
    if (session_->clock().isRunning() && !isDealing()) playObviousMoves(time_->now());
    session_->tick(time_->now());
}

std::optional<view::Instant> GameInPlay::nextWake() const {
    if (!obvious_.isDone() && session_->clock().isRunning() && !isDealing()) return time_->now();
    const std::optional<view::Instant> tick = session_->clock().nextTick(pace_ ? 250ms : 1000ms, time_->now());
    return shownDealProgress() ? tick : view::earlier(tick, dealer_.progressShownFrom());
}

std::optional<replay::GameTime> GameInPlay::shownTime() const {
    if (settings_->hideClock && !game().isOver()) return std::nullopt;
    return clockTime();
}

std::optional<double> GameInPlay::shownDealProgress() const {
    const std::optional<view::Instant> from = dealer_.progressShownFrom();
    if (!from || time_->now() < *from) return std::nullopt;
    return dealer_.progress();
}

void GameInPlay::cancelDeal() {
    dealer_.cancel();
    held_.clear();
}

std::optional<HeldCommand> GameInPlay::releaseHeld() {
    if (held_.empty() || isDealing()) return std::nullopt;
    HeldCommand oldest = std::move(held_.front());
    held_.pop_front();
    return oldest;
}

view::BoardView GameInPlay::boardView() const {
    view::BoardView board = controls_.view(game());
    if (game().status() == Status::Ready) board.start = session_->setup().start;
    if (game().isOver()) {
        board.cursor.reset();
        board.pencil.clear();
    }
    gameCoach_.markUp(board);
    return board;
}

void GameInPlay::submit(Move move) {
    if (time_->now() < takesMovesFrom_) return;
    const bool takesFlagAway = move.cell != offBoard && game().position().isFlagged(move.cell);
    if (settings_->noFlags && isMark(move.kind) && !takesFlagAway) {
        notices_->tell(noFlagsNotice());
        return;
    }
    if (flagAround(move)) return;
    const Neighbours targets = targetsOf(game().position(), move);
    if (!game().layout() && targets.size() > 0) {
        dealFor(move);
    } else if (needsRuling(targets)) {
        judge(move, targets);
    } else {
        play(move, time_->now());
    }
}

bool GameInPlay::flagAround(Move move) {
    if (!settings_->flagOnClick || settings_->noFlags || isMark(move.kind) || move.cell == offBoard || game().isOver())
        return false;
    const Neighbours mines = certainMinesAround(game().position(), move.cell);
    for (const Cell cell : mines) {
        session_->noteAid();
        // A question mark takes two steps to become a flag.
        while (!game().position().isFlagged(cell)) play({MoveKind::Mark, cell}, time_->now());
    }
    return mines.size() > 0;
}

// The clock starts when the board is there, so the wait for it costs the player nothing.
void GameInPlay::dealFor(Move move) {
    const GameSetup& setup = session_->setup();
    const dealing::DealRequest request{
        setup.difficulty, setup.rules, settings_->firstClick,
        move.cell,        setup.seed,  dealing::isNoGuess(setup.rules) ? setup.grade : std::nullopt,
        setup.bbbv};
    dealer_.dealFirst(request, time_->now(), [this, move](std::optional<Layout> layout) {
        if (layout) {
            playOn(std::move(*layout), move, time_->now());
        } else {
            held_.clear();
            onNoneFound_();
        }
    });
}

bool GameInPlay::needsRuling(const Neighbours& targets) const {
    const dealing::Rules rules = session_->row().facts.rules;
    const bool hitsMine = std::ranges::any_of(targets, [this](Cell cell) { return game().layout()->isMine(cell); });
    if (rules != dealing::Rules::Strict) return rules == dealing::Rules::Fair && hitsMine;
    if (hitsMine || targets.size() == 0 || game().status() != Status::Playing) return false;
    constexpr int mostCellsAtOnce = 10'000;
    return game().grid().cellCount() > mostCellsAtOnce || !dealing::arePlainlySafe(game().position(), targets);
}

void GameInPlay::judge(Move move, const Neighbours& targets) {
    const dealing::Rules rules = session_->row().facts.rules;
    const auto apply = [this, move, isFair = rules == dealing::Rules::Fair,
                        when = time_->now()](dealing::Ruling ruling) {
        if (auto* const layout = std::get_if<Layout>(&ruling)) {
            notices_->tell(isFair ? view::Notice{"fair.spared"_text, view::Tone::Good}
                                  : view::Notice{"strict.caught"_text, view::Tone::Bad});
            playOn(std::move(*layout), move, when);
            return;
        }
        if (std::holds_alternative<dealing::TooComplex>(ruling))
            notices_->tell({isFair ? "fair.too_complex"_text : "strict.too_complex"_text, view::Tone::Bad, 20s});
        play(move, when);
    };
    dealer_.ruleOn(rules, game(), targets, session_->setup().seed, apply);
}

void GameInPlay::playOn(Layout layout, Move move, view::Instant when) {
    sessions_.noteDealtFrom(session_->setup().seed);
    session_->setPlayer(trimmed(settings_->playerName));
    pace_.reset();
    session_->deal(std::make_shared<const Layout>(std::move(layout)), when);
    play(move, when);
}

void GameInPlay::play(Move move, view::Instant when) {
    if (playOne(move, when)) playObviousMoves(when);
}

void GameInPlay::playObviousMoves(view::Instant when) {
    constexpr int mostAtOnce = 500;
    if (game().isOver() || !settings_->playsObviousMoves) obvious_ = {};
    for (int count = 0; count < mostAtOnce && !game().isOver(); ++count) {
        const std::optional<Move> move = obvious_.next(game().position(), !settings_->noFlags);
        if (!move) return;
        session_->noteAid();
        playOne(*move, when);
    }
}

bool GameInPlay::playOne(Move move, view::Instant when) {
    const MoveEffect effect = session_->play(move, when);
    if (effect.isWasted()) return false;
    if (settings_->playsObviousMoves && effect.opened > 0)
        obvious_.noteOpened(game().lastChanged(effect.opened), game().grid());
    isUntouched_ = false;
    const Cell place = effect.exploded ? game().fatalCells().front() : move.cell;
    boardEvent_->replaceWith(eventKindOf(game(), effect), place, game().lastChanged(2000));
    gameCoach_.noteMove(effect);
    if (pace_ && effect.opened > 0) pace_->follow(game().position(), game().lastChanged(9));
    if (game().isOver()) endGame();
    return true;
}

// By now the session has saved the game and the coach has begun its review, so a restart loses nothing.
void GameInPlay::endGame() {
    endedAt_ = time_->now();
    if (game().status() == Status::Won) return;
    const GameSetup& setup = session_->setup();
    const bool wasFresh = setup.origin == replay::Origin::Dealt || setup.origin == replay::Origin::Seeded;
    if (!settings_->restartAfterLoss || !wasFresh) {
        controls_.goTo(game().fatalCells().front());
        return;
    }
    notices_->tell({"notice.restarted"_text, view::Tone::Bad, 2s, view::Topic::MoveFeedback});
    startFresh(setup.difficulty, setup.bbbv);
    takesMovesFrom_ = time_->now() + 200ms;
}

}  // namespace minesweeper::play
