// Tests a student's program on many cases, and shrinks a failure.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "classroom/program/attempt.h"

namespace life::check {

/// What the checker found of a program, over all the cases.
struct ProgramVerdict {
  std::size_t cases = 0;
  std::size_t passed = 0;
  Edges edges = Edges::dead;  ///< The edges that the program was held to.
  /// The smallest failure, with the likely cause of them all. Otherwise the first case that could
  /// not be judged, or if all passed, the first of all.
  Attempt shown{};
  std::string failing_file{};  ///< What the file holds, if the input that is shown names one.
  std::vector<std::string> remarks{};
  std::vector<std::string> unchecked{};
};

/// The cases for one assignment, ready to be run on any number of programs.
class ProgramTest {
 public:
  /// Designs the cases, which serve for any number of programs.
  explicit ProgramTest(Specification specification);

  [[nodiscard]] const Specification& specification() const { return specification_; }
  /// Tests one program. Several threads may call this at once. Throws Cancelled and ResourceError.
  [[nodiscard]] ProgramVerdict run(const Launch& launch) const;

 private:
  Specification specification_;
  std::map<Edges, std::vector<Case>> cases_;
};

}  // namespace life::check
