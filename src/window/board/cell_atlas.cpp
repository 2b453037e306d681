#include "window/board/cell_atlas.hpp"

namespace minesweeper::window {
namespace {

constexpr int slotsAcross = 12;

}  // namespace

CellAtlas::CellAtlas(SDL_Renderer* renderer, FontLibrary& fonts, int cellSize, CellStyle style)
    : renderer_(renderer),
      cellSize_(cellSize),
      style_(style),
      canvas_(fonts, cellSize),
      texture_(own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                     slotsAcross * cellSize, slotsAcross * cellSize))) {}

void CellAtlas::draw(const CellImage& image, SDL_Point corner, double opacity) {
    const Rect target{corner.x, corner.y, cellSize_, cellSize_};
    const bool isOpaque = std::holds_alternative<view::Face>(image) || std::holds_alternative<OddsFace>(image) ||
                          std::holds_alternative<DimNumber>(image);
    SDL_SetTextureAlphaMod(texture_.get(), static_cast<Uint8>(255 * opacity));
    SDL_SetTextureBlendMode(texture_.get(), isOpaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_RenderCopy(renderer_, texture_.get(), &slotOf(image), &target);
}

SDL_FRect CellAtlas::uvRectOf(const CellImage& image) {
    const Rect& slot = slotOf(image);
    const auto share = [this](int pixels) {
        return static_cast<float>(pixels) / static_cast<float>(slotsAcross * cellSize_);
    };
    return {share(slot.x), share(slot.y), share(slot.w), share(slot.h)};
}

const Rect& CellAtlas::slotOf(const CellImage& image) {
    if (const auto found = slots_.find(image); found != slots_.end()) return found->second;
    if (slots_.size() == slotsAcross * slotsAcross) slots_.clear();  // SDL draws what is queued before it overwrites.
    const auto index = static_cast<int>(slots_.size());
    const Rect slot{index % slotsAcross * cellSize_, index / slotsAcross * cellSize_, cellSize_, cellSize_};
    paint(canvas_, image, style_);
    SDL_UpdateTexture(texture_.get(), &slot, canvas_.surface().pixels, canvas_.surface().pitch);
    return slots_[image] = slot;
}

}  // namespace minesweeper::window
