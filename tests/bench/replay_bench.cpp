#include <fmt/format.h>

#include "bench/report.hpp"
#include "dealing/random_deal.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "replay/formats/recording_builder.hpp"
#include "replay/playthrough.hpp"
#include "solver/clicks/zini.hpp"
#include "support/process.hpp"

using namespace minesweeper;

namespace {

/// About 100 seconds of play, with a pointer sample every 8 ms.
Recording expertGameByMouse() {
    const Layout layout = dealRandom({.difficulty = expert, .seed = Seed{1}});
    RecordingBuilder builder(layout, {});
    Game game(expert);
    game.deal(std::make_shared<const Layout>(layout));
    FileTime now{};
    Point from;
    for (const Cell cell : expert.grid) {
        if (game.isOver() || !game.position().isCovered(cell)) continue;
        const Point to = centreOf(cell, standardCellSize);
        constexpr int samples = 32;
        for (int sample = 1; sample <= samples; ++sample) {
            const Point at{from.x + (to.x - from.x) * sample / samples, from.y + (to.y - from.y) * sample / samples};
            builder.add(now += FileTime(8), MouseAction::Move, at);
        }
        const bool isMine = layout.isMine(cell);
        builder.add(now, isMine ? MouseAction::RightPress : MouseAction::LeftPress, to);
        builder.add(now, isMine ? MouseAction::RightRelease : MouseAction::LeftRelease, to);
        game.play({isMine ? MoveKind::Mark : MoveKind::Reveal, cell});
        from = to;
    }
    return builder.finish();
}

void timeInspect(std::string_view title, const std::filesystem::path& file) {
    Samples times;
    for (int run = 0; run < 101; ++run) {
        times.push_back(millisecondsOf([&] {
            if (runCli({"inspect", toText(file), "--json"}).status != 0) std::abort();
        }));
    }
    printAtMost(fmt::format("inspect, whole process, median: {}", title), percentile(times, 0.5), 5, "ms");
}

/// Each seek plays the log from its start and works out the live figures.
void timeSeeking(const Recording& recording) {
    Samples times;
    for (std::size_t step = 1; step <= 1000; ++step) {
        times.push_back(millisecondsOf([&] {
            Playthrough played(recording.facts);
            for (const LogEntry& entry : std::span(recording.log).first(recording.log.size() * step / 1000)) {
                played.apply(entry);
            }
            benchmark::DoNotOptimize(played.summary());
        }));
    }
    printAtMost("Seeking anywhere, 99th percentile", percentile(times, 0.99), 5, "ms");
}

}  // namespace

int main() {
    const Recording recording = expertGameByMouse();
    printHeading(fmt::format("An expert replay of {} entries", recording.log.size()));
    const TemporaryFolder folder;
    for (const char* const name : {"expert.evf", "expert.rawvf"}) {
        writeDocument(folder.path() / name, recording);
        timeInspect(name, folder.path() / name);
    }
    for (const char* const name : {"arbiter-expert-01.avf", "vienna-v1-expert-01.rmv", "clone-2006-expert-01.mvf"}) {
        const std::filesystem::path file = sharedFolder() / "replays" / name;
        if (std::filesystem::exists(file)) timeInspect(name, file);
    }
    timeSeeking(recording);

    const Layout largest = dealRandom({.difficulty = {{maxBoardSide, maxBoardSide}, 200'000}, .seed = Seed{1}});
    printFigure("ZiNi of 1000x1000/200000", cpuMillisecondsOf([&] { benchmark::DoNotOptimize(ziniOf(largest)); }),
                "ms");
}
