// A Record is a list of named values. Each report is built once as a Record (see reports.h), and
// JSON (json.h), CSV (csv.h) and Python's dicts are all made from it.
#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/stopwatch.h"
#include "life/count.h"

namespace life {

/// Named values, in the order in which they were added.
class Record {
 public:
  class Value;
  struct Field;
  using List = std::vector<Value>;

  // These are defined below, because a vector's methods need Field to be complete.
  Record();
  Record(const Record& other);
  Record(Record&& other) noexcept;
  Record& operator=(const Record& other);
  Record& operator=(Record&& other) noexcept;
  ~Record();

  /// Appends a field, and returns this record so that calls can be chained. `value` is anything
  /// that converts to a Value. The caller sees to it that no name is used twice.
  template <class Given>
  Record& add(std::string_view name, Given&& value);
  /// Makes room for `count` fields, so that adding them allocates only once.
  void reserve(std::size_t count);

  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

 private:
  std::vector<Field> fields_;
};

/// The value of a field: null, a Boolean, an integer of any size, a real number, a duration, text,
/// a list or a nested record. Read it with `std::visit` on `variant()`.
class Record::Value {
 public:
  using Variant =
      std::variant<std::nullptr_t, bool, Count, double, Seconds, std::string, List, Record>;

  /// The conversions are implicit. Every integer type becomes a Count.
  Value(std::nullptr_t = nullptr) {}
  Value(std::same_as<bool> auto truth) : variant_(truth) {}
  Value(std::integral auto integer)
    requires(!std::same_as<decltype(integer), bool>)
      : variant_(std::in_place_type<Count>, integer) {}
  Value(Count integer) : variant_(std::move(integer)) {}
  Value(double real) : variant_(real) {}
  Value(Seconds duration) : variant_(duration) {}
  Value(std::string text) : variant_(std::move(text)) {}
  Value(std::string_view text) : variant_(std::in_place_type<std::string>, text) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  Value(Record nested) : variant_(std::move(nested)) {}
  /// A vector becomes a list.
  template <class Item>
  Value(const std::vector<Item>& items) : variant_(List(items.begin(), items.end())) {}
  /// An empty optional becomes null.
  template <class Given>
  Value(const std::optional<Given>& given) : Value(given ? Value(*given) : Value()) {}

  [[nodiscard]] const Variant& variant() const { return variant_; }

 private:
  Variant variant_;
};

/// One named value of a Record.
struct Record::Field {
  template <class Given>
  Field(std::string_view its_name, Given&& its_value)
      : name(its_name), value(std::forward<Given>(its_value)) {}

  std::string name;
  Value value;
};

inline Record::Record() = default;
inline Record::Record(const Record& other) = default;
inline Record::Record(Record&& other) noexcept = default;
inline Record& Record::operator=(const Record& other) = default;
inline Record& Record::operator=(Record&& other) noexcept = default;
inline Record::~Record() = default;

template <class Given>
Record& Record::add(std::string_view name, Given&& value) {
  fields_.emplace_back(name, std::forward<Given>(value));
  return *this;
}

inline void Record::reserve(std::size_t count) { fields_.reserve(count); }

}  // namespace life
