#include "platform/input_file.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include "engine/message.hpp"
#include "platform/encoding.hpp"

namespace minesweeper {
namespace {

[[noreturn]] void refuseUnreadable() {
    if (errno == ENOENT) refuse("error.no_such_file"_text);
    refuse("error.unreadable"_text, std::string(std::strerror(errno)));
}

FileHandle openChecked(const std::filesystem::path& path) {
    if (path == "-") return standardInput();
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) refuse("error.is_folder"_text);
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error) checkFileSize(size);
    FileHandle file = openFile(path, FileAccess::Read);
    if (!file) refuseUnreadable();
    return file;
}

}  // namespace

void checkFileSize(std::uintmax_t bytes) {
    if (bytes > largestFileMiB << 20) refuse("error.file_too_large"_text, largestFileMiB);
}

InputFile::InputFile(const std::filesystem::path& path) : file_(openChecked(path)) {}

std::string InputFile::readAll() {
    std::string bytes;
    std::array<char, 16384> block;
    while (const std::size_t got = std::fread(block.data(), 1, block.size(), file_.get())) {
        count(got);
        bytes.append(block.data(), got);
    }
    if (std::ferror(file_.get()) != 0) refuseUnreadable();
    return bytes;
}

std::optional<std::string> InputFile::readLine() {
    std::string line;
    int byte = nextByte();
    if (afterCarriageReturn_ && byte == '\n') byte = nextByte();
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = nextByte()) line += static_cast<char>(byte);
    afterCarriageReturn_ = byte == '\r';

    if (std::exchange(atStart_, false)) {
        const std::string lineBreak(byte == EOF ? 0 : 1, static_cast<char>(byte));
        if (isUtf16(line.substr(0, 2) + lineBreak)) {
            decoded_ = decodeTextFile(line + lineBreak + readAll());
            afterCarriageReturn_ = false;
            return readLine();
        }
    }
    if (byte == EOF && std::ferror(file_.get()) != 0) refuseUnreadable();
    if (byte == EOF && line.empty()) return std::nullopt;
    return decodeLegacyText(line);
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

}  // namespace minesweeper
