#pragma once

#include <filesystem>
#include <optional>

#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"
#include "settings/settings.hpp"
#include "store/repair/salvage.hpp"
#include "store/store.hpp"

namespace minesweeper::app {

/// Offers to add the games, drills and lessons of another database, does so, and says how it went.
class LoadDataScreen : public Screen {
public:
    /// Throws UserError for the database that is in use.
    LoadDataScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store, settings::Settings& settings,
                   replay::GameKey gameInPlay, std::filesystem::path file);

    std::optional<view::Page> page() override;
    void onBack() override;

private:
    struct Merged {
        store::SalvageCounts counts;
        store::SettingTexts settings;
    };

    void begin();
    void finish(const Merged& merged);
    void addReport(view::Page& page);

    jobs::Jobs* jobs_;
    store::Store* store_;
    settings::Settings* settings_;
    replay::GameKey gameInPlay_;
    std::filesystem::path file_;
    jobs::Job merging_;
    std::optional<store::SalvageCounts> counts_;
    std::optional<Message> failure_;
};

}  // namespace minesweeper::app
