// Helpers that all the C++ tests share: ways to make patterns and worlds, and to check properties.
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

/// Returns the pattern drawn by rows of '.' and 'O', which are separated by white space.
Pattern picture(std::string_view rows, Cell corner = {});
/// Returns a world with the rule and grid of a text such as "B3/S23:T8,6".
World world_of(std::string_view rule, Pattern pattern = {});
/// Returns the built-in pattern with this name.
World builtin(std::string_view name);
/// Returns a box of random cells, in which every state below `states` can occur.
Pattern random_states(Box box, int states, std::uint64_t seed);

/// Returns the message of the error that the action throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// Returns a random number from `least` to `most`, inclusive. Call it only inside a property.
std::int64_t draw(std::int64_t least, std::int64_t most);
/// Runs a RapidCheck property, and fails the test if that finds a counterexample.
void check_property(const std::function<void()>& property);
/// Fails the current property, with the message `what`, unless the condition holds.
void require(bool condition, const std::string& what);

/// Prints a pattern in the message of a test that fails.
std::ostream& operator<<(std::ostream& out, const Pattern& pattern);
std::ostream& operator<<(std::ostream& out, const Bounds& bounds);

}  // namespace life
