#include <memory>

#include "cli/commands.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper {
namespace {

struct ConvertFlags {
    std::filesystem::path in;
    std::filesystem::path out;
};

void convert(const ConvertFlags& flags) {
    const FileFormat format =
        located("error.in_file"_text, toText(flags.out), [&] { return formatToWrite(flags.out); });
    DocumentReader reader(flags.in, format == FileFormat::Mbf ? Wanted::Mines : Wanted::Anything);
    std::string bytes;
    while (const std::optional<Document> document = reader.next()) {
        located("error.in_file"_text, toText(flags.out), [&] {
            if (!bytes.empty() && format != FileFormat::Notation) refuse("error.holds_only_one"_text, toText(flags.in));
            if (!bytes.empty()) bytes += '\n';
            bytes += toBytes(*document, format);
            checkFileSize(bytes.size());
        });
    }
    located("error.in_file"_text, toText(flags.out), [&] { writeWholeFile(flags.out, bytes); });
}

}  // namespace

void addConvert(Usage& program) {
    const auto flags = std::make_shared<ConvertFlags>();
    Usage usage = program.command("convert", "convert.about"_text);
    usage.argument("IN", Usage::Count::One, "convert.in"_text,
                   [flags](const std::string& text) { flags->in = toPath(text); });
    usage.argument("OUT", Usage::Count::One, "convert.out"_text,
                   [flags](const std::string& text) { flags->out = toPath(text); });
    usage.onRun([flags] { convert(*flags); });
}

}  // namespace minesweeper
