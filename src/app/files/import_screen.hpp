#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"
#include "store/import/import_files.hpp"

namespace minesweeper {

/// Asks whose games the replays in a folder are, imports them with a progress bar, and says how it went.
class ImportScreen : public Screen {
public:
    ImportScreen(const ScreenContext& context, Jobs& jobs, DataFolder data, std::filesystem::path folder);

    std::optional<Page> page() override;
    void onBack() override;

private:
    enum class Phase { Asking, Importing, Ended };

    /// What the job has done so far. It is shared with the job's thread.
    struct Report {
        std::mutex mutex;
        ImportCounts counts;
        std::vector<Message> firstCauses;
    };

    void addQuestion(Page& page);
    void addReport(Page& page);
    void begin();

    Jobs* jobs_;
    DataFolder data_;
    ImportRequest request_;
    Phase phase_ = Phase::Asking;
    std::shared_ptr<Report> report_ = std::make_shared<Report>();
    std::stop_source cancel_;
    std::optional<Message> failure_;
    Job importing_;
};

}  // namespace minesweeper
