#include "spoken/spoken_game.hpp"

#include <utility>

#include "app/game/none_found_screen.hpp"
#include "app/game/result_panel.hpp"
#include "app/puzzles/puzzle_screen.hpp"
#include "app/talk/board_talk.hpp"
#include "app/talk/move_talk.hpp"
#include "play/jumps.hpp"
#include "replay/formats/challenge_code.hpp"
#include "wording/lists.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::spoken {
namespace {

const program::LaunchOptions& checkedForSpeech(const program::LaunchOptions& launch) {
    if (!launch.document) return launch;
    const auto* const recording = std::get_if<replay::Recording>(&*launch.document);
    if (recording != nullptr
            ? !recording->facts.challenge
            : !std::holds_alternative<Board>(*launch.document) && !std::holds_alternative<Puzzle>(*launch.document))
        throwUserError("error.spoken_needs_board"_text);
    return launch;
}

view::Host speakingHost(view::Host host) {
    host.abilities = {view::Ability::Speech};
    return host;
}

}  // namespace

SpokenGame::SpokenGame(const program::LaunchOptions& launch, view::Instant now, view::Host host)
    : app_(checkedForSpeech(launch), speakingHost(std::move(host)), now) {
    // The verdict on a loss would never be heard.
    app_.overrideSettings([](settings::Settings& settings) { settings.restartAfterLoss = false; });
    if (launch.opensDaily) apply([this] { app_.handle(view::Action::Confirm, app_.now()); });
    const bool isLink = launch.document && std::holds_alternative<replay::Recording>(*launch.document);
    if (app_.puzzle() == nullptr && !isLink) showBoard();
}

SpokenGame::Lines SpokenGame::greet() {
    tell("spoken.welcome"_text);
    if (tellChallenge()) return takeLines();
    if (app_.isPlayUp() && game().status() == Status::Playing) tell("spoken.resumed"_text);
    tellBoard();
    return takeLines();
}

SpokenGame::Lines SpokenGame::answer(std::string_view line, view::Instant now) {
    app_.advance(now);
    if (replay::findChallengeCode(line)) {
        apply([&] { app_.handle(view::Pasted{std::string(line)}, now); });
        tellChallenge();
        return takeLines();
    }
    const bool wasPaused = !isBoardUp() && !awaitsStart_;
    if (wasPaused) showBoard();
    try {
        Request request = parseRequest(line);
        const bool keepsChallenge =
            request.verb == Verb::Start || request.verb == Verb::Help || request.verb == Verb::Repeat;
        if (!keepsChallenge && std::exchange(awaitsStart_, false)) showBoard();
        if (wasPaused && (request.verb == Verb::Repeat || request.verb == Verb::Resume)) request.verb = Verb::Status;
        const bool wasAssisted = app_.inPlay().session().row().assisted;
        dispatch(request);
        if (app_.inPlay().session().row().assisted && !wasAssisted) tell("spoken.assisted"_text);
    } catch (const UserError& error) {
        lines_.push_back(wording::asSentence(app_.translator().phrase(error.reason())));
    }
    // A signal may end the program while it waits for the next line.
    app_.finishWriting();
    return takeLines();
}

void SpokenGame::wait(view::Instant now) {
    app_.advance(now);
    tellNotices();
}

SpokenGame::Lines SpokenGame::close(view::Instant now) {
    const bool isUnfinished = app_.inPlay().game().status() == Status::Playing;
    const std::string lastError = app_.close(now);
    if (!lastError.empty()) return {std::string(trimmed(lastError))};
    return {app_.translator().phrase(isUnfinished ? "spoken.saved"_text : "spoken.goodbye"_text)};
}

