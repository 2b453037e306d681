#include "app/analyse/analyse_screen.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "app/analyse/palette.hpp"
#include "app/commands/clipboard.hpp"
#include "app/commands/document_opener.hpp"
#include "app/files/folder_listing.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::app {
namespace {

constexpr const char* positionFileName = "position.txt";

std::vector<wording::Highlight> marksInSight(const std::vector<wording::Highlight>& marks, const view::Frame& frame) {
    const Cell first = frame.firstVisible();
    const Cell last = frame.lastVisible();
    std::vector<wording::Highlight> inSight;
    for (const wording::Highlight& mark : marks) {
        const auto [column, row] = mark.cell;
        if (column >= first.column && column <= last.column && row >= first.row && row <= last.row) {
            inSight.push_back(mark);
        }
    }
    return inSight;
}

}  // namespace

AnalyseScreen::AnalyseScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                             play::GameInPlay& inPlay, AnalysisDraft& draft, std::optional<Position> withoutTotal)
    : StudyScreen(context, controls, jobs),
      jobs_(&jobs),
      inPlay_(&inPlay),
      draft_(&draft),
      editor_(&draft.editor()),
      pen_(*editor_, board),
      verdict_(jobs, editor_->position(), context.translator.markStyle()),
      form_((withoutTotal ? *withoutTotal : editor_->position()).difficulty()),
      followedRevision_(editor_->revision()),
      withoutTotal_(std::move(withoutTotal)) {
    if (withoutTotal_) {
        sheet_ = Sheet::Board;
        form_.askForTotal("position.needs_total"_text);
        return;
    }
    inPlay.noteStudyOf(editor_->position());
    if (std::ranges::none_of(editor_->position().tiles(), isOpen)) board.goTo({0, 0});
}

std::optional<view::Page> AnalyseScreen::page() {
    if (sheet_ == Sheet::Board) return boardSheet();
    if (sheet_ == Sheet::Text) return textSheet();
    view::Page page = showsHint() ? view::pageFor(panel(), board.viewport().frame()) : toolsPage();
    // The keys stay on the board, but the focus still shows which tool or button they would use.
    focus().mark(page);
    return page;
}

view::Panel AnalyseScreen::panel() {
    view::Panel panel = hints.panel(translator().words()).value_or(view::Panel{});
    const int weight = board.viewport().frame().hasPanelBeside ? 1 : 0;
    if (hints.hasMore()) {
        panel.buttons.push_back(
            {view::weighted(weight, view::mainButton(tr("button.go_on"_text), [this] { hints.goOn(); }))});
    }
    panel.buttons.push_back({view::weighted(weight, backButton())});
    return panel;
}

// The tools come before the verdict, so that they stay under the pointer when its length changes.
view::Page AnalyseScreen::toolsPage() {
    view::Page page{.placement =
                        board.viewport().frame().hasPanelBeside ? view::Placement::Beside : view::Placement::Below};
    // On a phone the verdict needs the room.
    if (page.placement == view::Placement::Beside && !translator().isByTouch()) page.title = tr("position.title"_text);
    view::Item boardButton = view::Button{tr("position.board"_text), [this] { show(Sheet::Board); }};
    boardButton.takesFirstFocus = isOnBoardButton_;
    const auto pick = [this](PenTool tool) { pickTool(tool); };
    page.rows = paletteRows(translator(), page.placement, pen_.tool(), pick, boardButton);
    page.rows.push_back({verdict()});
    return page;
}

view::Text AnalyseScreen::verdict() const {
    if (explainsTool_ && !isOnBoardButton_) {
        if (std::holds_alternative<FillTool>(pen_.tool())) return {tr("position.tool_fill"_text)};
        if (std::holds_alternative<AskTool>(pen_.tool())) return {tr("position.tool_ask"_text)};
    }
    const PositionVerdict* const solved = verdict_.shownAt(now());
    if (solved == nullptr) return {tr("position.working"_text), view::Tone::Quiet};
    return {tr(solved->sentence), solved->tone};
}

