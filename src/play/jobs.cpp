#include "play/jobs.hpp"

#include <algorithm>
#include <new>

namespace minesweeper {

namespace {

Jobs::Delivery failureOf(const Message& cause, const Jobs::OnFailure& failed) {
    return [cause, failed] {
        if (!failed) throw Refusal(cause);
        failed(cause);
    };
}

}  // namespace

Job Jobs::launch(std::function<Delivery(const std::stop_token&)> work, OnFailure failed) {
    Running& running = running_.emplace_back();
    running.thread =
        std::jthread([&running, this, work = std::move(work), failed = std::move(failed)](const std::stop_token& stop) {
            try {
                if (waitForTurn(stop)) running.delivery = work(stop);
            } catch (const Refusal& refusal) {
                running.delivery = failureOf(refusal.reason(), failed);
            } catch (const std::bad_alloc&) {
                running.delivery = failureOf("notice.out_of_memory"_text, failed);
            }
            endTurn(stop);
            running.hasEnded = true;
            wake_();
        });
    const auto cancel = [stop = running.thread.get_stop_source()](void*) mutable { stop.request_stop(); };
    Job claim(&running, cancel);
    running.claim = claim;
    return claim;
}

// The solver runs to its bound even when cancelled, so a held key could start it faster than it ends.
bool Jobs::waitForTurn(const std::stop_token& stop) {
    const auto hasRoom = [this] {
        return std::ranges::count_if(atWork_, [](const std::stop_token& each) { return each.stop_requested(); }) < 2;
    };
    std::unique_lock lock(mutex_);
    turnEnded_.wait(lock, stop, hasRoom);
    atWork_.push_back(stop);
    return !stop.stop_requested();
}

void Jobs::endTurn(const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    std::erase(atWork_, stop);
    turnEnded_.notify_all();
}

Jobs::Delivery Jobs::takeResult() {
    while (true) {
        const auto ended = std::ranges::find_if(running_, [](const Running& each) { return each.hasEnded.load(); });
        if (ended == running_.end()) return nullptr;
        Delivery delivery = ended->claim.expired() ? nullptr : std::move(ended->delivery);
        running_.erase(ended);
        if (delivery) return delivery;
    }
}

bool Jobs::waitForAll() {
    for (Running& running : running_) {
        if (running.thread.joinable()) running.thread.join();
    }
    return !running_.empty();
}

}  // namespace minesweeper
