// pybind11's conversions for our types. A Count is a Python int; cells, sizes and boxes are tuples.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <array>
#include <tuple>
#include <utility>

#include "life/geometry.h"

namespace life::python {

/// Converts a Python sequence to the aggregate `Value`, whose members are `count` integers.
template <class Value, std::size_t count>
struct TupleCaster {
  PYBIND11_TYPE_CASTER(Value, pybind11::detail::const_name("tuple"));  // NOLINT

  bool load(pybind11::handle source, bool converts) {
    using Tuple = std::array<std::int64_t, count>;
    pybind11::detail::make_caster<Tuple> parts;
    if (!parts.load(source, converts)) return false;
    value = std::apply([](auto... part) { return Value{part...}; },
                       pybind11::detail::cast_op<Tuple>(std::move(parts)));
    return true;
  }
};

}  // namespace life::python

namespace pybind11::detail {

template <>
struct type_caster<life::Size> : life::python::TupleCaster<life::Size, 2> {};
template <>
struct type_caster<life::Box> : life::python::TupleCaster<life::Box, 4> {};
template <>
struct type_caster<life::Cell> : life::python::TupleCaster<life::Cell, 2> {
  static handle cast(life::Cell cell, return_value_policy /*policy*/, handle /*parent*/) {
    return make_tuple(cell.x, cell.y).release();
  }
};

// A large number is converted by splitting its bits in halves. It cannot go through decimal text,
// because Python refuses to convert more than 4,300 digits.
template <>
struct type_caster<life::Count> {
  PYBIND11_TYPE_CASTER(life::Count, const_name("int"));  // NOLINT

  bool load(handle source, bool /*converts*/) {
    if (!isinstance<int_>(source)) return false;
    value = count_of(reinterpret_borrow<object>(source));
    return true;
  }

  static handle cast(const life::Count& count, return_value_policy /*policy*/, handle /*parent*/) {
    return int_of(count).release();
  }

 private:
  static life::Count count_of(const object& number) {
    int overflow = 0;
    const long long small = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
    if (overflow == 0) return small;
    const auto bits = number.attr("bit_length")().cast<std::size_t>();
    const object high = number >> int_(bits / 2);
    return (count_of(high) << (bits / 2)) + count_of(number - (high << int_(bits / 2)));
  }

  static object int_of(const life::Count& count) {
    if (const auto small = count.to_int64()) return int_(*small);
    const std::size_t half = count.bit_width() / 2;
    const life::Count unit = life::Count(1) << half;
    return (int_of(count / unit) << int_(half)) + int_of(count % unit);
  }
};

}  // namespace pybind11::detail