view::Page AnalyseScreen::boardSheet() {
    view::Callback apply;
    if (const std::optional<Difficulty> difficulty = form_.difficulty()) {
        apply = [this, difficulty = *difficulty] { applySize(difficulty); };
    }
    const auto coverAll = [this] {
        editor_->coverAll();
        board.goTo({0, 0});
        show(Sheet::None);
    };
    view::Row others{view::Button{tr("position.cover_all"_text), coverAll}};
    if (has(view::Ability::Clipboard)) {
        const auto copy = [this] {
            show(Sheet::None);
            clipboard().copy(navigator().shownBoard());
        };
        const auto paste = [this] { documents().openClipboard(); };
        others.emplace_back(view::Button{tr("position.copy"_text), copy});
        others.emplace_back(view::Button{tr("position.paste"_text), paste});
    } else {
        others.emplace_back(view::Button{tr("position.as_text"_text), [this] { show(Sheet::Text); }});
    }
    const view::Button applyButton{tr("position.apply"_text), apply, apply ? view::Tone::Accent : view::Tone::Plain};
    view::Page page{.title = tr("position.board_title"_text),
                    .rows = form_.rows(translator().words(), "position.keeps_cells"_text, apply),
                    .foot = {{view::weighted(2, applyButton), backButton()}}};
    if (!withoutTotal_) page.foot.push_back(others);
    return page;
}

view::Page AnalyseScreen::textSheet() {
    view::Page page{
        .title = tr("position.text_title"_text),
        .foot = {{view::mainButton(tr("position.save"_text, std::string(positionFileName)), [this] { saveText(); }),
                  backButton()}}};
    constexpr int longestSideShown = 60;
    if (std::max(position().grid().width, position().grid().height) > longestSideShown) {
        page.rows = {{view::Text{tr("position.text_too_large"_text)}}};
        return page;
    }
    page.rows = {{view::Text{tr("position.text_about"_text), view::Tone::Quiet}}};
    std::istringstream text(toText(position()));
    for (std::string line; std::getline(text, line);) page.rows.push_back({view::Text{line}});
    return page;
}

void AnalyseScreen::applySize(Difficulty difficulty) {
    if (withoutTotal_) {
        PositionEditor opened(*std::exchange(withoutTotal_, {}));
        opened.resize(difficulty);
        draft_->replaceWith(opened.position());
    } else {
        editor_->resize(difficulty);
    }
    show(Sheet::None);
}

void AnalyseScreen::show(Sheet sheet) {
    sheet_ = sheet;
    isOnBoardButton_ = false;
    focus().reset();
    pen_.lift();
    if (sheet == Sheet::Board) form_ = SizeForm(position().difficulty());
    followEdits();
}

std::string AnalyseScreen::footer() const {
    if (sheet_ == Sheet::Board) return tr("keys.position_board"_text);
    if (sheet_ == Sheet::Text) return Screen::footer();
    if (showsHint()) return tr("keys.position_hint"_text, translator().labelOf(view::Action::Explain));
    return tr("keys.position"_text, translator().labelOf(view::Action::Flag),
              translator().labelOf(view::Action::NewGame), translator().labelOf(view::Action::Hint));
}

void AnalyseScreen::describeBoard(view::View& view) const {
    view::BoardView shown = board.view(position());
    if (const PositionVerdict* const solved = withoutTotal_ ? nullptr : verdict_.shownAt(now())) {
        shown.highlights = marksInSight(solved->marks, shown.frame);
        if (showsOdds_ && solved->odds) shown.odds = &*solved->odds;
    }
    describe(view, std::move(shown), "position.title"_text);
    view.header.buttons.insert(view.header.buttons.begin(), {{tr("action.hint"_text), view::Action::Hint},
                                                             {tr("action.odds"_text), view::Action::Odds, showsOdds_},
                                                             {tr("action.undo"_text), view::Action::Undo}});
}

// 0 is a number here, and not the zoom's key. Any other key that has an action keeps it.
bool AnalyseScreen::onKey(view::KeyPress press, std::optional<view::Action> action) {
    if (sheet_ != Sheet::None || (action && action != view::Action::ZoomFit)) return false;
    const bool isTaken = pen_.type(press);
    followEdits();
    return isTaken;
}

