#include "engine/hash/store.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace life::hash {
namespace {

using Slot = std::uint32_t;

constexpr double max_load_factor = 0.6;
constexpr std::size_t first_slots = std::size_t{1} << 14;
constexpr std::size_t min_budget = std::size_t{32} << 10;

Word hash_of(const Quad& quad) {
  const auto [north, south] = std::bit_cast<std::array<Word, 2>>(quad);
  const Word sum = (north * 0x9e37'79b9'7f4a'7c15) + (south * 0xc2b2'ae3d'27d4'eb4f);
  return (sum ^ (sum >> 32)) * 0xbf58'476d'1ce4'e5b9;
}

// This is the NH hash. Its products do not wait for each other, as the steps of a polynomial would.
Word hash_of(const Leaf& leaf) {
  static constexpr auto keys = [] {
    std::array<std::uint32_t, leaf_side> random{};
    for (std::size_t i = 0; i < leaf_side; ++i)
      random[i] = static_cast<std::uint32_t>(mix_in(0, i));
    return random;
  }();
  Word sum = 0;
  for (std::size_t i = 0, j = leaf_side / 2; j < leaf_side; ++i, ++j) {
    sum += Word{leaf.rows[i] + keys[i]} * (leaf.rows[j] + keys[j]);
  }
  return scramble(sum);
}

bool holds(const Arena& arena, NodeId id, const Quad& quad) {
  return !is_leaf(id) && std::memcmp(&arena.branch(id).quad, &quad, sizeof quad) == 0;
}

bool holds(const Arena& arena, NodeId id, const Leaf& leaf) {
  if (!is_leaf(id) && id != NodeId::empty) return false;
  const Leaf& known = arena.leaf(id);
  std::uint32_t difference = 0;
  for (std::size_t row = 0; row < leaf_side; ++row) difference |= known.rows[row] ^ leaf.rows[row];
  return difference == 0;
}

void prefetch(const Arena& arena, NodeId id, const Quad& /*like*/) {
  __builtin_prefetch(&arena.branch(id));
  __builtin_prefetch(&arena.branch(id).future);
}

void prefetch(const Arena& arena, NodeId id, const Leaf& /*like*/) {
  if (is_leaf(id)) prefetch(arena.leaf(id));
}

/// A view of the hash table's slots. A slot is 0, or an id plus 1. The bits that no id needs yet
/// hold a *tag* from the node's hash, which settles most mismatches without a visit to the node.
class HashTable {
 public:
  struct Probe {
    std::uint32_t place;
    Slot tag;
  };

  HashTable(void* slots, std::size_t size)
      : slots_(static_cast<Slot*>(slots)),
        size_(size),
        id_bits_(static_cast<Slot>(low_bits(static_cast<int>(std::bit_width(size - 1)) + 1))) {}

  [[nodiscard]] Probe start(Word hash) const {
    const auto place = static_cast<std::uint32_t>(((hash >> 32) * size_) >> 32);
    __builtin_prefetch(slots_ + place);
    return {place, static_cast<Slot>(hash) & ~id_bits_};
  }

  /// Moves on to the first slot that is vacant or has the same tag, and returns it.
  Slot seek(Probe& probe) const {
    for (;; pass(probe)) {
      const Slot slot = at(probe).load(std::memory_order_acquire);
      if (slot == 0 || (slot & ~id_bits_) == probe.tag) return slot;
    }
  }
  void pass(Probe& probe) const { probe.place = probe.place + 1 == size_ ? 0 : probe.place + 1; }

  [[nodiscard]] std::atomic_ref<Slot> at(Probe probe) const {
    return std::atomic_ref(slots_[probe.place]);
  }
  [[nodiscard]] NodeId id_in(Slot slot) const { return NodeId{(slot & id_bits_) - 1}; }
  static Slot slot_for(NodeId id, Probe probe) { return probe.tag | (static_cast<Slot>(id) + 1); }

 private:
  Slot* slots_;
  std::size_t size_;
  Slot id_bits_;
};

/// Fills a new table. Each node waits in a queue while its slot is fetched.
class HashTableFiller {
 public:
  HashTableFiller(HashTable table, const Poll& poll) : table_(table), poll_(poll) {}

  void add(NodeId id, Word hash) {
    auto& waiting = queue_[added_ % queue_.size()];
    if (added_ >= queue_.size()) insert(waiting.first, waiting.second);
    waiting = {id, table_.start(hash)};
    ++added_;
    if (added_ % (1U << 17) == 0) poll_();
  }

  void finish() {
    for (const auto& [id, probe] : std::span(queue_).first(std::min(added_, queue_.size()))) {
      insert(id, probe);
    }
  }

 private:
  void insert(NodeId id, HashTable::Probe probe) {
    while (table_.at(probe).load(std::memory_order_relaxed) != 0) table_.pass(probe);
    table_.at(probe).store(HashTable::slot_for(id, probe), std::memory_order_relaxed);
  }

  HashTable table_;
  const Poll& poll_;
  std::array<std::pair<NodeId, HashTable::Probe>, 32> queue_{};
  std::size_t added_ = 0;
};

}  // namespace

