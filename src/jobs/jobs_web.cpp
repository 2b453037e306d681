#include <chrono>
#include <list>

#include "jobs/jobs.hpp"
#include "platform/web_page.hpp"

namespace minesweeper::jobs {

/// Runs the jobs in turn, in slices short enough to leave each frame its time. It lives as long as the page.
class Jobs::Runner {
public:
    explicit Runner(std::function<void()> wake) : wake_(std::move(wake)) {}

    Job launch(std::unique_ptr<Task> task, OnFailure failed) {
        const Job claim = std::make_shared<char>();
        waiting_.push_back({.task = std::move(task), .failed = std::move(failed), .claim = claim});
        askForSlice();
        return claim;
    }

    Delivery takeResult() {
        ended_.remove_if([](const Entry& entry) { return entry.claim.expired(); });
        if (ended_.empty()) return nullptr;
        Delivery delivery = std::move(ended_.front().delivery);
        ended_.pop_front();
        return delivery;
    }

    bool waitForAll() {
        while (!waiting_.empty()) takeStep();
        return !ended_.empty();
    }

private:
    struct Entry {
        std::unique_ptr<Task> task;
        OnFailure failed;
        std::weak_ptr<void> claim;
        Delivery delivery;
    };

    void askForSlice() {
        if (std::exchange(hasAsked_, true)) return;
        platform::runSoon([this] { runSlice(); });
    }

    void runSlice() {
        hasAsked_ = false;
        const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(6);
        while (!waiting_.empty() && std::chrono::steady_clock::now() < end) takeStep();
        if (!waiting_.empty()) askForSlice();
        if (!ended_.empty()) wake_();
    }

    void takeStep() {
        Entry& entry = waiting_.front();
        if (entry.claim.expired()) {
            waiting_.pop_front();
            return;
        }
        entry.delivery = tryStep(*entry.task, entry.failed, neverStopped_);
        std::list<Entry>& next = entry.delivery ? ended_ : waiting_;
        next.splice(next.end(), waiting_, waiting_.begin());
    }

    std::function<void()> wake_;
    std::stop_token neverStopped_;  ///< Nothing can cancel a job while its step runs.
    std::list<Entry> waiting_;
    std::list<Entry> ended_;
    bool hasAsked_ = false;
};

Jobs::Jobs(std::function<void()> wake) : runner_(std::make_unique<Runner>(std::move(wake))) {}

Jobs::~Jobs() = default;

Job Jobs::launch(std::unique_ptr<Task> task, const OnFailure& failed) {
    return runner_->launch(std::move(task), failed);
}

Jobs::Delivery Jobs::takeResult() { return runner_->takeResult(); }

bool Jobs::waitForAll() { return runner_->waitForAll(); }

}  // namespace minesweeper::jobs
