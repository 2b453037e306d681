#include "platform/input_file.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "engine/message.hpp"
#include "platform/encoding.hpp"
#include "platform/progress_line.hpp"

namespace minesweeper::platform {
namespace {

[[noreturn]] void throwUnreadable() {
    if (errno == ENOENT) throwUserError("error.no_such_file"_text);
    throwUserError("error.unreadable"_text, std::string(std::strerror(errno)));
}

FileHandle openChecked(const std::filesystem::path& path) {
    if (path == "-") return standardInput();
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) throwUserError("error.is_folder"_text);
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error) checkFileSize(size);
    FileHandle file = openFile(path, FileAccess::Read);
    if (!file) throwUnreadable();
    return file;
}

}  // namespace

void checkFileSize(std::uintmax_t bytes) {
    if (bytes > maxFileMiB << 20) throwUserError("error.file_too_large"_text, maxFileMiB);
}

InputFile::InputFile(const std::filesystem::path& path) : file_(openChecked(path)) {}

std::string InputFile::readAll() {
    const ProgressPause pause;
    std::string bytes;
    std::array<char, 16384> block;
    while (const std::size_t got = std::fread(block.data(), 1, block.size(), file_.get())) {
        count(got);
        bytes.append(block.data(), got);
    }
    if (std::ferror(file_.get()) != 0) throwUnreadable();
    return bytes;
}

std::optional<std::string> InputFile::readLine() {
    std::string line = readRawLine();
    const bool isFirst = std::exchange(atStart_, false);
    if (isFirst && isUtf16(line)) {
        decoded_ = decodeTextFile(line + readAll());
        afterCarriageReturn_ = false;
        line = readRawLine();
    }
    if (line.empty()) return std::nullopt;
    if (line.ends_with('\n') || line.ends_with('\r')) line.pop_back();
    return decodeLegacyText(line);
}

std::string InputFile::readRawLine() {
    const ProgressPause pause;
    int byte = nextByte();
    if (afterCarriageReturn_ && byte == '\n') byte = nextByte();
    std::string line;
    for (; byte != EOF; byte = nextByte()) {
        line += static_cast<char>(byte);
        if (byte == '\n' || byte == '\r') break;
    }
    if (byte == EOF && std::ferror(file_.get()) != 0) throwUnreadable();
    afterCarriageReturn_ = byte == '\r';
    return line;
}

void InputFile::count(std::size_t bytes) {
    counted_ += bytes;
    checkFileSize(counted_);
}

int InputFile::nextByte() {
    if (decodedAt_ < decoded_.size()) return static_cast<unsigned char>(decoded_[decodedAt_++]);
    const int byte = std::getc(file_.get());
    if (byte != EOF) count(1);
    return byte;
}

}  // namespace minesweeper::platform
