// Turning the records behind the command's JSON and CSV into Python dicts.
#pragma once

#include <string>
#include <unordered_map>
#include <variant>

#include "casters.h"
#include "frontend/record.h"

namespace life::python {

/// Makes a dict of each record. Equal texts become one shared str, because a sweep repeats its keys
/// and its rule in up to millions of rows. Use it only while holding the GIL.
class DictMaker {
 public:
  /// Returns the record as a dict, whose keys are in the record's order.
  pybind11::dict dict_of(const Record& record) {
    pybind11::dict dict;
    for (const auto& [name, value] : record.fields()) dict[object_of(name)] = object_of(value);
    return dict;
  }
  /// Returns a vector of records or of values as a list.
  pybind11::list list_of(const auto& items) {
    pybind11::list list;
    for (const auto& item : items) list.append(object_of(item));
    return list;
  }

 private:
  pybind11::object object_of(const Record::Value& value) {
    return std::visit([&](const auto& held) { return this->object_of(held); }, value.variant());
  }
  pybind11::object object_of(const Record& record) { return dict_of(record); }
  pybind11::object object_of(const Record::List& items) { return list_of(items); }
  pybind11::object object_of(const std::string& text) {
    return strings_.try_emplace(text, text).first->second;
  }
  static pybind11::object object_of(Seconds duration) { return pybind11::cast(duration.count()); }
  /// Converts null, a Boolean or a number.
  static pybind11::object object_of(const auto& scalar) { return pybind11::cast(scalar); }

  std::unordered_map<std::string, pybind11::str> strings_;
};

}  // namespace life::python
