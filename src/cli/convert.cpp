#include <memory>

#include "cli/commands.hpp"
#include "cli/mines_flag.hpp"
#include "engine/notation/share_code.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "replay/formats/own_files.hpp"

namespace minesweeper::cli {
namespace {

struct ConvertFlags {
    std::filesystem::path in;
    std::filesystem::path out;
    MinesFlag mines;
    bool code = false;
};

/// Gives a line with the share code of each board in the file.
std::string shareCodesIn(const std::filesystem::path& in) {
    replay::DocumentReader reader(in, replay::Wanted::Mines);
    std::string lines;
    while (const std::optional<replay::Document> document = reader.next()) {
        lines += toShareCode(replay::boardIn(*document)) + '\n';
        platform::checkFileSize(lines.size());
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
    if (flags.code &&
        replay::formatOf(flags.out).value_or(replay::FileFormat::Notation) != replay::FileFormat::Notation) {
        throw program::UsageError(makeMessage("error.in_flag"_text, std::string("--code"), "error.code_is_text"_text));
    }
    withErrorLocation("error.in_file"_text, platform::toText(flags.out), [&] { checkOutput(flags); });
    const std::string bytes = flags.code ? shareCodesIn(flags.in) : converted(flags);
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
    parser.onRun([flags] { convert(*flags); });
}

}  // namespace minesweeper::cli
