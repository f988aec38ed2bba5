// Making C++ functions callable from the page. apps/web/src/library/api.ts declares their types.
//
// No exception reaches JavaScript. Each call returns either {value} or {problem}, which is the
// message for the user.
#pragma once

#include <emscripten/bind.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "base/javascript.h"
#include "frontend/record.h"
#include "life/watch.h"
#include "playback/player.h"

namespace life::web {

using javascript::Value;

/// Returns a record's value as plain JavaScript. An integer becomes a double, so one that may be
/// large must be given as text.
Value to_javascript(const Record::Value& value);
/// Returns a Uint8Array with its own copy of the bytes.
Value byte_array(std::string_view bytes);
/// Returns a Watch that tells the page how far some slow work has got.
Watch progress_watch();

/// Calls a lambda, and returns its answer or its problem. `export_as` uses this.
template <class Lambda, class Result, class... Arguments>
Value call_safely(Arguments... arguments) {
  Value answer = Value::object();
  const std::optional<std::string> problem = problem_from([&] {
    if constexpr (std::is_void_v<Result>) {
      Lambda{}(std::move(arguments)...);
    } else if constexpr (std::is_same_v<Result, Value>) {
      answer.set("value", Lambda{}(std::move(arguments)...));
    } else {
      answer.set("value", to_javascript(Lambda{}(std::move(arguments)...)));
    }
  });
  if (problem) answer.set("problem", *problem);
  return answer;
}

/// Exports a lambda that captures nothing. It may return nothing, a Value, or anything that a
/// Record can hold. A std::string argument may be given as text or as a Uint8Array.
template <class Lambda>
void export_as(const char* name, Lambda lambda) {
  const auto with_signature = [name]<class Result, class... Arguments>(Result (*)(Arguments...)) {
    emscripten::function(name, &call_safely<Lambda, Result, std::decay_t<Arguments>...>);
  };
  with_signature(+lambda);
}

}  // namespace life::web
