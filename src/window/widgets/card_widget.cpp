#include "window/widgets/card_widget.hpp"

#include <algorithm>

#include "window/widgets/buttons.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::window {
namespace {

// Sizes are in units.
constexpr double cardPadding = 12;
/// A narrower tile centres its words, and a narrower banner makes do with less.
constexpr double roomyTile = 190;
constexpr double roomyBanner = 480;

int pictureHeightOfTile(const Painter& painter, const view::Card& card, int width) {
    if (!card.picture) return 0;
    if (card.shape == view::Card::Shape::Small) return std::clamp(width / 2, painter.px(42), painter.px(84));
    // The pictures take the height that the rest of the page leaves.
    const int window = Painter::windowHeight();
    const int wanted = window < painter.px(450) ? painter.px(54) : std::max(painter.px(150), window - painter.px(640));
    return std::min(width - 2 * painter.px(8), wanted);
}

int widthOfAction(const Painter& painter, const view::Card& card, bool isRoomy) {
    if (card.action.text.empty()) return 0;
    return std::max(painter.px(isRoomy ? 150 : 0),
                    painter.widthOf(card.action.text, TextStyle::Strong) + painter.px(24));
}

/// How a banner shares out its width.
struct BannerLayout {
    bool isRoomy = false;
    int picture = 0;  ///< The widths include the gap to the words.
    int action = 0;
    int words = 0;
    TextStyle titleStyle = TextStyle::Large;
    TextStyle detailStyle = TextStyle::Body;
    std::string note;  ///< Under the detail. A roomy banner has it at the right instead.
};

BannerLayout bannerLayoutOf(const Painter& painter, const view::Card& card, int width) {
    BannerLayout layout{.isRoomy = width >= painter.px(roomyBanner)};
    const int gap = painter.px(layout.isRoomy ? 18 : 10);
    layout.action = widthOfAction(painter, card, layout.isRoomy);
    if (layout.action > 0) layout.action += gap;
    if (card.picture && (layout.isRoomy || layout.action == 0)) {
        const Grid grid = card.picture->grid();
        layout.picture = std::min(painter.px(130), painter.px(64) * grid.width / grid.height) + gap;
    }
    layout.words = width - 2 * painter.px(layout.isRoomy ? 18 : cardPadding) - layout.picture - layout.action;
    if (layout.isRoomy) return layout;
    layout.titleStyle = TextStyle::Strong;
    layout.detailStyle = TextStyle::Small;
    layout.note = card.note.text;
    return layout;
}

int heightOfWords(const Painter& painter, const view::Card& card, const BannerLayout& layout) {
    return painter.heightOf(card.title, layout.titleStyle, layout.words) + painter.px(4) +
           painter.heightOf(card.detail, layout.detailStyle, layout.words) +
           (layout.note.empty() ? 0 : painter.lineHeight(TextStyle::Small));
}

/// Draws one card.
class CardPainter {
public:
    CardPainter(Painter& painter, const view::Card& card, BoardThumbnails& thumbnails, CellStyle style)
        : painter_(painter), theme_(painter.theme()), card_(card), thumbnails_(thumbnails), style_(style) {}

    void drawTile(Rect rect) {
        const bool isRoomy = rect.w >= px(roomyTile);
        Rect free = inset(rect, px(isRoomy ? 16 : 3), px(isRoomy ? cardPadding : 8));
        drawPicture(inset(cutTop(free, pictureHeightOfTile(painter_, card_, rect.w)), isRoomy ? 0 : px(5), 0));
        const Rect second = cutBottom(free, px(20));
        const Rect first = cutBottom(free, px(24));
        const Colour noteColour = theme_.textColourOf(card_.note.tone);
        if (!isRoomy) {
            painter_.text(first, card_.title, painter_.styleThatFits(card_.title, first.w), theme_.text, Align::Centre);
            const bool hasNote = !card_.note.text.empty();
            painter_.text(second, hasNote ? card_.note.text : detailIn(second.w), TextStyle::Small,
                          hasNote ? noteColour : theme_.quiet, Align::Centre);
            return;
        }
        const bool isLong = painter_.widthOf(card_.title, TextStyle::Large) > first.w - px(14);
        painter_.text(first, card_.title, isLong ? TextStyle::Strong : TextStyle::Large, theme_.text);
        if (!painter_.isByTouch())
            painter_.text(first, std::string(1, card_.digit), TextStyle::Small, theme_.quiet, Align::Right);
        painter_.text(second, card_.note.text, TextStyle::Strong, noteColour, Align::Right);
        painter_.text(second, detailIn(second.w - painter_.widthOf(card_.note.text, TextStyle::Strong) - px(6)),
                      TextStyle::Small, theme_.quiet);
    }

    void drawSmall(Rect rect) {
        Rect free = inset(rect, px(4), px(9));
        drawPicture(cutTop(free, pictureHeightOfTile(painter_, card_, rect.w)));
        cutTop(free, px(5));
        const std::vector<std::string> lines = wording::wrapText(
            card_.title, free.w, [this](std::string_view part) { return painter_.widthOf(part, TextStyle::Small); });
        free = centredStrip(free, painter_.lineHeight(TextStyle::Small) * static_cast<int>(lines.size()));
        for (const std::string& line : lines)
            painter_.text(cutTop(free, painter_.lineHeight(TextStyle::Small)), line, TextStyle::Small, theme_.text,
                          Align::Centre);
        if (card_.isDone) drawTick({rect.x + rect.w - px(24), rect.y + px(3), px(20), px(20)});
        painter_.tooltipOver(rect, card_.detail);
    }

