#include "engine/auto/pattern_digest.h"

#include <bit>
#include <string>
#include <unordered_map>

#include "pattern/quadtree.h"

namespace life {
namespace {

using namespace quadtree;

// Equal cells always give the same shape of tree, so a branch's digest is made of its children's.
Sha256 digest_of(const NodeRef& node, std::unordered_map<const Node*, Sha256>& shared) {
  if (!node) return {};
  if (const auto known = shared.find(node.get()); known != shared.end()) return known->second;
  std::string text;
  const auto append = [&]<class Value>(const Value& value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    text.append(bytes.data(), bytes.size());
  };
  if (node->level == leaf_level) {
    const Planes& planes = planes_of(*node);
    for (std::size_t plane = 0; plane < planes.size(); ++plane) append(planes[plane]);
  } else {
    for (const NodeRef& child : children_of(node)) append(digest_of(child, shared));
  }
  const Sha256 digest = sha256(text);
  if (node.use_count() > 1) shared.emplace(node.get(), digest);
  return digest;
}

}  // namespace

Sha256 digest_of(const Pattern& pattern) {
  std::unordered_map<const Node*, Sha256> shared;
  return digest_of(Access::root(pattern), shared);
}

}  // namespace life
