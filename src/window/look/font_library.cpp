#include "window/look/font_library.hpp"

#include <fstream>

namespace minesweeper {
namespace {

bool hasGlyph(const FontFile* file, char32_t character) {
    return file != nullptr && TTF_GlyphIsProvided32(file->font.get(), character) != 0;
}

bool isPlainOutlineFont(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("\0\1\0\0"sv) || bytes.starts_with("OTTO") || bytes.starts_with("ttcf") ||
           bytes.starts_with("true");
}

}  // namespace

FontLibrary::FontLibrary() {
    if (fontFor(U'A', FontWeight::Regular) == nullptr || fontFor(U'A', FontWeight::Bold) == nullptr)
        refuse("error.no_font"_text);
}

const FontFile* FontLibrary::fontFor(char32_t character, FontWeight weight) {
    const auto [chosen, isNew] = chosen_.try_emplace({character, weight}, nullptr);
    if (!isNew) return chosen->second;
    for (const FontFile* const file : inUse_[weight]) {
        if (hasGlyph(file, character)) return chosen->second = file;
    }
    for (const std::filesystem::path& path : search_.candidatesFor(character, weight)) {
        if (const FontFile* const file = load(path); hasGlyph(file, character))
            return chosen->second = inUse_[weight].emplace_back(file);
    }
    return nullptr;
}

const FontFile* FontLibrary::load(const std::filesystem::path& path) {
    const auto [entry, isNew] = files_.try_emplace(path);
    FontFile& file = entry->second;
    std::error_code error;
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); isNew && !error) {
        file.bytes.resize(size);
        std::ifstream(path, std::ios::binary).read(file.bytes.data(), static_cast<std::streamsize>(size));
        if (isPlainOutlineFont(file.bytes)) {
            file.font.reset(TTF_OpenFontRW(SDL_RWFromConstMem(file.bytes.data(), static_cast<int>(size)), 1, 16));
        }
    }
    return file.font ? &file : nullptr;
}

}  // namespace minesweeper
