#include <windows.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <type_traits>

#include "platform/system.hpp"
#include "platform/win32.hpp"
#include "window/fonts/font_search.hpp"

namespace minesweeper::window {
namespace {

struct LikedFamily {
    const wchar_t* regular;
    const wchar_t* bold;
};

/// By their files, whose names are the same in every language. Inter, DejaVu and Micro Hei are the host's, under wine.
constexpr std::array<LikedFamily, 9> likedFamilies{{{L"segoeui.ttf", L"seguisb.ttf"},
                                                    {L"Inter-Regular.otf", L"Inter-SemiBold.otf"},
                                                    {L"seguisym.ttf", L"seguisym.ttf"},
                                                    {L"DejaVuSans.ttf", L"DejaVuSans-Bold.ttf"},
                                                    {L"msyh.ttc", L"msyhbd.ttc"},
                                                    {L"msyh.ttf", L"msyhbd.ttf"},
                                                    {L"wqy-microhei.ttc", L"wqy-microhei.ttc"},
                                                    {L"simsun.ttc", L"simsun.ttc"},
                                                    {L"arial.ttf", L"arialbd.ttf"}}};

struct InstalledFont {
    std::wstring face;
    std::filesystem::path file;
};
using InstalledFonts = std::vector<InstalledFont>;

struct FontHandleCloser {
    void operator()(HKEY key) const { RegCloseKey(key); }
    void operator()(HFONT font) const { DeleteObject(font); }
    void operator()(HDC context) const { DeleteDC(context); }
};
template <typename Handle>
using FontHandle = std::unique_ptr<std::remove_pointer_t<Handle>, FontHandleCloser>;

/// The registry has a value for each font, such as "SimSun & NSimSun (TrueType)" = "simsun.ttc". Wine adds the host's.
void addRegistered(HKEY root, InstalledFonts& fonts) {
    HKEY opened = nullptr;
    if (RegOpenKeyExW(root, LR"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)", 0, KEY_READ, &opened) != 0)
        return;
    const FontHandle<HKEY> key(opened);
    const std::filesystem::path folder =
        platform::toPath(platform::environmentVariable("WINDIR").value_or("C:\\Windows")) / "Fonts";
    for (DWORD index = 0;; ++index) {
        std::array<wchar_t, 1024> name{};
        std::array<wchar_t, 1024> file{};
        auto nameLength = static_cast<DWORD>(name.size());
        DWORD fileBytes = sizeof file - sizeof(wchar_t);
        const LSTATUS status = RegEnumValueW(key.get(), index, name.data(), &nameLength, nullptr, nullptr,
                                             reinterpret_cast<BYTE*>(file.data()), &fileBytes);
        if (status == ERROR_MORE_DATA) continue;
        if (status != ERROR_SUCCESS) return;
        const std::wstring faces = name.data();
        fonts.push_back({faces.substr(0, std::min(faces.find(L" & "), faces.rfind(L" ("))), folder / file.data()});
    }
}

/// What Windows says of a font. Asking it spares us reading files of 20 MB that lack the character.
class FontProbe {
public:
    explicit FontProbe(const InstalledFont& font)
        : face_(CreateFontW(16, 0, 0, 0, FW_DONTCARE, 0, 0, 0, DEFAULT_CHARSET, 0, 0, 0, 0, font.face.c_str())) {
        SelectObject(context_.get(), face_.get());
    }

    [[nodiscard]] bool has(char32_t character) const {
        if (character > 0xFFFF) return false;
        const auto letter = static_cast<wchar_t>(character);
        WORD glyph = 0;
        return GetGlyphIndicesW(context_.get(), &letter, 1, &glyph, GGI_MARK_NONEXISTING_GLYPHS) == 1 &&
               glyph != 0xFFFF;
    }

    [[nodiscard]] bool isMonospace() const {
        TEXTMETRICW metrics{};
        // The bit means the opposite of its name.
        return GetTextMetricsW(context_.get(), &metrics) && (metrics.tmPitchAndFamily & TMPF_FIXED_PITCH) == 0;
    }

private:
    FontHandle<HFONT> face_;
    FontHandle<HDC> context_{CreateCompatibleDC(nullptr)};
};

/// In the order given, but monospace fonts last.
std::vector<FontLocation> thoseWith(char32_t character, const InstalledFonts& fonts) {
    std::vector<FontLocation> places;
    std::vector<FontLocation> monospace;
    for (const InstalledFont& font : fonts) {
        const FontProbe probe(font);
        if (!probe.has(character)) continue;
        std::vector<FontLocation>& list = probe.isMonospace() ? monospace : places;
        list.push_back({font.file});
    }
    places.insert(places.end(), monospace.begin(), monospace.end());
    return places;
}

/// A face's name starts with that of its family, as in "Yu Gothic Regular".
InstalledFonts preferredAmong(const InstalledFonts& fonts, FontWeight weight, std::span<const std::string> families) {
    InstalledFonts preferred;
    const wchar_t* const wantedStyle = weight == FontWeight::Bold ? L" Bold" : L" Regular";
    for (const std::string& family : families) {
        for (const wchar_t* const style : {wantedStyle, L"", L" Regular"}) {
            const auto font = std::ranges::find(fonts, platform::toWide(family) + style, &InstalledFont::face);
            if (font != fonts.end()) preferred.push_back(*font);
        }
    }
    return preferred;
}

InstalledFonts likedAmong(const InstalledFonts& fonts, FontWeight weight) {
    InstalledFonts liked;
    const auto add = [&](const wchar_t* name) {
        const auto font = std::ranges::find_if(
            fonts, [name](const InstalledFont& each) { return _wcsicmp(each.file.filename().c_str(), name) == 0; });
        if (font != fonts.end()) liked.push_back(*font);
        return font != fonts.end();
    };
    for (const LikedFamily& family : likedFamilies) {
        if (weight == FontWeight::Regular || !add(family.bold)) add(family.regular);
    }
    return liked;
}

}  // namespace

struct FontSearch::Catalogue {
    InstalledFonts fonts;
};

FontSearch::FontSearch() : catalogue_(std::make_unique<Catalogue>()) {
    for (const HKEY root : {HKEY_LOCAL_MACHINE, HKEY_CURRENT_USER}) addRegistered(root, catalogue_->fonts);
}

FontSearch::~FontSearch() = default;

bool FontSearch::canFetch(char32_t /*character*/) { return false; }

// The collections that come with Windows have the face that they are named for first.
std::vector<FontLocation> FontSearch::candidatesFor(char32_t character, FontWeight weight,
                                                    std::span<const std::string> preferred) const {
    InstalledFonts liked = preferredAmong(catalogue_->fonts, weight, preferred);
    for (InstalledFont& font : likedAmong(catalogue_->fonts, weight)) liked.push_back(std::move(font));
    std::vector<FontLocation> places = thoseWith(character, liked);
    if (places.empty()) places = thoseWith(character, catalogue_->fonts);
    if (!places.empty()) return places;
    // Windows answers for another font when it does not know a face by its registered name.
    for (const InstalledFont& font : liked) places.push_back({font.file});
    return places;
}

}  // namespace minesweeper::window
