#include "window/board/atlas.hpp"

namespace minesweeper {
namespace {

constexpr int slotsAcross = 12;

}  // namespace

Atlas::Atlas(SDL_Renderer* renderer, FontLibrary& fonts, int cellSize, CellStyle style)
    : renderer_(renderer),
      cellSize_(cellSize),
      style_(style),
      canvas_(fonts, cellSize),
      texture_(own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                     slotsAcross * cellSize, slotsAcross * cellSize))) {}

void Atlas::draw(const Picture& picture, SDL_Point corner, double opacity) {
    const Box target{corner.x, corner.y, cellSize_, cellSize_};
    const bool isOpaque = std::holds_alternative<Face>(picture) || std::holds_alternative<OddsFace>(picture) ||
                          std::holds_alternative<DimNumber>(picture);
    SDL_SetTextureAlphaMod(texture_.get(), static_cast<Uint8>(255 * opacity));
    SDL_SetTextureBlendMode(texture_.get(), isOpaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_RenderCopy(renderer_, texture_.get(), &slotOf(picture), &target);
}

SDL_FRect Atlas::partWith(const Picture& picture) {
    const Box& slot = slotOf(picture);
    const auto share = [this](int pixels) {
        return static_cast<float>(pixels) / static_cast<float>(slotsAcross * cellSize_);
    };
    return {share(slot.x), share(slot.y), share(slot.w), share(slot.h)};
}

const Box& Atlas::slotOf(const Picture& picture) {
    if (const auto found = slots_.find(picture); found != slots_.end()) return found->second;
    if (slots_.size() == slotsAcross * slotsAcross) slots_.clear();  // SDL draws what is queued before it overwrites.
    const auto index = static_cast<int>(slots_.size());
    const Box slot{index % slotsAcross * cellSize_, index / slotsAcross * cellSize_, cellSize_, cellSize_};
    paint(canvas_, picture, style_);
    SDL_UpdateTexture(texture_.get(), &slot, canvas_.surface().pixels, canvas_.surface().pitch);
    return slots_[picture] = slot;
}

}  // namespace minesweeper
