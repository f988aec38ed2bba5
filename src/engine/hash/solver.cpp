// The future of a square comes from two rounds of squares of half its side: nine that overlap, and
// then four that are joined from the futures of those.
//
// Done one square at a time, that would wait on memory at every look-up. So the recursion takes a
// batch of squares at a time, and all of a batch's look-ups are in flight together. Part of a batch
// is also what one thread hands to another.
//
// A stride that is no power of two needs no second pass. At each level the first round covers one
// of its binary digits, and the second round all the lower ones.
#include "engine/hash/solver.h"

#include <algorithm>
#include <limits>

namespace life::hash {
namespace {

constexpr int base_generations = leaf_side / 2;

// Where each of a square's nine parts goes, in reading order. The corners come last, as they are
// the square's own children and need no look-up.
constexpr std::array<std::size_t, 9> place_of_part{5, 0, 6, 1, 2, 3, 7, 4, 8};
constexpr std::array<std::size_t, 4> corner_parts{0, 2, 6, 8};

}  // namespace

NodeId Solver::lead(int level, const Quad& square) {
  quads_[0] = square;
  advance(level, StepLength::part, 1);
  return ids_[0];
}

void Solver::assist() {
  while (!step_.exchange.halted())
    help_while_waiting(std::numeric_limits<int>::max(), NodeId::pending);
}

void Solver::release_claims(std::vector<NodeId>& pinned) {
  for (const NodeId id : claims_) {
    if (store_.future(id) == NodeId::pending) store_.set_future(id, NodeId::unknown);
  }
  pinned.insert(pinned.end(), keys_.begin(), keys_.end());
  keys_.clear();
  claims_.clear();
  backlogs_.clear();
}

// Advances the first `count` squares of `quads_`, and puts the ids of their centres in `ids_`. The
// last `with_ids` of the squares already have their own ids there. Their keys are left on the
// stack.
void Solver::advance(int level, StepLength length, std::size_t count, std::size_t with_ids) {
  const Stride part = step_.stride.below(level - 2);
  if (length == StepLength::none || (length == StepLength::part && part.odd == 0)) {
    take_centres(level, count);
    return;
  }
  store_.intern(std::span(quads_).first(count - with_ids), ids_.data(), thread_);
  if (length == StepLength::part) {
    for (std::size_t i = 0; i < count; ++i)
      quads_[i] = partial_step_key(ids_[i], part, step_.second_phase);
    store_.intern(std::span(quads_).first(count), ids_.data(), thread_);
  }
  const std::size_t first_key = keys_.size();
  keys_.insert(keys_.end(), ids_.data(), ids_.data() + count);
  resolve(level, length, first_key);
  for (std::size_t i = 0; i < count; ++i) ids_[i] = store_.future(keys_[first_key + i]);
}

void Solver::take_centres(int level, std::size_t count) {
  if (level == base_level) {
    step_leaves(0, count);
    return;
  }
  for (Quad& quad : std::span(quads_).first(count)) {
    for (std::size_t q = 0; q < 4; ++q) quad[q] = store_.quad(quad[q])[3 - q];
  }
  store_.intern(std::span(quads_).first(count), ids_.data(), thread_);
}

void Solver::step_leaves(int generations, std::size_t count) {
  for (std::size_t first = 0; first < count; first += batch) {
    const std::size_t size = std::min(batch, count - first);
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t q = 0; q < 4; ++q) base_squares_[i][q] = &store_.leaf(quads_[first + i][q]);
    }
    step_.leaf_stepper.step(generations, step_.second_phase, std::span(base_squares_).first(size),
                            centres_.data());
    store_.intern(std::span(centres_).first(size), &ids_[first], thread_);
  }
}

// Ensures that the keys from `first_key` on have their futures, by computing or awaiting them.
void Solver::resolve(int level, StepLength length, std::size_t first_key) {
  const std::size_t first_claim = claims_.size();
  for (const NodeId key : std::span(keys_).subspan(first_key)) {
    if (store_.claim(key)) claims_.push_back(key);
  }
  work_through(level, length, first_claim);
  for (std::size_t i = first_key; step_.threaded && i < keys_.size(); ++i) {
    while (store_.future(keys_[i]) == NodeId::pending) help_while_waiting(level, keys_[i]);
  }
  claims_.resize(first_claim);
}

void Solver::work_through(int level, StepLength length, std::size_t first_claim) {
  backlogs_.push_back({level, length, first_claim, claims_.size()});
  while (backlogs_.back().next < backlogs_.back().end) {
    if (step_.threaded) share_backlog();
    Backlog& backlog = backlogs_.back();
    const std::size_t count = std::min(batch, backlog.end - backlog.next);
    backlog.next += count;
    compute(level, length, backlog.next - count, count);
  }
  backlogs_.pop_back();
}

