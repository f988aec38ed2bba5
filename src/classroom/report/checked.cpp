// Judging one transcript of many, where a failure must not stop the others.
#include <new>
#include <utility>

#include "base/text.h"
#include "classroom/report/report.h"

namespace life::check {

Checked check_named_transcript(std::string name, const std::function<std::string()>& read,
                               const Expectations& expected) {
  Checked file{.name = std::move(name)};
  try {
    file.correct = !file.verdict.emplace(check_transcript(read(), expected)).fault;
    file.cause = file.verdict->cause;
  } catch (const MemoryLimitError&) {
    file.problem = "it is over " + byte_size(largest_transcript) + "; check a shorter run";
  } catch (const std::bad_alloc&) {
    file.problem = "there is not enough memory to check it";
  } catch (const Error& error) {
    file.problem = error.what();
  }
  return file;
}

}  // namespace life::check
