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

Solver::Solver(const StepContext& step, unsigned thread)
    : step_(step), store_(step.store), thread_(thread), batches_(step.streams != nullptr ? 2 : 1) {
  if (step.streams != nullptr)
    layers_.emplace(store_, *step.streams, thread, [this] { poll_if_due(1); });
}

void Solver::lead(int level, std::span<Quad> layers) {
  for (std::size_t layer = 0; layer < layers.size(); ++layer)
    batches_[layer].quads[0] = layers[layer];
  advance(level, StepLength::part, 1);
  for (std::size_t layer = 0; layer < layers.size(); ++layer)
    layers[layer] = store_.quad(batches_[layer].ids[0]);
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

// Advances the first `count` squares of the batches' `quads`, and puts the ids of their centres in
// `ids`. The last `with_ids` of the squares already have their own ids there. Their keys are left
// on the stack.
void Solver::advance(int level, StepLength length, std::size_t count, std::size_t with_ids) {
  const Stride part = step_.stride.below(level - 2);
  if (length == StepLength::none || (length == StepLength::part && part.odd == 0)) {
    for (Batch& squares : batches_) take_centres(squares, level, count);
    return;
  }
  for (Batch& squares : batches_) intern(squares, count - with_ids);
  if (layers_) layers_->separate(layer_ids(count), level);

  const std::size_t first_key = keys_.size();
  for (Batch& squares : batches_) {
    if (length == StepLength::part) {
      for (std::size_t i = 0; i < count; ++i)
        squares.quads[i] = partial_step_key(squares.ids[i], part, step_.second_phase);
      intern(squares, count);
    }
    keys_.insert(keys_.end(), squares.ids.data(), squares.ids.data() + count);
  }
  resolve(level, length, first_key);

  for (std::size_t key = first_key; Batch & squares : batches_) {
    for (NodeId& id : std::span(squares.ids).first(count)) id = store_.future(keys_[key++]);
  }
  if (layers_) layers_->unite(layer_ids(count));
}

void Solver::intern(Batch& squares, std::size_t count) {
  store_.intern(std::span(squares.quads).first(count), squares.ids.data(), thread_);
}

LayerIds Solver::layer_ids(std::size_t count) {
  return {std::span(batches_[0].ids).first(count), std::span(batches_[1].ids).first(count)};
}

void Solver::take_centres(Batch& squares, int level, std::size_t count) {
  if (level == base_level) {
    step_leaves(squares, 0, count);
    return;
  }
  for (Quad& quad : std::span(squares.quads).first(count)) {
    for (std::size_t q = 0; q < 4; ++q) quad[q] = store_.quad(quad[q])[3 - q];
  }
  intern(squares, count);
}

void Solver::step_leaves(Batch& squares, int generations, std::size_t count) {
  for (std::size_t first = 0; first < count; first += batch) {
    const std::size_t size = std::min(batch, count - first);
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t q = 0; q < 4; ++q) {
        base_squares_[i][q] = &store_.leaf(squares.quads[first + i][q]);
        prefetch(*base_squares_[i][q]);
      }
    }
    step_.leaf_stepper.step(generations, step_.second_phase, std::span(base_squares_).first(size),
                            centres_.data());
    store_.intern(std::span(centres_).first(size), &squares.ids[first], thread_);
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
    const NodeId square = length == StepLength::part ? store_.quad(key)[0] : key;
    const auto layers = layers_ ? layers_->layers_of(square) : std::array{square, NodeId::empty};
    for (std::size_t layer = 0; Batch & squares : batches_)
      squares.quads[i] = store_.quad(layers[layer++]);
  }
  if (level == base_level) {
    advance_base_squares(length, count);
  } else {
    advance_in_two_rounds(level, length, count);
  }
  if (layers_) layers_->pack(layer_ids(count));
  for (std::size_t i = 0; i < count; ++i)
    store_.set_future(claims_[first_claim + i], batches_[0].ids[i]);
  (length == StepLength::full ? work_.full : work_.part) += count;
}

void Solver::advance_base_squares(StepLength length, std::size_t count) {
  const Stride part = step_.stride.below(base_level - 2);
  const int generations =
      length == StepLength::full ? base_generations : static_cast<int>(part.odd << part.shift);
  if (layers_) {
    layers_->step_leaves(generations, batches_[0].quads.data(), batches_[1].quads.data(),
                         layer_ids(count));
  } else {
    step_leaves(batches_[0], generations, count);
  }
}

void Solver::advance_in_two_rounds(int level, StepLength length, std::size_t count) {
  const std::size_t first_key = keys_.size();
  const bool first_round_moves = length == StepLength::full || step_.stride.has(level - 3);
  for (Batch& squares : batches_) cut_into_nine(squares, count);
  advance(level - 1, first_round_moves ? StepLength::full : StepLength::none, 9 * count, 4 * count);
  for (Batch& squares : batches_) join_into_four(squares, count);
  advance(level - 1, length, 4 * count);
  for (Batch& squares : batches_) {
    for (std::size_t i = 0; i < count; ++i)
      std::copy_n(&squares.ids[4 * i], 4, squares.quads[i].begin());
    intern(squares, count);
  }
  keys_.resize(first_key);
}

// Part p of square i goes to place_of_part[p] * count + i.
void Solver::cut_into_nine(Batch& squares, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    for (const NodeId child : squares.quads[i]) __builtin_prefetch(&store_.quad(child));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Quad children = squares.quads[i];
    std::array<Quad, 4> corners{};
    for (std::size_t q = 0; q < 4; ++q) {
      const std::size_t place = (place_of_part[corner_parts[q]] * count) + i;
      squares.ids[place] = children[q];
      squares.quads[place] = corners[q] = store_.quad(children[q]);
    }
    for (std::size_t place = i;
         const Quad& part : middle_parts(corners[0], corners[1], corners[2], corners[3])) {
      squares.quads[place] = part;
      place += count;
    }
  }
}

void Solver::join_into_four(Batch& squares, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    const auto part = [&](std::size_t p) { return squares.ids[(place_of_part[p] * count) + i]; };
    const auto from = [&](std::size_t p) {
      return Quad{part(p), part(p + 1), part(p + 3), part(p + 4)};
    };
    squares.quads[(4 * i) + 0] = from(0);
    squares.quads[(4 * i) + 1] = from(1);
    squares.quads[(4 * i) + 2] = from(3);
    squares.quads[(4 * i) + 3] = from(4);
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
