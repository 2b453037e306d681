#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "platform/progress_line.hpp"
#include "program/deal_flags.hpp"
#include "store/import/import_files.hpp"
#include "wording/import_text.hpp"

namespace minesweeper::cli {
namespace {

struct ImportFlags {
    store::ImportRequest request;
    std::filesystem::path folder;
    bool mine = false;
    bool json = false;
};

void printOutcome(const store::FileImportResult& outcome, const ImportFlags& flags, const wording::Wording& words) {
    if (outcome.kind == store::FileImportResult::Kind::Foreign) return;
    if (outcome.kind == store::FileImportResult::Kind::Broken) {
        platform::writeTo(platform::Stream::Errors, fmt::format("minesweeper-cli: {}\n", words(outcome.cause)));
        return;
    }
    const auto id = static_cast<std::int64_t>(outcome.id);
    const bool isNew = outcome.kind == store::FileImportResult::Kind::Added;
    if (flags.json) {
        printJsonLine({{"file", platform::toText(outcome.file)}, {"id", id}, {"added", isNew}});
    } else {
        print(words(isNew ? "import.added"_text : "import.known"_text, platform::toText(outcome.file), id) + '\n');
    }
}

void printCounts(const replay::ImportCounts& counts, const ImportFlags& flags, const wording::Wording& words) {
    if (flags.json) {
        printJsonLine({{"imported", counts.added},
                       {"repeated", counts.repeated},
                       {"broken", counts.broken},
                       {"foreign", counts.foreign}});
    } else {
        print(words(wording::importSummary(counts)) + '\n');
    }
}

void importPaths(ImportFlags flags, const wording::Wording& words) {
    if (flags.mine) flags.request.owner = store::Owner::Player;
    const auto listen = [&](const store::FileImportResult& outcome, const replay::ImportCounts& counts) {
        printOutcome(outcome, flags, words);
        platform::reportProgress(1.0 * counts.done() / counts.files, fmt::format("{}/{}", counts.done(), counts.files));
    };
    const replay::ImportCounts counts = withDataFolder(
        flags.folder, FolderUse::Writing, words,
        [&](const store::DataFolder& folder) { return store::importFiles(folder, flags.request, listen); });

    // Scripts that name files count on one line for each.
    const auto isFolder = [](const std::filesystem::path& path) {
        std::error_code error;
        return std::filesystem::is_directory(path, error);
    };
    if (std::ranges::any_of(flags.request.paths, isFolder)) printCounts(counts, flags, words);
    if (counts.broken > 0) throwUserError("import.some_refused"_text, counts.broken, counts.files - counts.foreign);
}

}  // namespace

void addImport(program::CommandParser& program) {
    const auto flags = std::make_shared<ImportFlags>();
    program::CommandParser parser = program.command("import", "import.about"_text);
    parser.argument("PATH", program::CommandParser::Count::Many, "import.files"_text,
                    [flags](const std::string& path) { flags->request.paths.push_back(platform::toPath(path)); });
    parser.flag("--mine", "import.mine"_text, flags->mine);
    program::addDataFolderFlag(parser, flags->folder);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { importPaths(*flags, *words); });
}

}  // namespace minesweeper::cli
