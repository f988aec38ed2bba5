#include "classroom/assignment/questions.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "format/source.h"
#include "life/geometry.h"

namespace life::classroom {
namespace {

// Input that never ends must not keep a program going for ever.
constexpr std::size_t most_complaints = 100'000;

std::string_view take_first_word(std::string_view& text, std::string_view separators) {
  const auto parts_words = [&](char c) {
    return is_space(c) || separators.find(c) != std::string_view::npos;
  };
  const std::string_view from_word(std::ranges::find_if_not(text, parts_words), text.end());
  const std::string_view word(from_word.begin(), std::ranges::find_if(from_word, parts_words));
  text = from_word.substr(word.size());
  return word;
}

}  // namespace

std::optional<std::int64_t> to_whole_number(std::string_view word) {
  const bool negative = word.starts_with('-');
  const std::string_view digits = word.substr(negative || word.starts_with('+') ? 1 : 0);
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  const std::int64_t size =
      std::min(to_number<std::int64_t>(digits).value_or(max_coordinate), max_coordinate);
  return negative ? -size : size;
}

std::int64_t Questions::ask_number(std::string_view prompt, std::int64_t least, std::int64_t most) {
  return ask(prompt, [&](std::string_view word) {
    const std::optional<std::int64_t> number = to_whole_number(word);
    if (number && *number >= least && *number <= most) return *number;
    throw InputError(fmt::format("{} is not a whole number from {} to {}", in_quotes(word), least,
                                 with_commas(most)));
  });
}

bool Questions::ask_yes_or_no(std::string_view prompt) {
  return ask(prompt, [](std::string_view word) {
    const char first = lower_case(word).front();
    if (first != 'y' && first != 'n') throw InputError(in_quotes(word) + " is not yes or no");
    return first == 'y';
  });
}

void Questions::wait_for_enter(std::string_view prompt) {
  rest_ = {};
  fill(prompt);
}

bool Questions::has_more() const { return !trimmed(rest_).empty(); }

bool Questions::fill(std::string_view prompt) {
  if (has_more()) return true;
  if (ended_) return false;
  console_.print_aside(prompt);
  const std::optional<std::string> next = console_.read_line();
  ended_ = !next;
  line_ = next.value_or("");
  if (line_.starts_with(byte_order_mark)) line_.erase(0, byte_order_mark.size());
  rest_ = line_;
  // A terminal shows what is typed. Piped answers are shown here, so the dialogue reads the same.
  if (!console_.is_typed || ended_) console_.print_aside(printable(line_) + '\n');
  return !ended_;
}

std::optional<std::string> Questions::take_word(std::string_view separators) {
  const std::string_view word = take_first_word(rest_, separators);
  // The ")" of "(3,4)" must not be left over as an answer.
  if (std::string_view after = rest_; take_first_word(after, separators).empty()) rest_ = {};
  if (rest_.starts_with(')')) rest_.remove_prefix(1);
  return word.empty() ? std::nullopt : std::optional<std::string>(word);
}

std::size_t Questions::words_left(std::string_view separators) const {
  std::size_t count = 0;
  for (std::string_view text = rest_; !take_first_word(text, separators).empty();) ++count;
  return count;
}

void Questions::complain(const std::string& message) {
  console_.print_aside("  " + printable(message) + (message.ends_with('?') ? "\n" : ".\n"));
  ++complaints_;
  if (complaints_ == most_complaints)
    throw InputError("giving up, after " + counted(complaints_, "wrong answer"));
}

void Questions::fail_at_end() { throw InputError("the input ended before the questions did"); }

std::string Questions::word(std::string_view prompt) {
  while (fill(prompt)) {
    if (std::optional<std::string> next = take_word()) return *std::move(next);
  }
  fail_at_end();
}

std::string Questions::line(std::string_view prompt) {
  if (!fill(prompt)) fail_at_end();
  return std::string(trimmed(std::exchange(rest_, {})));
}

}  // namespace life::classroom
