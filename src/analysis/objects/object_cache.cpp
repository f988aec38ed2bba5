#include "analysis/objects/object_cache.h"

#include <algorithm>
#include <bit>

#include "analysis/objects/separation.h"
#include "base/bits.h"

namespace life::objects {

std::size_t ObjectCache::CellsHash::operator()(const Cells& cells) const {
  Word hash = 0;
  for (const auto [x, y] : cells) hash = (hash * 0x1'0001'0003) + static_cast<Word>((y * 257) + x);
  return static_cast<std::size_t>(scramble(hash));
}

std::size_t ObjectCache::CellsHash::operator()(const std::vector<Word>& rows) const {
  Word hash = 0;
  for (const Word row : rows) hash = std::rotl(hash, 13) + row;
  return static_cast<std::size_t>(scramble(hash));
}

PlacedObject ObjectCache::find(const Cells& cells, std::int64_t longest_period) {
  const Offset offset = cells.front() - Cell{};
  key_ = cells;
  key_ = moved(std::move(key_), {-offset.dx, -offset.dy});
  auto known = objects_.find(key_);
  if (known == objects_.end()) {
    std::optional<Object> object = Object::of(key_, rule_, longest_period, budget_);
    if (!object) return {};
    budget_.kept += object->bytes() + (key_.size() * sizeof(Cell));
    known = objects_.emplace(key_, *std::move(object)).first;
  }
  return known->second.period() <= longest_period ? PlacedObject{&known->second, offset}
                                                  : PlacedObject{};
}

PlacedObject ObjectCache::find(const PackedGroup& group, std::int64_t longest_period) {
  if (const PlacedObject known = recall(group); known.object != nullptr)
    return known.object->period() <= longest_period ? known : PlacedObject{};
  const PlacedObject found = find(group.cells(), longest_period);
  if (found.object != nullptr) {
    constexpr std::size_t bytes_per_entry = 80;
    budget_.kept += bytes_per_entry + (group.rows.size() * sizeof(Word));
    packed_objects_.emplace(group.rows, found.object);
  }
  return found;
}

PlacedObject ObjectCache::recall(const PackedGroup& group) const {
  const auto known = packed_objects_.find(group.rows);
  return {known == packed_objects_.end() ? nullptr : known->second, group.first - Cell{}};
}

const std::vector<Part>& ObjectCache::parts(const Object& object) {
  if (const auto known = parts_.find(&object); known != parts_.end()) return known->second;
  static_assert(Object::max_cells <= max_cells_followed, "every object can be divided");
  std::vector<Part> parts;
  for (const Cells& cells :
       periodic_parts(object.phases.front(), object.period(), object.shift, rule_, budget_)
           .value_or(std::vector<Cells>{})) {
    const PlacedObject part = find(cells, object.period());  // Its period may be shorter.
    // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): a periodic part is always found
    parts.push_back({part, apgcode(*part.object)});
  }
  return parts_.emplace(&object, std::move(parts)).first->second;
}

void ObjectCache::count(std::span<const PlacedObject> objects, ObjectCounts& counts) {
  for (const PlacedObject& placed : objects) {
    for (const Part& part : parts(*placed.object)) ++counts[part.apgcode];
  }
}

void ObjectCache::trim() {
  constexpr std::uint64_t max_bytes = 6 << 20;
  if (budget_.kept <= std::min(max_bytes, budget_.memory / 2)) return;
  parts_.clear();
  packed_objects_.clear();
  objects_.clear();
  budget_.kept = 0;
}

}  // namespace life::objects
