// A hash table that gives each distinct key a number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "life/error.h"

namespace life {

/// Numbers distinct keys from 1, in the order that they are first seen. It is a hash table with
/// linear probing, since at millions of keys std::unordered_map takes twice as long. The low bits
/// of `Key::hash()` must be well mixed.
template <class Key>
class Numbering {
 public:
  using Number = std::uint32_t;

  /// Returns the key's number, and whether the key is new.
  std::pair<Number, bool> insert(const Key& key) {
    Number& slot = slot_for(key);
    if (slot != 0) return {slot, false};
    if (keys_.size() == std::numeric_limits<Number>::max() - 1) {
      throw ResourceError("the pattern has too many distinct parts to number");
    }
    keys_.push_back(key);
    const auto number = static_cast<Number>(keys_.size());
    slot = number;
    if (keys_.size() > slots_.size() / 2) grow();
    return {number, true};
  }

 private:
  Number& slot_for(const Key& key) {
    for (auto at = static_cast<std::size_t>(key.hash());; ++at) {
      Number& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0 || keys_[slot - 1] == key) return slot;
    }
  }

  void grow() {
    slots_.assign(slots_.size() * 4, 0);
    for (Number number = 1; number <= keys_.size(); ++number) slot_for(keys_[number - 1]) = number;
  }

  std::vector<Key> keys_;
  // Each slot holds a key's number, or 0. The size is a power of two, and the load factor at most
  // 1/2.
  std::vector<Number> slots_ = std::vector<Number>(1024);
};

}  // namespace life