void SpokenGame::dispatch(const Request& request) {
    switch (request.verb) {
        case Verb::Reveal: play(view::Action::Reveal, cellsIn(request.rest)); break;
        case Verb::Flag: play(view::Action::Flag, cellsIn(request.rest)); break;
        case Verb::FlagAround: flagAround(request.rest); break;
        case Verb::Look: look(request.rest); break;
        case Verb::Next: goToWork(1); break;
        case Verb::Previous: goToWork(-1); break;
        case Verb::Up: step({0, -1}, request.rest); break;
        case Verb::Down: step({0, 1}, request.rest); break;
        case Verb::Left: step({-1, 0}, request.rest); break;
        case Verb::Right: step({1, 0}, request.rest); break;
        case Verb::Row: readRow(request.rest); break;
        case Verb::Column: readColumn(request.rest); break;
        case Verb::Status: tellStatus(); break;
        case Verb::Hint: askCoach(view::Action::Hint, request.word); break;
        case Verb::Why:
            placeCursor(cellsIn(request.rest).front());
            askCoach(view::Action::Explain, request.word);
            break;
        case Verb::Undo: undo(); break;
        case Verb::New: startNew(request); break;
        case Verb::Challenge: sendChallenge(); break;
        case Verb::Start: startChallenge(); break;
        case Verb::Puzzle: startPuzzle(request.rest); break;
        case Verb::Restart: restartPuzzle(); break;
        case Verb::Solution: tellSolution(); break;
        case Verb::Pencil: usePencil(request.rest); break;
        case Verb::Resume: resume(); break;
        case Verb::Pause: pause(); break;
        case Verb::Repeat: lines_ = lastLines_; break;
        case Verb::Help: tellHelp(); break;
        case Verb::Quit: app_.handle(view::Quit{}, app_.now()); break;
    }
}

void SpokenGame::play(view::Action action, const std::vector<Cell>& cells) {
    throwIfOver();
    const Position before = game().position();
    std::vector<Cell> idle;
    std::optional<Message> slip;
    for (const Cell cell : cells) {
        // An opening has done what was asked. A reveal would now be a chord.
        if (before.isCovered(cell) && !game().position().isCovered(cell)) continue;
        const Position beforeThis = game().position();
        placeCursor(cell);
        app::PuzzleScreen* const puzzle = app_.puzzle();
        apply([&] {
            puzzle != nullptr ? puzzle->tryMove(app_.controls().moveFor(action, beforeThis))
                              : app_.inPlay().act(action);
        });
        if (puzzle != nullptr && puzzle->slip()) {
            slip = puzzle->slip()->text;
            break;
        }
        if (game().isOver() || !isBoardUp()) break;
        if (game().position() == beforeThis) idle.push_back(cell);
    }
    if (!isBoardUp()) {
        tell(app::noneFoundSentence(app_.inPlay().session().setup()));
        showBoard();
        return;
    }

    // A lone cell is told of in full, so the next line will be about it, and not about the number that opened it.
    const std::vector<Cell> opened = app::cellsOpened(before, game().position());
    if (opened.size() == 1 && !game().isOver()) placeCursor(opened.front());

    const view::View view = app_.view();
    const std::vector<Message> changes = app::changeSentences(before, opened, view.board, view.header.state);
    if (!changes.empty()) tell(wording::paragraphOf(changes));
    for (const Cell cell : idle) {
        if (action == view::Action::Reveal) {
            tell(app::idleRevealText(view.board, cell));
        } else if (!game().position().isCovered(cell)) {
            tell(wording::followedBy(app::cellSentence(view.board, cell), "spoken.cannot_flag"_text));
        }
    }
    if (slip) tell(*slip);
    if (game().isOver()) tellEnd();
    if (lines_.empty()) tell(app::cellSentence(view.board, app_.cursor()));  // Silence would sound like a hang.
}

// It spares typing and deduces nothing, so it is no aid: it flags whether or not the number agrees.
void SpokenGame::flagAround(std::string_view number) {
    const Cell centre = cellsIn(number).front();
    const Neighbours covered = openableAround(game().position(), centre);
    if (game().position().isCovered(centre) || covered.size() == 0) {
        look(number);
        return;
    }
    play(view::Action::Flag, {covered.begin(), covered.end()});
    placeCursor(centre);
}

void SpokenGame::look(std::string_view cells) {
    for (const Cell cell : cellsIn(cells)) {
        placeCursor(cell);
        tell(app::neighbourhoodText(app_.view().board, cell));
    }
}

