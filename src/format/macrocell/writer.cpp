// Writes a Pattern as macrocell, shifting it up by one row: see macrocell.h. Nodes are compared by
// their cells, so the text is the same however much of the pattern's own tree is shared.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "format/macrocell/macrocell.h"
#include "format/metadata.h"
#include "life/notation.h"
#include "pattern/quadtree.h"
#include "system/memory.h"

namespace life::macrocell {
namespace {

using namespace quadtree;

// Numbers distinct keys from 1, in the order that they are first seen. It is a hash table with
// linear probing, since at millions of keys std::unordered_map takes twice as long. The low bits
// of `Key::hash()` must be well mixed.
template <class Key>
class NodeNumbers {
 public:
  // Returns the key's number, and whether the key is new.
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

// Numbers the distinct nodes, and writes each when it is first seen. When memory is short it clears
// its table and starts again, since a node that is written twice does no harm.
class NodeWriter {
 public:
  NodeWriter(std::uint64_t memory, TextSink& out) : capacity_(memory / bytes_each), out_(out) {}

  Number number_of(const FileNode& file_node) {
    if (file_node == FileNode{.level = file_node.level}) return 0;
    if (written_ - written_before_reset_ > capacity_) {
      file_nodes_ = {};
      written_before_reset_ = written_;
    }
    const auto [number, is_new] = file_nodes_.insert(file_node);
    if (is_new) write_line(file_node);
    return written_before_reset_ + number;
  }

 private:
  // The memory allowed for a node, including its share of the table and of the pattern itself.
  static constexpr std::uint64_t bytes_each = 400;

  void write_line(const FileNode& file_node) {
    ++written_;
    if (written_ == std::numeric_limits<Number>::max()) {
      throw ResourceError("the pattern has too many nodes for a macrocell file");
    }
    line_.clear();
    if (file_node.bitmap == 0) {
      line_ += fmt::format_int(file_node.level).c_str();
      for (const Number part : file_node.parts) (line_ += ' ') += fmt::format_int(part).c_str();
    }
    for (Word rows = file_node.bitmap; rows != 0; rows >>= bitmap_side) {
      for (Word row = rows & low_bits(bitmap_side); row != 0; row >>= 1) line_ += ".*"[row & 1];
      line_ += '$';
    }
    line_ += '\n';
    out_.put(line_);
  }

  std::uint64_t capacity_;
  TextSink& out_;
  NodeNumbers<FileNode> file_nodes_;
  Number written_ = 0;
  Number written_before_reset_ = 0;
  std::string line_;
};

// Returns the level of the smallest root that holds these bounds. Golly takes a lone bitmap for an
// empty pattern, so a root is at least one level above a bitmap.
int root_level(const Bounds& bounds) {
  const Count reach = std::max({Count(bitmap_side - 1), -bounds.x - 1, bounds.x + bounds.width - 1,
                                -bounds.y, bounds.y + bounds.height - 2});
  return static_cast<int>(reach.bit_width()) + 1;
}

// Walks a pattern's quadtree, and hands the file's nodes to a NodeWriter, children first.
class TreeWriter {
 public:
  TreeWriter(bool uses_bitmaps, std::uint64_t memory, TextSink& out)
      : uses_bitmaps_(uses_bitmaps), out_(out), node_writer_(memory, out) {}

  void write(const Pattern& pattern, int level) {
    if (level <= leaf_level) {
      const std::int64_t half = std::int64_t{1} << (level - 1);
      const Pattern in_one_leaf = pattern.translated({half, half - 1});
      const Planes& planes = planes_of(*children_of(Access::root(in_one_leaf))[south | east]);
      within_leaf(planes, planes.occupied(), 0, 0, level);
      return;
    }
    const NodeRef around = centred(Access::root(pattern), level + 1);
    const auto part = [&](std::size_t quarter, std::size_t q) -> const NodeRef* {
      return &children_of(children_of(around)[quarter])[q];
    };
    shifted_up_branch({part(0, 3), part(1, 2), part(2, 1), part(3, 0), part(2, 3), part(3, 2)},
                      level, 1);
  }

 private:
  struct NodePair {
    const Node* upper;
    const Node* lower;

    bool operator==(const NodePair&) const = default;
    [[nodiscard]] Word hash() const {
      const std::hash<const Node*> address;
      return mix_in(scramble(address(upper)), address(lower));
    }
  };

