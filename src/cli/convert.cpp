#include <memory>

#include "cli/commands.hpp"
#include "engine/notation/share_code.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::cli {
namespace {

struct ConvertFlags {
    std::filesystem::path in;
    std::filesystem::path out;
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
    while (const std::optional<replay::Document> document = reader.next()) {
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

void convert(const ConvertFlags& flags) {
    if (flags.code &&
        replay::formatOf(flags.out).value_or(replay::FileFormat::Notation) != replay::FileFormat::Notation) {
        throw program::UsageError(makeMessage("error.in_flag"_text, std::string("--code"), "error.code_is_text"_text));
    }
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
    parser.flag("--code", "convert.code"_text, flags->code);
    parser.onRun([flags] { convert(*flags); });
}

}  // namespace minesweeper::cli
