#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "support/namespaces.hpp"

namespace minesweeper {

std::filesystem::path projectFolder();
/// One of the programs under test.
std::string programPath(std::string_view name);
/// Test data that is not ours to publish, in `shared` beside the checkout. Tests skip when it is missing.
std::filesystem::path sharedFolder();

#define SKIP_WITHOUT_SHARED_DATA() \
    if (!std::filesystem::exists(sharedFolder())) GTEST_SKIP() << "There is no test data in " << sharedFolder()

std::string contentsOf(const std::filesystem::path& file);

/// An empty folder that is removed with all in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Writes a file into it, and gives the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

}  // namespace minesweeper
