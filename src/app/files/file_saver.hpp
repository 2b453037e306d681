#pragma once

#include <filesystem>
#include <list>
#include <string>

#include "app/navigation/destination.hpp"
#include "jobs/jobs.hpp"
#include "view/notices.hpp"

namespace minesweeper {

struct Settings;

/// Writes files in the background, and tells how it went. Nothing cancels it, whatever the player does next.
class FileSaver {
public:
    FileSaver(Jobs& jobs, Notices& notices, Settings& settings)
        : jobs_(&jobs), notices_(&notices), settings_(&settings) {}

    /// Starts to write `file`. Its extension picks the format. If it has none of ours, it gets the proposed one.
    void save(std::filesystem::path file, Saving saving);

private:
    Jobs* jobs_;
    Notices* notices_;
    Settings* settings_;
    std::list<Job> writing_;
};

}  // namespace minesweeper
