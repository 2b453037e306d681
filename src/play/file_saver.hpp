#pragma once

#include <filesystem>
#include <list>
#include <string>

#include "play/jobs.hpp"
#include "replay/recording.hpp"
#include "view/notices.hpp"

namespace minesweeper {

/// A game on its way into a file.
struct Saving {
    Recording recording;
    std::string name;  ///< Proposed. Its extension is the format that was asked for.
};

/// Writes files in the background, and tells how it went. Nothing cancels it, whatever the player does next.
class FileSaver {
public:
    FileSaver(Jobs& jobs, Notices& notices) : jobs_(&jobs), notices_(&notices) {}

    /// The extension of `file` picks the format. If it has none of ours, it gets the proposed one.
    void save(std::filesystem::path file, Saving saving);

private:
    Jobs* jobs_;
    Notices* notices_;
    std::list<Job> writing_;
};

}  // namespace minesweeper