void SpokenGame::step(view::Direction direction, std::string_view distance) {
    const int count = distance.empty() ? 1 : parseInRange(distance, "quantity.count"_text, 1, maxBoardSide);
    const Cell from = app_.cursor();
    const Cell wanted{from.column + count * direction.across, from.row + count * direction.down};
    placeCursor(wanted);
    const Message reached = app::cellSentence(app_.view().board, app_.cursor());
    tell(app_.cursor() == wanted ? reached : wording::followedBy("spoken.edge"_text, reached));
}

void SpokenGame::goToWork(int step) {
    throwIfOver();
    const Cell cell = play::nextWorkFrom(game().position(), app_.cursor(), step);
    if (!play::hasWorkLeft(game().position(), cell)) throwUserError("spoken.no_work"_text);
    placeCursor(cell);
    tell(app::workText(app_.view().board, cell));
}

void SpokenGame::readRow(std::string_view row) {
    Cell cell = app_.cursor();
    if (!row.empty()) cell.row = parseInRange(row, "quantity.row"_text, 0, game().grid().height - 1);
    tell(app::rowText(app_.view().board, cell.row));
}

void SpokenGame::readColumn(std::string_view column) {
    Cell cell = app_.cursor();
    if (!column.empty()) cell.column = parseInRange(column, "quantity.column"_text, 0, game().grid().width - 1);
    tell(app::columnText(app_.view().board, cell.column));
}

void SpokenGame::askCoach(view::Action action, const std::string& word) {
    throwIfOver();
    if (action == view::Action::Explain && !game().position().isCovered(app_.cursor()))
        throwUserError("notice.ask_covered"_text);
    app::PuzzleScreen* const puzzle = app_.puzzle();
    if (puzzle != nullptr && action != view::Action::Hint) throwUserError("spoken.not_in_puzzle"_text);
    const play::HintPresenter& hints = puzzle != nullptr ? puzzle->hintPresenter() : app_.inPlay().hints();
    const bool wasTelling = hints.isActive();
    const auto ask = [&] {
        if (puzzle != nullptr) return puzzle->giveHint();
        action == view::Action::Hint ? app_.inPlay().showHint() : app_.inPlay().explain();
    };
    apply(ask);
    // After the last step the key takes the hint down. Here there is nothing to take down, so it starts again.
    if (wasTelling && !hints.isActive()) apply(ask);
    if (hints.isShown()) tell(hints.sentence());
    if (hints.hasMore() && !std::exchange(knowsOfSteps_, true)) tell(makeMessage("spoken.more"_text, word));
}

void SpokenGame::undo() {
    if (app_.puzzle() != nullptr) throwUserError("spoken.not_in_puzzle"_text);
    apply([this] {
        if (app_.inPlay().undo())
            tell(makeMessage("spoken.undone"_text, wording::coordinatesOf(app_.cursor()), app_.view().header.state));
    });
}

void SpokenGame::startNew(const Request& request) {
    // It could be meant for "next".
    if (request.word == "n" && request.rest.empty() && game().status() == Status::Playing) {
        throwUserError("spoken.confirm_new"_text);
    }
    if (request.rest.empty()) {
        apply([this] { app_.games().startAnother(); });
    } else {
        apply([this, difficulty = parseDifficulty(request.rest)] { app_.games().startNew(difficulty); });
    }
    tellBoard();
}

void SpokenGame::resume() {
    const bool waitsUnderPuzzle = app_.puzzle() != nullptr && app_.inPlay().game().status() == Status::Playing;
    if (!waitsUnderPuzzle && !app_.games().resumeLastLeft()) throwUserError("spoken.none_left"_text);
    showBoard();
    tell("spoken.resumed"_text);
    tellBoard();
}

void SpokenGame::pause() {
    if (app_.puzzle() != nullptr) throwUserError("spoken.not_in_puzzle"_text);
    throwIfOver();
    apply([this] { app_.navigator().go(app::Pause{}); });
    if (app_.isPlayUp()) {
        tellStatus();  // The clock has not started yet.
    } else {
        tell("spoken.paused"_text);
    }
}

void SpokenGame::tellBoard() {
    const view::Header header = app_.view().header;
    const Grid grid = game().grid();
    tell(wording::followedBy(
        makeMessage("spoken.status"_text, header.game, header.kind, header.state),
        makeMessage("spoken.board"_text, game().position().mineCount(), grid.width - 1, grid.height - 1)));
    const TextKey start = game().status() == Status::Ready ? "spoken.begin"_text : "spoken.cursor"_text;
    tell(makeMessage(start, wording::coordinatesOf(app_.cursor())));
}

