#include "app/files/import_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/screen/choices.hpp"
#include "engine/text.hpp"
#include "platform/system.hpp"
#include "wording/import_text.hpp"

namespace minesweeper::app {
namespace {

/// Imports until the player cancels, or the job is dropped.
Steps<replay::ImportCounts> importUntilCancelled(const store::Commit& commit, const store::ImportRequest& request,
                                                 const store::ImportListener& listener, std::stop_source& cancel,
                                                 const std::stop_token& dropped) {
    const std::stop_callback whenDropped(dropped, [&cancel] { cancel.request_stop(); });
    Steps<replay::ImportCounts> importing = store::importFilesInSteps(commit, request, listener, cancel.get_token());
    co_return co_await importing;
}

}  // namespace

ImportScreen::ImportScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Commit commit, ImportOf source)
    : Screen(context), jobs_(&jobs), commit_(std::move(commit)), request_{.recording = std::move(source.recording)} {
    if (!request_.recording) request_.paths = {std::move(source.path)};
}

std::optional<view::Page> ImportScreen::page() {
    view::Page page{.title = tr("import.title"_text)};
    if (!request_.paths.empty()) page.aside = printable(platform::toText(request_.paths.front().filename()));
    if (phase_ == Phase::Asking) {
        addQuestion(page);
    } else {
        addReport(page);
    }
    return page;
}

void ImportScreen::addQuestion(view::Page& page) {
    const std::vector<Option<store::Owner>> owners{{store::Owner::Other, "import.as_other"_text},
                                                   {store::Owner::Player, "history.own"_text}};
    const view::PickList owner = pickListFor(translator().words(), {}, owners, request_.owner);
    const bool isOwn = request_.owner == store::Owner::Player;
    page.rows = {{view::focusedFirst(view::Segments{owner.options, owner.chosen, owner.onPick})},
                 {view::Text{tr(isOwn ? "import.about_own"_text : "import.about_other"_text), view::Tone::Quiet}},
                 {view::TextField{tr("import.name"_text), request_.player,
                                  [this](std::string name) { request_.player = std::move(name); }}}};
    page.foot = {{view::Button{tr("import.begin"_text), [this] { begin(); }, view::Tone::Accent}, backButton()}};
}

void ImportScreen::addReport(view::Page& page) {
    const std::scoped_lock lock(report_->mutex);
    const replay::ImportCounts counts = report_->counts;
    if (phase_ == Phase::Importing) {
        page.rows = {{view::Text{tr("import.under_way"_text, counts.done(), counts.files)}},
                     {view::ProgressBar{1.0 * counts.done() / std::max(1, counts.files)}}};
        page.foot = {{view::Button{tr("button.cancel"_text), [this] { onBack(); }}}};
        return;
    }
    if (failure_) page.rows.push_back({view::Text{tr("import.failed"_text, *failure_), view::Tone::Bad}});
    if (cancel_.stop_requested()) page.rows.push_back({view::Text{tr("import.cancelled"_text), view::Tone::Accent}});
    page.rows.push_back({view::Text{tr(wording::importSummary(counts))}});
    for (const Message& cause : report_->firstCauses) page.rows.push_back({view::Text{tr(cause), view::Tone::Quiet}});
    page.foot = {{view::mainButton(tr("import.show"_text), [this] { onBack(); })}};
}

void ImportScreen::begin() {
    phase_ = Phase::Importing;
    const auto recordProgress = [report = report_, wake = host().wake](const store::FileImportResult& file,
                                                                       const replay::ImportCounts& counts) {
        constexpr std::size_t mostCauses = 3;
        const std::scoped_lock lock(report->mutex);
        report->counts = counts;
        if (file.kind == store::FileImportResult::Kind::Broken && report->firstCauses.size() < mostCauses)
            report->firstCauses.push_back(file.cause);
        wake();
    };
    // Cancel waits for the job, so that the counts are those of what was stored. Closing the screen only drops it.
    const auto work = [commit = commit_, request = request_, recordProgress = store::ImportListener(recordProgress),
                       cancel = cancel_](const std::stop_token& dropped) mutable {
        return importUntilCancelled(commit, request, recordProgress, cancel, dropped);
    };
    importing_ = jobs_->startInSteps(
        work, [this](replay::ImportCounts) { phase_ = Phase::Ended; },
        [this](const Message& cause) {
            failure_ = cause;
            phase_ = Phase::Ended;
        });
}

void ImportScreen::onBack() {
    if (phase_ == Phase::Importing) {
        cancel_.request_stop();
        return;
    }
    navigator().goBack();
    if (phase_ == Phase::Ended) go(Menu{MenuSection::History});
}

}  // namespace minesweeper::app
