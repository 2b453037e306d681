#include <memory>

#include "cli/commands.hpp"
#include "cli/mines_flag.hpp"
#include "engine/notation/puzzle_code.hpp"
#include "engine/notation/share_code.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "replay/formats/challenge.hpp"
#include "replay/formats/files.hpp"
#include "replay/formats/own_files.hpp"

namespace minesweeper::cli {
namespace {

struct ConvertFlags {
    std::filesystem::path in;
    std::filesystem::path out;
    MinesFlag mines;
    bool code = false;
    bool challenge = false;
};

/// Gives a line with the share code of each board in the file.
std::string shareCodesIn(const std::filesystem::path& in) {
    replay::DocumentReader reader(in, replay::Wanted::Mines);
    std::string lines;
    while (const std::optional<replay::Document> document = reader.next()) {
        const auto* const puzzle = std::get_if<Puzzle>(&*document);
        lines += (puzzle != nullptr ? toPuzzleCode(*puzzle) : toShareCode(replay::boardIn(*document))) + '\n';
        platform::checkFileSize(lines.size());
    }
    return lines;
}

/// Gives a line with the challenge of each game in the file.
std::string challengesIn(const std::filesystem::path& in) {
    replay::DocumentReader reader(in, replay::Wanted::Mines);
    std::string lines;
    while (const std::optional<replay::Document> document = reader.next()) {
        reader.withLastLocation([&] {
            const replay::Recording& game = replay::recordingIn(*document);
            const std::optional<std::string> code = replay::writeChallenge(game, replay::challengeNoteOf(game));
            if (!code) throwUserError("challenge.too_large"_text);
            lines += *code + '\n';
        });
    }
    return lines;
}

std::string converted(const ConvertFlags& flags) {
    const replay::FileFormat format = withErrorLocation("error.in_file"_text, platform::toText(flags.out),
                                                        [&] { return replay::formatToWrite(flags.out); });
    replay::DocumentReader reader(flags.in,
                                  format == replay::FileFormat::Mbf ? replay::Wanted::Mines : replay::Wanted::Anything);
    std::string bytes;
    while (const std::optional<replay::Document> document = flags.mines.next(reader)) {
        withErrorLocation("error.in_file"_text, platform::toText(flags.out), [&] {
            if (!bytes.empty() && format != replay::FileFormat::Notation)
                throwUserError("error.holds_only_one"_text, platform::toText(flags.in));
            if (!bytes.empty()) bytes += '\n';
            bytes += replay::toBytes(*document, format);
            platform::checkFileSize(bytes.size());
        });
    }
    return bytes;
}

/// Throws UserError if writing would replace the input, under whatever name, or the player's data.
void checkOutput(const ConvertFlags& flags) {
    if (flags.out == "-") return;
    replay::checkIsNotOwnFile(flags.out);
    std::error_code isMissing;
    if (std::filesystem::equivalent(flags.in == "-" ? "/dev/stdin" : flags.in, flags.out, isMissing))
        throwUserError("error.same_file"_text);
}

void convert(const ConvertFlags& flags) {
    const std::string flag = flags.challenge ? "--challenge" : "--code";
    const bool isText =
        replay::formatOf(flags.out).value_or(replay::FileFormat::Notation) == replay::FileFormat::Notation;
    if ((flags.code || flags.challenge) && !isText)
        throw program::UsageError(makeMessage("error.in_flag"_text, flag, "error.code_is_text"_text));
    if (flags.code && flags.challenge) throw program::UsageError("convert.code_or_challenge"_text);
    withErrorLocation("error.in_file"_text, platform::toText(flags.out), [&] { checkOutput(flags); });
    std::string bytes;
    if (flags.challenge) {
        bytes = challengesIn(flags.in);
    } else {
        bytes = flags.code ? shareCodesIn(flags.in) : converted(flags);
    }
    withErrorLocation("error.in_file"_text, platform::toText(flags.out),
                      [&] { platform::writeWholeFile(flags.out, bytes); });
}

}  // namespace

void addConvert(program::CommandParser& program) {
    const auto flags = std::make_shared<ConvertFlags>();
    program::CommandParser parser = program.command("convert", "convert.about"_text);
    parser.argument("IN", program::CommandParser::Count::One, "convert.in"_text,
                    [flags](const std::string& text) { flags->in = platform::toPath(text); });
    parser.argument("OUT", program::CommandParser::Count::One, "convert.out"_text,
                    [flags](const std::string& text) { flags->out = platform::toPath(text); });
    flags->mines.addTo(parser);
    parser.flag("--code", "convert.code"_text, flags->code);
    parser.flag("--challenge", "convert.challenge"_text, flags->challenge);
    parser.onRun([flags] { convert(*flags); });
}

}  // namespace minesweeper::cli
