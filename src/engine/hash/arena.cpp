#include "engine/hash/arena.h"

#include <array>

#include "system/poison.h"

namespace life::hash {
namespace {

constexpr std::size_t leaf_words = sizeof(Leaf) / sizeof(Word);

template <class Node>
Node* nodes_at(void* place) {
  return static_cast<Node*>(place);
}

/// The unused room may be many gigabytes, so only this much beyond each end's nodes is poisoned.
constexpr std::size_t poisoned_margin = std::size_t{64} << 10;

/// Returns the bytes at each end of the buffer that hold the nodes from `from` up to `to`, and a
/// margin.
std::array<std::span<const std::byte>, 2> bytes_between(std::span<const Word> block, Usage from,
                                                        Usage to, std::size_t margin = 0) {
  std::span<const std::byte> room = std::as_bytes(block).subspan(from.branches * sizeof(Branch));
  room = room.first(room.size() - (from.leaves * sizeof(Leaf)));
  const std::size_t low = ((to.branches - from.branches) * sizeof(Branch)) + margin;
  const std::size_t high = ((to.leaves - from.leaves) * sizeof(Leaf)) + margin;
  return {room.first(std::min(low, room.size())), room.last(std::min(high, room.size()))};
}

}  // namespace

Arena::Arena(std::size_t bytes, unsigned threads)
    : block_(divide_up(bytes, sizeof(Leaf)) * leaf_words, platform::Commit::on_first_use),
      branches_(nodes_at<Branch>(block_.words().data())),
      first_leaf_(nodes_at<Leaf>(block_.words().last(leaf_words).data())),
      allotments_(threads) {
  set_usage(usage_);
  branch(NodeId::empty) = {};
  leaf(NodeId::empty) = {};
}

Arena::~Arena() {
  for (const auto bytes : bytes_between(block_.words(), {}, peak_, poisoned_margin))
    unpoison(bytes);
}

// Under AddressSanitizer, this also keeps the places of forgotten nodes poisoned, and those just
// beyond the newest nodes.
void Arena::set_usage(Usage usage) {
  if constexpr (has_address_sanitizer) {
    const Usage both{std::max(usage.branches, usage_.branches),
                     std::max(usage.leaves, usage_.leaves)};
    peak_ = {std::max(peak_.branches, both.branches), std::max(peak_.leaves, both.leaves)};
    for (const auto bytes : bytes_between(block_.words(), usage_, both)) unpoison(bytes);
    for (const auto bytes : bytes_between(block_.words(), usage, both, poisoned_margin))
      poison(bytes);
  }
  usage_ = usage;
}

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
  if (after.entries() > entry_limit_ || after.bytes() + reserved_ > byte_limit_) throw ArenaFull{};
  const std::size_t first = more.branches > 0 ? usage_.branches : usage_.leaves;
  set_usage(after);
  return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(first + more.entries())};
}

void Arena::recall_allotments() {
  for (auto& [branches, leaves] : allotments_) {
    while (branches.next < branches.end) branch(branch_id(branches.next++)) = {};
    while (leaves.next < leaves.end) leaf(leaf_id(leaves.next++)) = {};
  }
}

void Arena::truncate(Usage kept) {
  set_usage(kept);
  const std::span<Word> all = block_.words();
  platform::release_pages(all.first(all.size() - (kept.leaves * leaf_words))
                              .subspan(divide_up(kept.branches * sizeof(Branch), sizeof(Word))));
}

}  // namespace life::hash
