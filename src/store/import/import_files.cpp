#include "store/import/import_files.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <iterator>
#include <thread>

#include "platform/shown_name.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::store {
namespace {

struct FoundFile {
    std::filesystem::path path;
    bool wasNamed = false;                         ///< The request names it; it was not merely found in a folder.
    const replay::Recording* recording = nullptr;  ///< In place of a path.
};

/// A link to a folder is not followed, since it may lead in a circle. A folder that cannot be listed is added as if it
/// were a named file, so that reading it says why.
void addFilesIn(const std::filesystem::path& top, std::vector<FoundFile>& files, const std::stop_token& stop) {
    const std::ptrdiff_t before = std::ssize(files);
    for (std::vector<std::filesystem::path> folders{top}; !folders.empty() && !stop.stop_requested();) {
        const std::filesystem::path folder = std::move(folders.back());
        folders.pop_back();
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            std::error_code countsAsFile;
            if (entry->is_directory(countsAsFile) && !entry->is_symlink(countsAsFile)) {
                folders.push_back(entry->path());
            } else {
                files.push_back({entry->path()});
            }
        }
        if (error) files.push_back({folder, true});
    }
    std::ranges::sort(files.begin() + before, files.end(), {}, &FoundFile::path);
}

std::vector<FoundFile> filesAt(std::span<const std::filesystem::path> paths, const std::stop_token& stop) {
    std::vector<FoundFile> files;
    for (const std::filesystem::path& path : paths) {
        std::error_code showsOnReading;
        if (std::filesystem::is_directory(path, showsOnReading)) {
            addFilesIn(path, files, stop);
        } else {
            files.push_back({path, true});
        }
    }
    return files;
}

struct ReadFile {
    FileImportResult outcome;
    std::optional<PreparedImport> game;
};

/// Gives one entry for each game in the file, or a single one that says why there is none.
std::vector<ReadFile> readToImport(const FoundFile& file, const ImportRequest& request, const std::stop_token& stop) {
    ReadFile passedOver{{.file = file.path}};
    std::error_code countsAsForeign;
    if (!file.wasNamed &&
        !(replay::isReadable(file.path) && std::filesystem::is_regular_file(file.path, countsAsForeign)))
        return {passedOver};
    try {
        const auto prepared = [&](replay::Recording recording) {
            if (recording.facts.player.empty()) recording.facts.player = request.player;
            return ReadFile{{.file = file.path}, prepareImport(std::move(recording), request.owner, stop)};
        };
        if (file.recording != nullptr) return {prepared(*file.recording)};
        std::vector<ReadFile> games;
        replay::DocumentReader reader(file.path);
        while (std::optional<replay::Document> document = reader.next()) {
            if (auto* const recording = std::get_if<replay::Recording>(&*document))
                games.push_back(prepared(std::move(*recording)));
        }
        if (!games.empty()) return games;
        if (file.wasNamed)
            throwUserError("error.in_file"_text, platform::shownNameOf(file.path), "import.not_a_replay"_text);
    } catch (const UserError& error) {
        // Any note is a text file, so one that cannot be read is taken for a note.
        if (!file.wasNamed && replay::formatOf(file.path) == replay::FileFormat::Notation) return {passedOver};
        passedOver.outcome.kind = FileImportResult::Kind::Broken;
        passedOver.outcome.cause = error.reason();
    }
    return {passedOver};
}

std::vector<ReadFile> readOnAllCores(std::span<const FoundFile> files, const ImportRequest& request,
                                     const std::stop_token& stop) {
    std::vector<std::vector<ReadFile>> read(files.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < files.size() && !stop.stop_requested(); index = next++)
            read[index] = readToImport(files[index], request, stop);
    };
    std::vector<std::future<void>> others;
    for (std::size_t core = 1; core < std::min<std::size_t>(std::thread::hardware_concurrency(), files.size()); ++core)
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();
    std::vector<ReadFile> all;
    for (std::vector<ReadFile>& ofOneFile : read) std::ranges::move(ofOneFile, std::back_inserter(all));
    return all;
}

/// Enough files to make a transaction worth its cost, and few enough to hold in memory.
std::size_t batchSizeOf(std::span<const FoundFile> files) {
    const std::size_t mostFiles =
        platform::canStartThreads() ? 32 : 1;  // Without threads, a batch holds up the next frame.
    constexpr std::uintmax_t enoughBytes = 8'000'000;
    std::size_t count = 0;
    for (std::uintmax_t bytes = 0; count < std::min(files.size(), mostFiles) && bytes < enoughBytes; ++count) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(files[count].path, error);
        if (!error) bytes += size;
    }
    return count;
}

void storeAll(Database& database, std::span<ReadFile> batch) {
    for (ReadFile& file : batch) {
        if (!file.game) continue;
        const ImportedGame imported = importGame(database, *file.game);
        file.outcome.id = imported.id;
        file.outcome.kind = imported.isNew ? FileImportResult::Kind::Added : FileImportResult::Kind::Repeated;
        if (imported.isMadeOwn) file.outcome.kind = FileImportResult::Kind::MadeOwn;
    }
}

void countIn(replay::ImportCounts& counts, FileImportResult::Kind kind) {
    switch (kind) {
        case FileImportResult::Kind::Added: ++counts.added; break;
        case FileImportResult::Kind::MadeOwn: ++counts.madeOwn; [[fallthrough]];
        case FileImportResult::Kind::Repeated: ++counts.repeated; break;
        case FileImportResult::Kind::Broken: ++counts.broken; break;
        case FileImportResult::Kind::Foreign: ++counts.foreign; break;
    }
}

Steps<replay::ImportCounts> importBatches(Commit commit, ImportRequest request, ImportListener listener,
                                          std::stop_token stop) {
    std::vector<FoundFile> files = filesAt(request.paths, stop);
    if (request.recording) files.push_back({.wasNamed = true, .recording = &*request.recording});
    replay::ImportCounts counts{.files = static_cast<int>(files.size())};
    for (std::span<const FoundFile> rest = files; !rest.empty();) {
        const std::size_t fileCount = batchSizeOf(rest);
        const auto shared =
            std::make_shared<std::vector<ReadFile>>(readOnAllCores(rest.first(fileCount), request, stop));
        const std::vector<ReadFile>& batch = *shared;
        if (stop.stop_requested()) break;
        counts.files += static_cast<int>(batch.size() - fileCount);  // Each game of a set counts as a file.
        if (std::ranges::any_of(batch, [](const ReadFile& file) { return file.game.has_value(); }))
            commit([shared](Database& database) { storeAll(database, *shared); });
        for (const ReadFile& file : batch) {
            countIn(counts, file.outcome.kind);
            listener(file.outcome, counts);
        }
        rest = rest.subspan(fileCount);
        co_yield EndOfStep{};
    }
    co_return counts;
}

}  // namespace

// The coroutine is file-local because its frame holds file-local types, which GCC warns of otherwise.
Steps<replay::ImportCounts> importFilesInSteps(const Commit& commit, const ImportRequest& request,
                                               const ImportListener& listener, const std::stop_token& stop) {
    return importBatches(commit, request, listener, stop);
}

replay::ImportCounts importFiles(const DataFolder& folder, const ImportRequest& request, const ImportListener& listener,
                                 const std::stop_token& stop) {
    return importFilesInSteps(commitTo(folder), request, listener, stop).finish();
}

}  // namespace minesweeper::store