    void drawBanner(Rect rect) {
        const BannerLayout layout = bannerLayoutOf(painter_, card_, rect.w);
        Rect free = inset(rect, px(layout.isRoomy ? 18 : cardPadding), px(cardPadding));
        if (layout.picture > 0) {
            Rect picture = cutLeft(free, layout.picture);
            picture.w -= px(layout.isRoomy ? 18 : 10);
            drawPicture(picture);
            if (card_.isDone) drawTick({picture.x + picture.w - px(14), picture.y - px(6), px(20), px(20)});
        }
        if (layout.action > 0) {
            Rect place = cutRight(free, layout.action);
            drawAction(centredStrip(cutRight(place, widthOfAction(painter_, card_, layout.isRoomy)), px(44)));
        }
        const Colour noteColour = theme_.textColourOf(card_.note.tone);
        if (layout.isRoomy) painter_.text(free, card_.note.text, TextStyle::Strong, noteColour, Align::Right);
        free = centredStrip(free, heightOfWords(painter_, card_, layout));
        painter_.paragraph(cutTop(free, painter_.heightOf(card_.title, layout.titleStyle, free.w)), card_.title,
                           layout.titleStyle, theme_.text);
        cutTop(free, px(4));
        painter_.paragraph(cutTop(free, painter_.heightOf(card_.detail, layout.detailStyle, free.w)), card_.detail,
                           layout.detailStyle, card_.isDone ? theme_.textColourOf(view::Tone::Good) : theme_.quiet);
        painter_.text(free, layout.note, TextStyle::Small, noteColour);
    }

private:
    [[nodiscard]] int px(double units) const { return painter_.px(units); }

    [[nodiscard]] std::string detailIn(int width) const {
        const bool fits = painter_.widthOf(card_.detail, TextStyle::Small) <= width;
        return fits ? card_.detail : card_.detail.substr(0, card_.detail.find(" · "));
    }

    void drawPicture(Rect rect) {
        if (!card_.picture) return;
        const Grid grid = card_.picture->grid();
        const int cell = std::max(1, std::min(rect.w / grid.width, rect.h / grid.height));
        const Rect place{rect.x + (rect.w - cell * grid.width) / 2, rect.y + (rect.h - cell * grid.height) / 2,
                         cell * grid.width, cell * grid.height};
        if (!ImGui::IsRectVisible(cornerOf(place), farCornerOf(place))) return;
        ImGui::GetWindowDrawList()->AddImage(thumbnails_.textureOf({card_.picture, cell, card_.isSilhouette, style_}),
                                             cornerOf(place), farCornerOf(place));
    }

    void drawTick(Rect rect) {
        painter_.fillRounded(rect, theme_.good, rect.w / 2);
        painter_.text(rect, "✓", TextStyle::Small, theme_.onSignal, Align::Centre);
    }

    void drawAction(Rect rect) {
        const bool isMain = card_.action.tone == view::Tone::Accent;
        painter_.fillRounded(rect, isMain ? theme_.accent : theme_.covered, px(8));
        painter_.text(rect, card_.action.text, TextStyle::Strong, isMain ? theme_.onAccent : theme_.onCovered,
                      Align::Centre);
    }

    Painter& painter_;
    const Theme& theme_;
    const view::Card& card_;
    BoardThumbnails& thumbnails_;
    CellStyle style_;
};

}  // namespace

int minWidthOfCard(const Painter& painter, const view::Card& card) {
    if (card.shape == view::Card::Shape::Banner) return painter.px(260);
    if (card.shape == view::Card::Shape::Small) return painter.px(98);
    return std::max(painter.px(150), painter.widthOf(card.title, TextStyle::Strong) + painter.px(46));
}

int heightOfCard(const Painter& painter, const view::Card& card, int width) {
    if (card.shape == view::Card::Shape::Banner) {
        const BannerLayout layout = bannerLayoutOf(painter, card, width);
        return std::max(painter.px(layout.picture > 0 || layout.isRoomy ? 64 : 44),
                        heightOfWords(painter, card, layout)) +
               2 * painter.px(cardPadding);
    }
    const int picture = pictureHeightOfTile(painter, card, width);
    if (card.shape == view::Card::Shape::Small)
        return picture + painter.px(23) + painter.heightOf(card.title, TextStyle::Small, width - 2 * painter.px(4));
    return picture + painter.px(width >= painter.px(roomyTile) ? 74 : 62);
}

WidgetResult drawCard(Painter& painter, const WidgetContext& context, const view::Card& card,
                      BoardThumbnails& thumbnails, CellStyle style) {
    const bool isClicked = drawButtonIn(painter, context.rect, "", buttonStyleOf(painter.theme(), view::Tone::Plain));
    CardPainter face(painter, card, thumbnails, style);
    switch (card.shape) {
        case view::Card::Shape::Tile: face.drawTile(context.rect); break;
        case view::Card::Shape::Small: face.drawSmall(context.rect); break;
        case view::Card::Shape::Banner: face.drawBanner(context.rect); break;
    }
    if (context.focus) painter.focusRing(context.rect);
    return isClicked ? WidgetResult(view::Choose{}) : std::nullopt;
}

}  // namespace minesweeper::window
