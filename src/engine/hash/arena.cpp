#include "engine/hash/arena.h"

#include <algorithm>

namespace life::hash {
namespace {

constexpr std::size_t leaf_words = sizeof(Leaf) / sizeof(Word);

template <class Node>
Node* nodes_at(void* place) {
  return static_cast<Node*>(place);
}

}  // namespace

Arena::Arena(std::size_t bytes, unsigned threads)
    : block_(divide_up(bytes, sizeof(Leaf)) * leaf_words, platform::Commit::on_first_use),
      branches_(nodes_at<Branch>(block_.words().data())),
      first_leaf_(nodes_at<Leaf>(block_.words().last(leaf_words).data())),
      allotments_(threads) {}

void Arena::set_limits(std::size_t entries, std::size_t bytes) {
  entry_limit_ = entries;
  byte_limit_ = bytes;
}

double Arena::share(Usage usage) const {
  return std::max(
      static_cast<double>(usage.entries()) / static_cast<double>(entry_limit_),
      static_cast<double>(usage.bytes() + reserved_) / static_cast<double>(byte_limit_));
}

Arena::Range Arena::allot(Usage more) {
  const std::scoped_lock lock(mutex_);
  const Usage after{usage_.branches + more.branches, usage_.leaves + more.leaves};
  if (after.entries() > entry_limit_ || after.bytes() + reserved_ > byte_limit_) throw Full{};
  const std::size_t first = more.branches > 0 ? usage_.branches : usage_.leaves;
  usage_ = after;
  return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(first + more.entries())};
}

void Arena::recall_allotments() {
  for (auto& [branches, leaves] : allotments_) {
    while (branches.next < branches.end) branch(branch_id(branches.next++)) = {};
    while (leaves.next < leaves.end) leaf(leaf_id(leaves.next++)) = {};
  }
}

void Arena::truncate(Usage kept) {
  usage_ = kept;
  const std::span<Word> all = block_.words();
  platform::release_pages(all.first(all.size() - (kept.leaves * leaf_words))
                              .subspan(divide_up(kept.branches * sizeof(Branch), sizeof(Word))));
}

}  // namespace life::hash
