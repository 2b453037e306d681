#include "store/import.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "program/deal_flags.hpp"
#include "replay/formats/files.hpp"
#include "store/writer.hpp"

namespace minesweeper {
namespace {

struct ImportFlags {
    std::vector<std::string> files;
    std::filesystem::path folder;
    bool json = false;
};

/// Nothing, after a message, if it is no replay that can be read.
std::optional<Recording> replayIn(const std::string& file, const Wording& words) {
    try {
        Document document = readDocument(toPath(file));
        if (auto* const recording = std::get_if<Recording>(&document)) return std::move(*recording);
        refuse("error.in_file"_text, file, "import.not_a_replay"_text);
    } catch (const Refusal& refusal) {
        writeTo(Stream::Errors, fmt::format("minesweeper-cli: {}\n", words(refusal.reason())));
        return std::nullopt;
    }
}

/// Gives the number of files that were refused.
int importEach(Writer& writer, const ImportFlags& flags, const Wording& words) {
    int refused = 0;
    for (const std::string& file : flags.files) {
        const std::optional<Recording> recording = replayIn(file, words);
        if (!recording) {
            ++refused;
            continue;
        }
        Imported imported;
        writer.commit([&](Database& database) { imported = importGame(database, *recording); });
        const auto id = static_cast<std::int64_t>(imported.id);
        if (flags.json) {
            printJsonLine({{"file", file}, {"id", id}, {"added", imported.isNew}});
        } else {
            print(words(imported.isNew ? "import.added"_text : "import.known"_text, file, id) + '\n');
        }
    }
    return refused;
}

void importFiles(const ImportFlags& flags, const Wording& words) {
    const int refused = inDataFolder(flags.folder, FolderUse::Writing, words, [&](const DataFolder& folder) {
        Writer writer(folder);
        return importEach(writer, flags, words);
    });
    if (refused > 0) refuse("import.some_refused"_text, refused, flags.files.size());
}

}  // namespace

void addImport(Usage& program) {
    const auto flags = std::make_shared<ImportFlags>();
    Usage usage = program.command("import", "import.about"_text);
    usage.argument("FILE", Usage::Count::Many, "import.files"_text,
                   [flags](const std::string& file) { flags->files.push_back(file); });
    addDataFolderFlag(usage, flags->folder);
    usage.flag("--json", "usage.json"_text, flags->json);
    usage.onRun([flags, words = &usage.words()] { importFiles(*flags, *words); });
}

}  // namespace minesweeper
