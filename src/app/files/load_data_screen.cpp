#include "app/files/load_data_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/commands/game_starter.hpp"
#include "engine/text.hpp"
#include "platform/system.hpp"
#include "settings/storage.hpp"
#include "store/repair/merge.hpp"

namespace minesweeper::app {

LoadDataScreen::LoadDataScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store,
                               settings::Settings& settings, replay::GameKey gameInPlay, std::filesystem::path file)
    : Screen(context),
      jobs_(&jobs),
      store_(&store),
      settings_(&settings),
      gameInPlay_(gameInPlay),
      file_(std::move(file)) {
    if (store.folder().isOwnFile(file_)) throwUserError("data.not_loaded"_text, "store.in_use_here"_text);
}

std::optional<view::Page> LoadDataScreen::page() {
    view::Page page{.title = tr("data.load_title"_text), .aside = printable(platform::toText(file_.filename()))};
    if (merging_) {
        page.rows = {{view::Text{tr("list.loading"_text), view::Tone::Quiet}}};
    } else if (failure_) {
        page.rows = {{view::Text{tr("data.not_loaded"_text, *failure_), view::Tone::Bad}}};
        page.foot = {{backButton()}};
    } else if (counts_) {
        addReport(page);
    } else {
        page.rows = {{view::Text{tr("data.offer"_text)}}};
        page.foot = {{view::mainButton(tr("data.add"_text), [this] { begin(); }), backButton()}};
    }
    return page;
}

void LoadDataScreen::addReport(view::Page& page) {
    const store::SalvageCounts& counts = counts_.value();
    page.rows = {{view::Text{tr("data.counts"_text, counts.added, counts.mended, counts.alreadyThere)}}};
    if (!counts.lost.empty())
        page.rows.push_back(
            {view::Text{tr("data.unreadable_games"_text, static_cast<int>(counts.lost.size())), view::Tone::Bad}});
    if (!counts.inUse.empty()) page.rows.push_back({view::Text{tr("data.open_elsewhere"_text), view::Tone::Accent}});
    const auto show = [this] {
        navigator().goBack();
        go(Menu{MenuSection::History});
    };
    page.foot = {{view::mainButton(tr("import.show"_text), show), backButton()}};
}

void LoadDataScreen::onBack() {
    if (!merging_) navigator().goBack();
}

void LoadDataScreen::begin() {
    const auto merge = [store = store_, file = file_,
                        released = counts_ ? std::optional(gameInPlay_) : std::nullopt](const std::stop_token&) {
        store->waitForWrites(10min);
        const std::optional<store::SalvageCounts> counts =
            store::mergeFile(store->folder(), store->commitForJob(), file, store::MergedSettings::Lists, released);
        if (!counts) throwUserError("data.not_a_data_file"_text);
        return Merged{*counts, store->read(store::loadSettings)};
    };
    merging_ = jobs_->start(
        merge, [this](const Merged& merged) { finish(merged); },
        [this](const Message& cause) {
            merging_.reset();
            failure_ = cause;
        });
}

void LoadDataScreen::finish(const Merged& merged) {
    merging_.reset();
    store::SettingTexts lists = merged.settings;
    std::erase_if(lists, [](const auto& setting) { return !store::isListSetting(setting.first); });
    settings::readSettings(lists, *settings_);

    // A second round finds what the first added to be there already, so only its mending is news.
    if (counts_) {
        counts_->mended += merged.counts.mended;
        counts_->alreadyThere -= merged.counts.mended;
        counts_->inUse = merged.counts.inUse;
        return;
    }
    counts_ = merged.counts;
    // The game on the board went on elsewhere. It must be let go, so that the later copy can take its place.
    if (std::ranges::count(counts_->inUse, gameInPlay_) == 0) return;
    games().leaveUnseen();
    begin();
}

}  // namespace minesweeper::app
