#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

#include "jobs/jobs.hpp"

namespace minesweeper::jobs {

/// Gives each job a thread.
class Jobs::Runner {
public:
    explicit Runner(std::function<void()> wake) : wake_(std::move(wake)) {}

    Job launch(std::unique_ptr<Task> task, OnFailure failed) {
        Running& running = running_.emplace_back();
        running.thread = std::jthread(
            [&running, this, task = std::move(task), failed = std::move(failed)](const std::stop_token& stop) mutable {
                waitForTurn(stop);
                while (!running.delivery && !stop.stop_requested()) running.delivery = tryStep(*task, failed, stop);
                task.reset();  // Unfinished steps may refer to the token.
                endTurn(stop);
                running.hasEnded = true;
                wake_();
            });
        const auto cancel = [stop = running.thread.get_stop_source()](void*) mutable { stop.request_stop(); };
        Job claim(&running, cancel);
        running.claim = claim;
        return claim;
    }

    Delivery takeResult() {
        while (true) {
            const auto ended = std::ranges::find_if(running_, [](const Running& each) { return each.hasEnded.load(); });
            if (ended == running_.end()) return nullptr;
            Delivery delivery = ended->claim.expired() ? nullptr : std::move(ended->delivery);
            running_.erase(ended);
            if (delivery) return delivery;
        }
    }

    bool waitForAll() {
        for (Running& running : running_) {
            if (running.thread.joinable()) running.thread.join();
        }
        return !running_.empty();
    }

private:
    struct Running {
        Delivery delivery;
        std::atomic<bool> hasEnded = false;
        std::weak_ptr<void> claim;
        std::jthread thread;
    };

    // The solver runs to its bound even when cancelled, so a held key could start it faster than it ends.
    void waitForTurn(const std::stop_token& stop) {
        const auto hasRoom = [this] {
            return std::ranges::count_if(atWork_, [](const std::stop_token& each) { return each.stop_requested(); }) <
                   2;
        };
        std::unique_lock lock(mutex_);
        turnEnded_.wait(lock, stop, hasRoom);
        atWork_.push_back(stop);
    }

    void endTurn(const std::stop_token& stop) {
        const std::scoped_lock lock(mutex_);
        std::erase(atWork_, stop);
        turnEnded_.notify_all();
    }

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any turnEnded_;
    std::vector<std::stop_token> atWork_;
    std::list<Running> running_;
};

Jobs::Jobs(std::function<void()> wake) : runner_(std::make_unique<Runner>(std::move(wake))) {}

Jobs::~Jobs() = default;

Job Jobs::launch(std::unique_ptr<Task> task, const OnFailure& failed) {
    return runner_->launch(std::move(task), failed);
}

Jobs::Delivery Jobs::takeResult() { return runner_->takeResult(); }

bool Jobs::waitForAll() { return runner_->waitForAll(); }

}  // namespace minesweeper::jobs
