#pragma once

#include <filesystem>
#include <list>
#include <string>

#include "app/navigation/destination.hpp"
#include "jobs/jobs.hpp"
#include "view/notices.hpp"

namespace minesweeper::settings {
struct Settings;
}  // namespace minesweeper::settings

namespace minesweeper::store {
class Store;
}  // namespace minesweeper::store

namespace minesweeper::app {

/// Writes files in the background, and tells how it went. Nothing cancels it, whatever the player does next.
class FileSaver {
public:
    FileSaver(jobs::Jobs& jobs, view::Notices& notices, settings::Settings& settings, store::Store& store)
        : jobs_(&jobs), notices_(&notices), settings_(&settings), store_(&store) {}

    /// Starts to write `file`. Its extension picks the format. If it has none of ours, it gets the proposed one.
    void save(std::filesystem::path file, Saving saving);

private:
    jobs::Jobs* jobs_;
    view::Notices* notices_;
    settings::Settings* settings_;
    store::Store* store_;
    std::list<jobs::Job> writing_;
};

}  // namespace minesweeper::app