// Computes the futures of a batch of claimed nodes.
void Solver::compute(int level, StepLength length, std::size_t first_claim, std::size_t count) {
  poll_if_due(count);
  for (std::size_t i = 0; i < count; ++i) {
    const NodeId key = claims_[first_claim + i];
    quads_[i] = store_.quad(length == StepLength::part ? store_.quad(key)[0] : key);
  }

  if (level == base_level) {
    const Stride part = step_.stride.below(level - 2);
    step_leaves(
        length == StepLength::full ? base_generations : static_cast<int>(part.odd << part.shift),
        count);
  } else {
    const std::size_t first_key = keys_.size();
    const bool first_round_moves = length == StepLength::full || step_.stride.has(level - 3);
    cut_into_nine(count);
    advance(level - 1, first_round_moves ? StepLength::full : StepLength::none, 9 * count,
            4 * count);
    join_into_four(count);
    advance(level - 1, length, 4 * count);
    for (std::size_t i = 0; i < count; ++i) std::copy_n(&ids_[4 * i], 4, quads_[i].begin());
    store_.intern(std::span(quads_).first(count), ids_.data(), thread_);
    keys_.resize(first_key);
  }

  for (std::size_t i = 0; i < count; ++i) store_.set_future(claims_[first_claim + i], ids_[i]);
  (length == StepLength::full ? work_.full : work_.part) += count;
}

// Part p of square i goes to place_of_part[p] * count + i.
void Solver::cut_into_nine(std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    for (const NodeId child : quads_[i]) __builtin_prefetch(&store_.quad(child));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const auto place = [&](std::size_t part) { return (place_of_part[part] * count) + i; };
    const Quad children = quads_[i];
    for (std::size_t q = 0; q < 4; ++q) ids_[place(corner_parts[q])] = children[q];
    const Quad nw = store_.quad(children[0]);
    const Quad ne = store_.quad(children[1]);
    const Quad sw = store_.quad(children[2]);
    const Quad se = store_.quad(children[3]);
    quads_[place(0)] = nw;
    quads_[place(1)] = {nw[1], ne[0], nw[3], ne[2]};
    quads_[place(2)] = ne;
    quads_[place(3)] = {nw[2], nw[3], sw[0], sw[1]};
    quads_[place(4)] = {nw[3], ne[2], sw[1], se[0]};
    quads_[place(5)] = {ne[2], ne[3], se[0], se[1]};
    quads_[place(6)] = sw;
    quads_[place(7)] = {sw[1], se[0], sw[3], se[2]};
    quads_[place(8)] = se;
  }
}

void Solver::join_into_four(std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    const auto part = [&](std::size_t p) { return ids_[(place_of_part[p] * count) + i]; };
    const auto from = [&](std::size_t p) {
      return Quad{part(p), part(p + 1), part(p + 3), part(p + 4)};
    };
    quads_[(4 * i) + 0] = from(0);
    quads_[(4 * i) + 1] = from(1);
    quads_[(4 * i) + 2] = from(3);
    quads_[(4 * i) + 3] = from(4);
  }
}

// Gives a waiting thread half of the backlog of the highest level that it can take.
void Solver::share_backlog() {
  constexpr std::size_t min_at_base = 4;  // Fewer are done sooner than they are handed over.
  const int wanted = step_.exchange.wanted_level();
  if (wanted == 0) return;
  for (Backlog& backlog : backlogs_) {
    const std::size_t spare = (backlog.end - backlog.next) / 2;
    if (backlog.level > wanted || spare < (backlog.level == base_level ? min_at_base : 1)) continue;
    const auto nodes = std::span(claims_).subspan(backlog.end - spare, spare);
    if (step_.exchange.hand_over(backlog.level, backlog.length, nodes)) backlog.end -= spare;
    return;
  }
}

// Waits a while for the future of a node, if `awaited` is one, and does any work that is handed
// over meanwhile.
void Solver::help_while_waiting(int level, NodeId awaited) {
  const WorkItem* const item = step_.exchange.await(thread_, level, [&] {
    return is_square(awaited) && store_.future(awaited) != NodeId::pending;
  });
  if (item == nullptr) {
    poll_if_due(batch);
    return;
  }
  const std::size_t first_claim = claims_.size();
  claims_.insert(claims_.end(), item->nodes.data(), item->nodes.data() + item->size);
  work_through(item->level, item->length, first_claim);
  claims_.resize(first_claim);
}

void Solver::poll_if_due(std::size_t effort) {
  constexpr std::size_t effort_between_polls = 1024;
  if (step_.exchange.halted()) throw Halted{};
  effort_ += effort;
  if (thread_ != 0 || effort_ < effort_between_polls) return;
  effort_ = 0;
  step_.poll();
}

}  // namespace life::hash