  // Writes the node made of all but the first row of `upper`, then the first row of `lower`, and
  // returns its number. Results are memoised. `share` is this node's fraction of the whole work.
  Number shifted_up(const NodeRef& upper, const NodeRef& lower, int level, double share) {
    const auto [pair, is_new] = pairs_.insert({upper.get(), lower.get()});
    if (!is_new) {
      count_progress(share);
      return cache_[pair];
    }
    cache_.emplace_back();
    if (level == leaf_level) {
      count_progress(share);
      cache_[pair] = shifted_up_leaf(upper, lower);
    } else {
      const auto& [nw, ne, sw, se] = children_of(upper);
      const Quad& below = children_of(lower);
      cache_[pair] =
          shifted_up_branch({&nw, &ne, &sw, &se, below.data(), &below[east]}, level, share);
    }
    return cache_[pair];
  }

  // Does the work of `shifted_up` for a branch. `rows` are its four quarters and the two below
  // them.
  Number shifted_up_branch(const std::array<const NodeRef*, 6>& rows, int level, double share) {
    const auto has_work = [&](std::size_t q) { return *rows[q] || *rows[q + south]; };
    const auto busy = static_cast<double>(std::ranges::count_if(quarters, has_work));
    FileNode file_node{.level = level};
    for (const std::size_t q : quarters) {
      if (has_work(q))
        file_node.parts[q] = shifted_up(*rows[q], *rows[q + south], level - 1, share / busy);
    }
    return node_writer_.number_of(file_node);
  }

  // This is not inlined, so that not every level of the recursion has a leaf in its stack frame.
  [[gnu::noinline]] Number shifted_up_leaf(const NodeRef& upper, const NodeRef& lower) {
    if (!upper && planes_of(*lower).occupied(0) == 0) return 0;
    Planes planes;
    for (std::size_t p = 0; upper && p < planes_of(*upper).size(); ++p) {
      const Tile& tile = planes_of(*upper)[p];
      std::copy(tile.begin() + 1, tile.end(), planes.edit(p).begin());
    }
    for (std::size_t p = 0; lower && p < planes_of(*lower).size(); ++p) {
      planes.edit(p).back() = planes_of(*lower)[p].front();
    }
    return within_leaf(planes, planes.occupied(), 0, 0, leaf_level);
  }

  // Writes the node of this level whose corner is at (x, y) in a leaf, and returns its number.
  Number within_leaf(const Planes& planes, const Tile& occupied, std::size_t x, std::size_t y,
                     int level) {
    const std::size_t side = std::size_t{1} << level;
    const Word columns = low_bits(std::int64_t{1} << level);
    Word any = 0;
    for (std::size_t row = y; row < y + side; ++row) any |= occupied[row];
    if (((any >> x) & columns) == 0) return 0;

    FileNode file_node{.level = level};
    if (uses_bitmaps_ && level == bitmap_level) {
      for (std::size_t row = 0; row < side; ++row) {
        file_node.bitmap |= ((occupied[y + row] >> x) & columns) << (row * side);
      }
      return node_writer_.number_of(file_node);
    }
    for (const std::size_t q : quarters) {
      const std::size_t column = x + (q % 2 * side / 2);
      const std::size_t row = y + (q / 2 * side / 2);
      file_node.parts[q] = level == states_level
                               ? planes.state(column, row)
                               : within_leaf(planes, occupied, column, row, level - 1);
    }
    return node_writer_.number_of(file_node);
  }

  // A repetitive tree can take long and yet write little, so the sink is flushed regularly to
  // report progress and to notice a request to stop.
  void count_progress(double share) {
    constexpr std::size_t steps_between_reports = 1024;
    done_ = std::min(done_ + share, 1.0);
    out_.set_progress(done_);
    ++steps_;
    if (steps_ % steps_between_reports == 0) out_.flush();
  }

  static constexpr std::array<std::size_t, 4> quarters{0, east, south, south | east};

  bool uses_bitmaps_;
  TextSink& out_;
  NodeWriter node_writer_;
  NodeNumbers<NodePair> pairs_;
  std::vector<Number> cache_{0};  // The result of `shifted_up` for each pair, by the pair's number.
  double done_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

void write(const WorldToWrite& cells, const WriteOptions& options, TextSink& out) {
  const World& world = cells.world;
  out.put(fmt::format("{} (Lifeform)\n#R {}\n", signature, to_string(world.rule, world.grid)));
  if (world.generation != 0) out.put(fmt::format("#G {}\n", world.generation.to_string()));
  write_tagged_comments(world, out);
  if (cells.population == 0) return;
  // Golly expects bitmaps exactly if the rule has two states.
  const bool uses_bitmaps = world.rule.states() == 2 && cells.highest_state == 1;
  const std::uint64_t memory = platform::memory_limit(options.memory);
  TreeWriter(uses_bitmaps, memory, out).write(cells.gathered(memory), root_level(cells.bounds));
}

}  // namespace life::macrocell
