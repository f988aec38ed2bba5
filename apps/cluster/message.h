// Serialises values, to send them between ranks. Plain values are copied as they lie in memory, so
// all ranks must run the same build of the program.
#pragma once

#include <bit>
#include <cstring>
#include <map>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "format/rule_file/embedding.h"
#include "life/census.h"
#include "life/files.h"
#include "life/sweep.h"

namespace life::cluster {

/// Each `fields_of` lists the members of a type that are sent. A world goes without its cells.
inline auto fields_of(World& w) {
  return std::tie(w.rule, w.grid, w.generation, w.name, w.comments);
}
inline auto fields_of(Loaded& l) {
  return std::tie(l.world, l.format, l.notes, l.has_dropped_marks, l.hints);
}
inline auto fields_of(ReadHint& h) { return std::tie(h.format, h.effect, h.note); }
inline auto fields_of(ReadOptions& o) {
  return std::tie(o.format, o.rule, o.grid, o.base, o.rule_path, o.member);
}
inline auto fields_of(Census& c) {
  return std::tie(c.root, c.rule, c.symmetry, c.soups, c.objects, c.samples, c.longest_lived,
                  c.diehards);
}
inline auto fields_of(Sweep& s) {
  return std::tie(s.rules, s.grids, s.densities, s.trials, s.seed, s.max_generations);
}
template <class First, class Second>
auto fields_of(std::pair<First, Second>& pair) {
  return std::tie(pair.first, pair.second);
}

/// A sequence of values as bytes. They are taken out in the order in which they were put in.
class Message {
 public:
  explicit Message(std::string bytes = {}) : bytes_(std::move(bytes)) {}
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

  /// Appends a value, and returns this message so that calls can be chained.
  template <class Value>
  Message& put(Value value) {
    write(value);
    return *this;
  }
  /// Returns the next value, which must have been put in with this type. Throws Error if too few
  /// bytes are left.
  template <class Value>
  Value take() {
    Value value{};
    read(value);
    return value;
  }

 private:
  template <class Value>
  void write(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes_.append(std::bit_cast<const char*>(&value), sizeof value);
    } else if constexpr (requires { value.has_value(); }) {
      put(value.has_value());
      if (value) write(*value);
    } else if constexpr (requires {
                           value.size();
                           value.begin();
                         }) {
      put(value.size());
      for (auto& item : value) put(item);
    } else {
      std::apply([&](auto&... field) { (write(field), ...); }, fields_of(value));
    }
  }
  template <class Value>
  void read(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      std::memcpy(static_cast<void*>(&value), next(sizeof value).data(), sizeof value);
    } else if constexpr (requires { value.has_value(); }) {
      if (take<bool>()) read(value.emplace());
    } else if constexpr (requires { value.resize(0); }) {
      value.resize(take<std::size_t>());
      for (auto& item : value) read(item);
    } else {
      std::apply([&](auto&... field) { (read(field), ...); }, fields_of(value));
    }
  }

  template <class Value>
  void write(std::map<std::string, Value, std::less<>>& map) {
    put(std::vector<std::pair<std::string, Value>>(map.begin(), map.end()));
  }
  template <class Value>
  void read(std::map<std::string, Value, std::less<>>& map) {
    const auto pairs = take<std::vector<std::pair<std::string, Value>>>();
    map = {pairs.begin(), pairs.end()};
  }

  void write(std::string& text) { put(text.size()).bytes_ += text; }
  void read(std::string& text) { text = next(take<std::size_t>()); }
  void write(Count& count) { put(count.to_string()); }
  void read(Count& count) { count = Count::from_decimal(take<std::string>()); }
  void write(Rule& rule) { put(portable_text(rule)); }
  void read(Rule& rule) { rule = rule_from_portable_text(take<std::string>()); }
  void write(std::filesystem::path& path) { put(path.string()); }
  void read(std::filesystem::path& path) { path = take<std::string>(); }

  std::string_view next(std::size_t size) {
    if (size > bytes_.size() - taken_) throw Error("the ranks are not all the same program");
    taken_ += size;
    return std::string_view(bytes_).substr(taken_ - size, size);
  }

  std::string bytes_;
  std::size_t taken_ = 0;
};

}  // namespace life::cluster
