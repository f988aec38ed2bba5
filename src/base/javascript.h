// Calls from the WebAssembly build into JavaScript. zlib, minizip, libmd, libpng and giflib have no
// WebAssembly packages, so libraries from npm do their work: see apps/web/src/library/codecs.ts.
#pragma once

#include <emscripten/val.h>

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace life::javascript {

using Value = emscripten::val;

/// Returns the object whose methods are the functions of codecs.ts.
inline Value codecs() { return Value::module_property("codecs"); }

/// Returns a typed array that shows these numbers without copying them. It is valid only until the
/// next allocation, which may move the module's memory.
template <class Number>
Value view_of(std::span<const Number> numbers) {
  return Value(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}
/// Returns a Uint8Array that shows these bytes, as `view_of` does for numbers.
inline Value view_of(std::string_view bytes) {
  return view_of(std::span(std::bit_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
}

/// Returns a copy of the bytes of a Uint8Array. Throws std::bad_alloc if they do not fit.
inline std::string bytes_of(const Value& array) {
  std::string bytes(array["length"].as<std::size_t>(), '\0');
  view_of(bytes).call<void>("set", array);
  return bytes;
}

}  // namespace life::javascript
