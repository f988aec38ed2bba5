#include "analysis/objects/catalogue.h"

#include <utility>

#include "core/bits.h"

namespace life::objects {

std::size_t Catalogue::CellsHash::operator()(const Cells& cells) const {
  Word hash = 0;
  for (const auto [x, y] : cells) hash = (hash * 0x1'0001'0003) + static_cast<Word>((y * 257) + x);
  return scramble(hash);
}

Placed Catalogue::find(const Cells& cells, std::int64_t longest_period) {
  const Offset offset = cells.front() - Cell{};
  key_ = cells;
  key_ = moved(std::move(key_), {-offset.dx, -offset.dy});
  auto known = objects_.find(key_);
  if (known == objects_.end()) {
    std::optional<Object> object = Object::of(key_, rule_, longest_period);
    if (!object) return {};
    for (const Cells& phase : object->phases) cells_kept_ += phase.size();
    known = objects_.emplace(key_, *std::move(object)).first;
  }
  return known->second.period() <= longest_period ? Placed{&known->second, offset} : Placed{};
}

const std::vector<std::string>& Catalogue::apgcodes(const Object& object) {
  const auto [entry, is_new] = apgcodes_.try_emplace(&object);
  std::vector<std::string>& codes = entry->second;
  if (is_new) {
    // A part may have a shorter period than the whole.
    for (const Cells& part : separate(object, rule_))
      codes.push_back(apgcode(*find(part, object.period()).object));
  }
  return codes;
}

void Catalogue::trim() {
  constexpr std::size_t most_cells = 1 << 17;
  if (cells_kept_ <= most_cells) return;
  apgcodes_.clear();
  objects_.clear();
  cells_kept_ = 0;
}

}  // namespace life::objects
