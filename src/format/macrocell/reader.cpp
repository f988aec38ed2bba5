// Reads a macrocell file's lines as nodes, and checks each against those before it.
#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.h"
#include "format/macrocell/macrocell.h"
#include "format/metadata.h"

namespace life::macrocell {
namespace {

constexpr std::int64_t any_number = std::numeric_limits<std::int64_t>::max();

class MacrocellReader {
 public:
  MacrocellReader(const Source& source, CellSink& sink) : source_(source), sink_(sink) {}

  ParsedFile read() && {
    for (std::string_view rest = source_.text(); !rest.empty();) {
      const std::string_view line = without_padding(take_line(rest));
      if (line.empty() || line.starts_with(signature)) continue;
      if (line.starts_with('#')) {
        read_hash_line(line);
      } else {
        add(is_digit(line.front()) ? read_parts(line) : read_bitmap(line), line);
      }
    }
    if (!has_timeline_) require_one_root();
    tree_.pattern = to_pattern(std::move(file_nodes_), sink_, tree_.root_text);
    file_.position = Cell{};
    file_.tree = std::move(tree_);
    return std::move(file_);
  }

 private:
  void read_hash_line(std::string_view line) {
    if (has_tag(line, 'R')) {
      read_rule(source_, tagged_value(line), file_);
    } else if (has_tag(line, 'G')) {
      read_generation(source_, tagged_value(line), file_.world);
    } else if (!line.starts_with("#FRAME")) {
      add_tagged_comment(file_.world, line);
    } else if (!has_timeline_) {
      has_timeline_ = true;
      file_.has_dropped_marks = true;
      file_.add_note("the file's timeline was left out; its current pattern was read");
    }
  }

  [[nodiscard]] FileNode read_bitmap(std::string_view line) const {
    FileNode file_node{.level = bitmap_level};
    int x = 0;
    int y = 0;
    for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(1)) {
      const char symbol = rest.front();
      if (symbol == '$') {
        x = 0;
        y = std::min(y + 1, bitmap_side);
        continue;
      }
      if (symbol != '.' && symbol != '*') fail_expecting(rest, "'.', '*' or '$'");
      if (x == bitmap_side || y == bitmap_side) {
        source_.fail(rest, "this cell is outside its leaf, which has 8 rows of 8 cells");
      }
      file_node.bitmap |= Word{symbol == '*'} << ((y * bitmap_side) + x);
      ++x;
    }
    if (const std::string_view end = line.substr(line.size()); x > 0 && ends_file(end)) {
      fail_expecting(end, "'$'");
    }
    return file_node;
  }

  FileNode read_parts(std::string_view line) {
    std::string_view rest = line;
    const std::int64_t level = source_.take_integer(rest, "a level", states_level, any_number);
    if (level > highest_level) {
      source_.fail(line, "level {} is too high; a pattern can be up to 2^{} cells wide", level,
                   highest_level);
    }
    FileNode file_node{.level = static_cast<int>(level)};
    for (Number& part : file_node.parts) {
      if (rest.empty()) fail_expecting(rest, "four numbers after the level");
      part = level == states_level ? take_state(rest) : take_quarter(rest, file_node.level - 1);
    }
    if (!rest.empty()) fail_expecting(rest, "the end of the line after five numbers");
    return file_node;
  }

  Number take_state(std::string_view& rest) {
    const std::string_view where = rest;
    const std::int64_t state = source_.take_integer(rest, "a state", 0, Rule::max_states - 1);
    if (state > highest_state_) {
      highest_state_ = state;
      tree_.highest_state_text = where;
    }
    return static_cast<Number>(state);
  }

  Number take_quarter(std::string_view& rest, int level) {
    const std::string_view where = rest;
    const std::int64_t written = source_.take_integer(rest, "a node's number", 0, any_number);
    if (written >= std::ssize(file_nodes_)) {
      source_.fail(
          where,
          "node {} comes later, or not at all; this is node {}, and can use only earlier ones",
          written, file_nodes_.size());
    }
    const auto number = static_cast<Number>(written);
    if (number != 0 && file_nodes_[number].level != level) {
      source_.fail(where,
                   "node {} is of level {}, but a node of level {} needs quarters of level {}",
                   number, file_nodes_[number].level, level + 1, level);
    }
    is_used_[number] = true;
    return number;
  }

  void add(const FileNode& file_node, std::string_view line) {
    sink_.report_progress(line);
    // While the list grows, it is in memory twice.
    if (file_nodes_.size() > sink_.memory_limit() / (2 * sizeof(FileNode))) {
      throw MemoryLimitError("the pattern", sink_.memory_limit());
    }
    if (file_nodes_.size() > std::numeric_limits<Number>::max() / 2) {
      source_.fail(line, "the file has too many nodes");
    }
    file_nodes_.push_back(file_node);
    is_used_.push_back(false);
    tree_.root_text = line;
  }

  // Nothing marks the end of a file, but one that is cut off between lines is left with large nodes
  // that no other node uses.
  void require_one_root() const {
    for (std::size_t number = 1; number + 1 < file_nodes_.size(); ++number) {
      if (is_used_[number] || file_nodes_[number].level < file_nodes_.back().level) continue;
      source_.fail(
          tree_.root_text,
          "the file is cut off: this last node is not the root, as it does not hold node {}",
          number);
    }
  }

  [[nodiscard]] bool ends_file(std::string_view rest) const {
    return std::ranges::all_of(source_.from(rest), is_space);
  }

  [[noreturn]] void fail_expecting(std::string_view rest, std::string_view expected) const {
    if (!ends_file(rest)) source_.fail_expecting(rest, expected);
    source_.fail(rest, "the file is cut off: expected {}", expected);
  }

  const Source& source_;
  CellSink& sink_;
  ParsedFile file_;
  ParsedTree tree_;
  FileNodes file_nodes_{FileNode{}};
  std::vector<bool> is_used_{true};
  std::int64_t highest_state_ = 0;
  bool has_timeline_ = false;
};

bool recognises(const TextToDetect& input, Evidence /*evidence*/) {
  return input.data_line.starts_with(signature);
}

ParsedFile read(const Source& source, CellSink& sink) {
  return MacrocellReader(source, sink).read();
}

}  // namespace
}  // namespace life::macrocell

namespace life {

extern const Codec macrocell_codec{.recognises = macrocell::recognises,
                                   .read = macrocell::read,
                                   .write = macrocell::write,
                                   .keeps = everything};

}  // namespace life
