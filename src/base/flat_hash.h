// Hash tables with open addressing, for memoising a walk over a large tree. They are several times
// as fast as the standard ones, but an insertion moves their entries.
#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <functional>

#include "base/bits.h"

namespace life {

/// The tables use only the lowest bits of a hash, and std::hash leaves a pointer or a number as it
/// is.
template <class Key>
struct ScrambledHash {
  std::size_t operator()(Key key) const {
    return static_cast<std::size_t>(scramble(std::hash<Key>{}(key)));
  }
};

template <class Key, class Value>
using FlatMap = tsl::robin_map<Key, Value, ScrambledHash<Key>>;
template <class Key>
using FlatSet = tsl::robin_set<Key, ScrambledHash<Key>>;

}  // namespace life
