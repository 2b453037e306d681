#include <gmock/gmock.h>

#include "replay/playthrough.hpp"
#include "replay/statistics.hpp"
#include "support/folders.hpp"
#include "support/reader_checks.hpp"

namespace minesweeper {
namespace {

TEST(RealFiles, KeepTheirFiguresInEveryFormatThatIsWritten) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& file : std::filesystem::directory_iterator(sharedFolder() / "replays")) {
        const std::optional<FileFormat> format = formatOf(file.path());
        if (!format) continue;
        EXPECT_EQ(faultInReading(contentsOf(file.path()), *format), "") << file.path();
    }
}

// The values are those that ms-toollib's own tests expect 40 seconds into this game, from when its
// constant for Expert was 435.001.
TEST(RealFiles, HaveTheSamePathAndStnbAsInMsToollib) {
    SKIP_WITHOUT_SHARED_DATA();
    const Document document = readDocument(sharedFolder() / "replays" / "vienna-v1-expert-01.rmv");
    Recording recording = std::get<Recording>(document);
    constexpr std::chrono::seconds seen(40);
    std::erase_if(recording.log, [&](const LogEntry& entry) { return entry.time > seen; });
    recording.log.push_back({seen, LogMarker::Tick});
    const Summary summary = Playthrough(recording).summary();
    EXPECT_NEAR(summary.path, 3034.0392068453953, 1e-6);
    EXPECT_NEAR(statisticsOf(summary, expert).stnb, 38.953642569326725 * 435 / 435.001, 1e-9);
}

}  // namespace
}  // namespace minesweeper
