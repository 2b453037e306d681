#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/steps.hpp"
#include "replay/import_counts.hpp"
#include "store/folder/database_writer.hpp"
#include "store/import/import_game.hpp"

namespace minesweeper::store {

/// What an import did with one file.
struct FileImportResult {
    enum class Kind {
        Added,
        Repeated,  ///< The same game was there already.
        MadeOwn,   ///< It was there as another player's, and is the player's own now.
        Broken,
        Foreign,  ///< It lay in a folder, and is not a replay.
    };

    std::filesystem::path file;
    Kind kind = Kind::Foreign;
    replay::GameId id{};  ///< Unless it is broken or foreign.
    Message cause;        ///< If broken. It names the file.
};

/// What to import, and whose games those are.
struct ImportRequest {
    std::vector<std::filesystem::path> paths;  ///< Files, and folders to any depth.
    Owner owner = Owner::Other;
    std::string player;                          ///< For the replays that name none.
    std::optional<replay::Recording> recording;  ///< One that has been read already. It counts as a file.
};

/// Is called for each file once its batch is stored, with the counts so far.
using ImportListener = std::function<void(const FileImportResult&, const replay::ImportCounts&)>;

/// Imports replay files: reads them on all cores, and stores them in the order of their names. If it is stopped, what
/// has been stored stays.
replay::ImportCounts importFiles(const DataFolder& folder, const ImportRequest& request, const ImportListener& listener,
                                 const std::stop_token& stop = {});

/// Does the same as `importFiles`, a batch of files in each step. It keeps copies of its arguments.
[[nodiscard]] Steps<replay::ImportCounts> importFilesInSteps(const Commit& commit, const ImportRequest& request,
                                                             const ImportListener& listener,
                                                             const std::stop_token& stop);

}  // namespace minesweeper::store