bool AnalyseScreen::onAction(view::Action action) {
    if (sheet_ != Sheet::None || action == view::Action::Menu || action == view::Action::Help) return false;
    if (action == view::Action::Confirm && (showsHint() || isOnBoardButton_)) return false;
    switch (action) {
        case view::Action::Hint: ask([this] { hints.giveHint(position(), board.cursor()); }); break;
        case view::Action::Explain: askAbout(board.cursor()); break;
        case view::Action::Odds: showsOdds_ = !showsOdds_; break;
        case view::Action::NewGame: show(Sheet::Board); break;
        case view::Action::NextWork: stepThroughTools(1); break;
        case view::Action::PreviousWork: stepThroughTools(-1); break;
        case view::Action::Reveal: useTool(); break;
        default: pen_.act(action);
    }
    followEdits();
    return true;
}

void AnalyseScreen::onPointer(view::PointerInput input) {
    if (sheet_ != Sheet::None) {
        Screen::onPointer(input);  // NOLINT(bugprone-parent-virtual-call): a sheet closes like any overlay.
        return;
    }
    if (const std::optional<Cell> asked = pen_.point(input)) askAbout(*asked);
    followEdits();
}

void AnalyseScreen::onBack() {
    if (withoutTotal_ || (sheet_ == Sheet::None && !hints.isActive())) {
        navigator().goBack();
    } else if (sheet_ != Sheet::None) {
        show(Sheet::None);
    } else {
        hints.clear();
    }
}

void AnalyseScreen::advance() {
    const PositionVerdict* const solved = verdict_.current();
    if (!question_ || solved == nullptr) return;
    const view::Callback question = std::exchange(question_, nullptr);
    if (solved->odds) {
        question();
    } else {
        tell({"position.mend_first"_text});
    }
}

void AnalyseScreen::pickTool(PenTool tool) {
    pen_.pick(tool);
    isOnBoardButton_ = false;
    explainsTool_ = true;
}

void AnalyseScreen::stepThroughTools(int step) {
    hints.clear();
    const auto button = std::ssize(penTools);
    const auto from = isOnBoardButton_ ? button : std::ranges::find(penTools, pen_.tool()) - penTools.begin();
    const auto to = (from + step + button + 1) % (button + 1);
    isOnBoardButton_ = to == button;
    if (!isOnBoardButton_) pickTool(penTools.at(to));
}

void AnalyseScreen::useTool() {
    if (showsHint() && !std::holds_alternative<AskTool>(pen_.tool())) {
        hints.goOn();  // A pad's main button must press the button that is lit.
    } else if (isOnBoardButton_) {
        show(Sheet::Board);
    } else if (std::holds_alternative<AskTool>(pen_.tool())) {
        askAbout(board.cursor());
    } else {
        pen_.act(view::Action::Reveal);
    }
}

void AnalyseScreen::followEdits() {
    if (editor_->revision() == followedRevision_) return;
    followedRevision_ = editor_->revision();
    if (position().grid() != board.viewport().grid()) {
        pen_.lift();
        board.changeGrid(position().grid());
        board.goTo({0, 0});
    }
    hints.clear();
    question_ = nullptr;
    explainsTool_ = false;
    isOnBoardButton_ = false;
    verdict_.refresh(now());
    inPlay_->noteStudyOf(position());
}

void AnalyseScreen::askAbout(Cell cell) {
    explainsTool_ = false;
    if (position().isCovered(cell)) {
        ask([this, cell] { hints.explain(position(), cell); });
    } else {
        tell({"notice.ask_covered"_text});
    }
}

void AnalyseScreen::ask(view::Callback question) {
    question_ = std::move(question);
    advance();
}

void AnalyseScreen::saveText() {
    const auto write = [position = position()](const std::stop_token&) {
        std::error_code showsInWriting;
        const auto file = unusedName(std::filesystem::current_path(showsInWriting) / positionFileName);
        replay::writeDocument(file, position);
        return platform::toText(file);
    };
    saving_ = jobs_->start(write, [this](const std::string& file) {
        tell({makeMessage("save.done"_text, file), view::Tone::Good, 10s});
    });
    show(Sheet::None);
}

}  // namespace minesweeper::app