Store::Store(std::size_t budget, unsigned threads)
    : budget_(std::clamp(budget, min_budget, Arena::max_bytes)), arena_(budget_, threads) {
  plan_table(std::min(first_slots, balanced_slot_count()));
}

// NOLINTBEGIN(bugprone-unchecked-optional-access): callers have called ensure_table
template <class Content>
void Store::intern_all(std::span<const Content> contents, NodeId* ids, unsigned thread) {
  const HashTable table(table_->words().data(), slots_);
  std::array<HashTable::Probe, max_batch> probes;  // NOLINT(*-member-init): too slow
  for (std::size_t i = 0; i < contents.size(); ++i) probes[i] = table.start(hash_of(contents[i]));
  for (std::size_t i = 0; i < contents.size(); ++i) {
    const Slot slot = table.seek(probes[i]);
    prefetch(arena_, slot == 0 ? NodeId::empty : table.id_in(slot), contents[i]);
  }

  const auto find_or_add = [&](const Content& content, HashTable::Probe probe) {
    for (;;) {
      if (const Slot slot = table.seek(probe); slot != 0) {
        if (holds(arena_, table.id_in(slot), content)) return table.id_in(slot);
        table.pass(probe);
        continue;
      }
      const NodeId id = arena_.add(content, thread);
      if (replace(table.at(probe), Slot{0}, HashTable::slot_for(id, probe))) return id;
      arena_.take_back(id, thread);  // Another thread took the slot, perhaps for the same node.
    }
  };
  for (std::size_t i = 0; i < contents.size(); ++i) ids[i] = find_or_add(contents[i], probes[i]);
}
// NOLINTEND(bugprone-unchecked-optional-access)

void Store::intern(std::span<const Quad> quads, NodeId* ids, unsigned thread) {
  intern_all(quads, ids, thread);
}

void Store::intern(std::span<const Leaf> leaves, NodeId* ids, unsigned thread) {
  intern_all(leaves, ids, thread);
}

std::uint64_t Store::bytes_used() const { return arena_.usage().bytes() + (slots_ * sizeof(Slot)); }

std::size_t Store::capacity() const {
  return static_cast<std::size_t>(max_load_factor * static_cast<double>(slots_));
}

// Returns the size of the table that would fill at the same time as the rest of the budget.
std::size_t Store::balanced_slot_count() const {
  const Usage usage = arena_.usage();
  const double node_bytes =
      static_cast<double>(usage.bytes()) / static_cast<double>(usage.entries());
  return static_cast<std::size_t>(static_cast<double>(budget_) /
                                  (sizeof(Slot) + (max_load_factor * node_bytes)));
}

void Store::plan_table(std::size_t slots) {
  table_.reset();
  slots_ = slots;
  arena_.recall_allotments();
  arena_.set_limits(capacity(), budget_ - (slots * sizeof(Slot)));
}

bool Store::grow() {
  constexpr std::size_t few_slots = std::size_t{1} << 20;
  const std::size_t slots = std::min(slots_ * (slots_ < few_slots ? 4 : 2), balanced_slot_count());
  if (slots < slots_ + (slots_ / 8)) return false;
  plan_table(slots);
  return true;
}

double Store::collect(std::span<const Quad> roots, std::span<const NodeId> pinned,
                      const Poll& poll) {
  const std::size_t balanced_slots = balanced_slot_count();
  plan_table(slots_);  // This frees the table, to make room for the collector.
  auto [survivors, needed] = mark_survivors(arena_, roots, pinned, poll);
  const Usage kept = survivors.usage;
  compactor_.emplace(std::move(survivors));
  const double slots_in_use = static_cast<double>(kept.entries()) / max_load_factor;
  if (slots_in_use < static_cast<double>(balanced_slots) && balanced_slots < slots_) {
    plan_table(balanced_slots);
  }
  return arena_.share(needed);
}

void Store::compact(std::span<Quad> roots, const Poll& poll) {
  if (compactor_) compactor_->compact(arena_, roots, poll);
  compactor_.reset();
}

void Store::ensure_table(const Poll& poll) {
  if (table_) return;
  platform::PageBuffer fresh(divide_up(slots_ * sizeof(Slot), sizeof(Word)));
  HashTableFiller filler(HashTable(fresh.words().data(), slots_), poll);
  filler.add(NodeId::empty, hash_of(Quad{}));
  filler.add(NodeId::empty, hash_of(Leaf{}));
  const Usage usage = arena_.usage();
  for (std::uint32_t index = 1; index < usage.branches; ++index) {
    const NodeId id = branch_id(index);
    if (!holds(arena_, id, Quad{})) filler.add(id, hash_of(quad(id)));
  }
  for (std::uint32_t index = 1; index < usage.leaves; ++index) {
    const NodeId id = leaf_id(index);
    if (!holds(arena_, id, Leaf{})) filler.add(id, hash_of(leaf(id)));
  }
  filler.finish();
  table_ = std::move(fresh);
}

}  // namespace life::hash
