#include "coach/review/review.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "coach/review/reveal_patterns.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "wording/lists.hpp"
#include "wording/numbers.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper::cli {
namespace {

struct ReviewFlags {
    std::filesystem::path file;
    bool json = false;
};

Json reviewAsJson(const replay::Recording& recording, const coach::Review& review) {
    const std::vector<std::optional<coach::Pattern>> patterns = coach::patternsOfReveals(recording, review);
    Json reveals = Json::array();
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        const coach::Reveal& reveal = review.reveals[index];
        const std::optional<coach::Pattern> pattern = patterns[index];
        reveals.push_back({{"cell", reveal.cell},
                           {"time_ms", reveal.time.count()},
                           {"odds", reveal.odds},
                           {"verdict", named(coach::verdictNames, reveal.verdict).name},
                           {"hit_mine", reveal.hitMine},
                           {"unavoidable", reveal.isUnavoidable},
                           {"safest", reveal.safest},
                           {"mistake", reveal.isMistake()},
                           {"pattern", pattern ? Json(named(coach::patternNames, *pattern).name) : Json()}});
        if (reveal.better) reveals.back()["better"] = {{"cell", reveal.better->cell}, {"odds", reveal.better->odds}};
    }
    return {{"reveals", std::move(reveals)}};
}

/// How often each verdict was given, and then each reveal that was not plainly safe.
std::string reviewAsText(const coach::Review& review, const wording::Wording& words) {
    const auto mistakes = std::ranges::count_if(review.reveals, &coach::Reveal::isMistake);
    std::string report = words("review.totals"_text, review.reveals.size(), mistakes) + '\n';
    for (const Named<coach::Verdict>& verdict : coach::verdictNames) {
        const auto count = std::ranges::count(review.reveals, verdict.value, &coach::Reveal::verdict);
        if (count > 0) report += fmt::format("{:>7}  {}\n", count, words(verdict.label));
    }
    for (const coach::Reveal& reveal : review.reveals) {
        const bool isPlain = reveal.verdict == coach::Verdict::First || reveal.verdict == coach::Verdict::Safe;
        if (isPlain && !reveal.hitMine) continue;
        Message sentence = wording::verdictSentence(reveal, wording::MarkStyle::Coordinates);
        if (reveal.hitMine) sentence = wording::followedBy(sentence, "review.hit_mine"_text);
        const Message seconds = wording::decimalText(replay::inSeconds(reveal.time), 3);
        report += words("review.reveal"_text, seconds, wording::coordinatesOf(reveal.cell), sentence) + '\n';
    }
    return report;
}

void reviewFile(const ReviewFlags& flags, const wording::Wording& words) {
    replay::DocumentReader reader(flags.file);
    for (bool isFirst = true; const std::optional<replay::Document> document = reader.next(); isFirst = false) {
        const auto* const recording = std::get_if<replay::Recording>(&*document);
        if (recording == nullptr) {
            const bool isBoard = std::holds_alternative<Board>(*document) || std::holds_alternative<Puzzle>(*document);
            throwUserError("error.in_file"_text, platform::toText(flags.file),
                           isBoard ? "review.board_not_replay"_text : "review.position_not_replay"_text);
        }
        replay::checkHasMoves(recording->facts);
        const coach::Review review = coach::reviewOf(*recording);
        if (flags.json) {
            printJsonLine(reviewAsJson(*recording, review));
        } else {
            print((isFirst ? "" : "\n") + reviewAsText(review, words));
        }
    }
}

}  // namespace

void addReview(program::CommandParser& program) {
    const auto flags = std::make_shared<ReviewFlags>();
    program::CommandParser parser = program.command("review", "review.about"_text);
    parser.argument("FILE", program::CommandParser::Count::One, "review.file"_text,
                    [flags](const std::string& text) { flags->file = platform::toPath(text); });
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { reviewFile(*flags, *words); });
}

}  // namespace minesweeper::cli
