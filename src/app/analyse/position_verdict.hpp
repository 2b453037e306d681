#pragma once

#include <optional>
#include <vector>

#include "engine/position.hpp"
#include "jobs/jobs.hpp"
#include "view/instant.hpp"
#include "view/tone.hpp"
#include "wording/highlight.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper::app {

/// What a position comes to: its safe cells, or else its best guess, or else why it cannot be.
struct PositionVerdict {
    Message sentence;
    view::Tone tone = view::Tone::Plain;
    std::vector<wording::Highlight> marks;
    std::optional<CellMap<double>> odds;  ///< None if the position is impossible.
};

/// Solves `position` and words the result. It is slow, so call it on a worker.
[[nodiscard]] PositionVerdict verdictOn(const Position& position, wording::MarkStyle style);

/// Keeps the verdict on a changing position current, on a worker. One solve runs at a time, however fast it changes.
class LiveVerdict {
public:
    /// `position` must outlive this.
    LiveVerdict(jobs::Jobs& jobs, const Position& position, wording::MarkStyle style);
    LiveVerdict(const LiveVerdict&) = delete;
    LiveVerdict& operator=(const LiveVerdict&) = delete;

    /// Solves again after the position has changed.
    void refresh(view::Instant now);

    /// The verdict on the position as it is, or null while it is being worked out.
    [[nodiscard]] const PositionVerdict* current() const { return job_ || !last_ ? nullptr : &*last_; }
    /// An outdated verdict stands in for a moment, so that typing does not make the board flicker.
    [[nodiscard]] const PositionVerdict* shownAt(view::Instant now) const;
    [[nodiscard]] std::optional<view::Instant> nextWake(view::Instant now) const;

private:
    void solve();
    void receive(PositionVerdict solved);

    jobs::Jobs* jobs_;
    const Position* position_;
    wording::MarkStyle style_;
    jobs::Job job_;
    bool hasChangedSinceStart_ = false;
    std::optional<PositionVerdict> last_;
    Grid lastGrid_;
    view::Instant standsUntil_;
};

}  // namespace minesweeper::app
