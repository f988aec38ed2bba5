// What the tests share: patterns as pictures, and short ways to say common things.
#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "life/files.h"
#include "life/simulation.h"

namespace life {

/// Rows of '.' and 'O', separated by white space.
Pattern picture(std::string_view rows, Cell corner = {});
/// A world from "B3/S23:T8,6" and the like.
World world_of(std::string_view rule, Pattern pattern = {});
World builtin(std::string_view name);
/// Every state of the rule, about equally often.
Pattern random_states(Box box, int states, std::uint64_t seed);

/// The message of the error that the action throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// A number from `least` to `most`, inside a property.
std::int64_t draw(std::int64_t least, std::int64_t most);
/// Runs a RapidCheck property, and fails the test if that finds a counterexample.
void check_property(const std::function<void()>& property);
/// Inside a property.
void require(bool condition, const std::string& what);

std::ostream& operator<<(std::ostream& out, const Pattern& pattern);
std::ostream& operator<<(std::ostream& out, const Bounds& bounds);

}  // namespace life
