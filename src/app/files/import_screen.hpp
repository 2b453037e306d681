#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"
#include "store/import/import_files.hpp"

namespace minesweeper::app {

/// Asks whose games some replays are, imports them with a progress bar, and says how it went.
class ImportScreen : public Screen {
public:
    ImportScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Commit commit, ImportOf source);

    std::optional<view::Page> page() override;
    void onBack() override;

private:
    enum class Phase { Asking, Importing, Ended };

    /// What the job has done so far. It is shared with the job's thread.
    struct Report {
        std::mutex mutex;
        replay::ImportCounts counts;
        std::vector<Message> firstCauses;
    };

    void addQuestion(view::Page& page);
    void addReport(view::Page& page);
    void begin();

    jobs::Jobs* jobs_;
    store::Commit commit_;
    store::ImportRequest request_;
    Phase phase_ = Phase::Asking;
    std::shared_ptr<Report> report_ = std::make_shared<Report>();
    std::stop_source cancel_;
    std::optional<Message> failure_;
    jobs::Job importing_;
};

}  // namespace minesweeper::app