void SpokenGame::tellStatus() {
    const view::Header header = app_.view().header;
    std::vector<Message> sentences{makeMessage("spoken.status"_text, header.game, header.kind, header.state)};
    if (!header.clock.empty()) sentences.push_back(makeMessage("spoken.time"_text, header.clock));
    if (!game().isOver()) {
        sentences.push_back(
            makeMessage("spoken.covered"_text, std::ranges::count_if(game().position().tiles(), canOpen)));
    }
    sentences.push_back(makeMessage("spoken.cursor"_text, wording::coordinatesOf(app_.cursor())));
    tell(wording::paragraphOf(sentences));
}

void SpokenGame::tellEnd() {
    if (app_.puzzle() != nullptr) return tellPuzzleEnd();
    const bool isWon = game().status() == Status::Won;
    const Message ending = isWon ? Message("end.title_won"_text)
                                 : makeMessage("spoken.hit"_text, wording::coordinateList(game().fatalCells()));
    tell(wording::followedBy(ending, makeMessage("spoken.time"_text, wording::secondsText(app_.inPlay().clockTime()))));
    const play::Session& session = app_.inPlay().session();
    const Message verdict = app::resultSentence(session, *app_.inPlay().report(), app_.translator().markStyle());
    const std::optional<Message> remarks = app::resultRemarks(session, *app_.inPlay().report());
    tell(remarks ? wording::followedBy(verdict, *remarks) : verdict);
    if (session.setup().rival) tellRaceEnd();
    tell(wayOn());
}

const Game& SpokenGame::game() const {
    return app_.puzzle() != nullptr ? app_.puzzle()->run().game() : app_.inPlay().game();
}

TextKey SpokenGame::wayOn() const {
    if (app_.puzzle() != nullptr) return "spoken.after_puzzle"_text;
    const bool mayUndo = game().status() == Status::Lost && game().canUndo();
    return mayUndo ? "spoken.after_loss"_text : "spoken.after_win"_text;
}

void SpokenGame::throwIfOver() const {
    if (game().isOver()) throw UserError(wording::followedBy("spoken.over"_text, wayOn()));
}

void SpokenGame::tellHelp() {
    for (const TextKey line :
         {"spoken.help.cells"_text, "spoken.help.reveal"_text, "spoken.help.flag"_text, "spoken.help.next"_text,
          "spoken.help.look"_text, "spoken.help.row"_text, "spoken.help.status"_text, "spoken.help.hint"_text,
          "spoken.help.new"_text, "spoken.help.resume"_text, "spoken.help.challenge"_text, "spoken.help.puzzle"_text,
          "spoken.help.pencil"_text}) {
        tell(line);
    }
}

void SpokenGame::tell(const Message& message) { lines_.push_back(app_.translator().phrase(message)); }

void SpokenGame::apply(const std::function<void()>& change) {
    app_.attempt(change);
    app_.finishJobs();
}

void SpokenGame::showBoard() {
    apply([this] { app_.navigator().go(app::BackToBoard{}); });
}

std::vector<Cell> SpokenGame::cellsIn(std::string_view text) {
    if (text.empty()) return {app_.cursor()};
    const std::string conjunction = app_.translator().phrase(makeMessage("list.and"_text, Message(), Message()));
    return parseCells(text, game().grid(), trimmed(conjunction));
}

void SpokenGame::tellNotices() {
    for (const view::Notice& notice : app_.takeNotices()) {
        tell(notice.topic == view::Topic::LeftGame ? Message("spoken.game_left"_text) : notice.message);
    }
}

SpokenGame::Lines SpokenGame::takeLines() {
    tellNotices();
    // What is left stays up for as long as saving fails.
    for (const view::NoticeLine& lasting : app_.view().notices) {
        if (std::exchange(trouble_, lasting.text) != lasting.text) lines_.push_back(lasting.text);
    }
    lastLines_ = std::exchange(lines_, {});
    return lastLines_;
}

}  // namespace minesweeper::spoken
