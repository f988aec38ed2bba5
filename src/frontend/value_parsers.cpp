#include "frontend/value_parsers.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "life/error.h"
#include "life/sweep.h"

namespace life {
namespace {

[[noreturn]] void fail(std::string_view text, std::string_view wanted) {
  throw InputError(fmt::format("{} is not {}", in_quotes(text), wanted));
}

}  // namespace

std::int64_t parse_between(std::string_view text, std::int64_t least, std::int64_t most) {
  const std::optional<std::int64_t> value = parse_count(text).to_int64();
  if (!value || *value < least || *value > most) {
    fail(text, fmt::format("from {} to {}", with_commas(least), with_commas(most)));
  }
  return *value;
}

std::int64_t parse_side(std::string_view text) { return parse_between(text, 1, Grid::max_side); }

Size parse_size(std::string_view text) {
  const std::string lower = lower_case(text);
  const auto sides = split(lower, 'x');
  if (sides.size() != 2 || sides[0].empty() || sides[1].empty()) {
    fail(text, "a size such as 100x80 (columns x rows)");
  }
  return {parse_side(sides[0]), parse_side(sides[1])};
}

Box parse_region(std::string_view text) {
  const auto parts = split(text, ',');
  const auto x = to_number<std::int64_t>(trimmed(parts[0]));
  const auto y = parts.size() == 3 ? to_number<std::int64_t>(trimmed(parts[1])) : std::nullopt;
  if (!x || !y) fail(text, "a region such as -5,-5,10x10 (X,Y,WxH)");
  const Size size = parse_size(parts[2]);
  const std::optional<Box> box = Bounds{*x, *y, size.width, size.height}.to_box();
  if (!box) fail(text, "within 2^62 cells of the origin");
  return *box;
}

double parse_probability(std::string_view text) {
  const bool percent = text.ends_with('%');
  const auto number = to_number<double>(trimmed(text.substr(0, text.size() - (percent ? 1 : 0))));
  const double probability = number.value_or(-1) / (percent ? 100 : 1);
  if (std::isnan(probability) || probability < 0 || probability > 1) {
    fail(text, "a probability from 0 to 1, such as 0.35");
  }
  return probability;
}

std::vector<double> parse_densities(std::string_view text) {
  constexpr std::size_t most = 10'001;
  std::vector<double> densities;
  for (const std::string_view item : split(text, ',')) {
    const auto parts = split(item, ':');
    if (parts.size() == 1) {
      // A single density is not rounded, which would change the seeds of saved
      // sweeps with one such as 0.3333333333333333. Adding 0.0 turns -0 into 0.
      densities.push_back(parse_probability(item) + 0.0);
      continue;
    }
    const std::vector<double> range =
        parts.size() == 3 ? density_range(parse_probability(parts[0]), parse_probability(parts[1]),
                                          parse_probability(parts[2]), most + 1)
                          : std::vector<double>{};
    if (range.empty()) fail(item, "a rising range such as 0.1:0.9:0.1 (FROM:TO:STEP)");
    densities.insert(densities.end(), range.begin(), range.end());
    if (densities.size() > most) fail(text, "10,001 densities or fewer");
  }
  return densities;
}

std::int64_t parse_amount(std::string_view text) {
  return parse_between(text, 1, 1'000'000'000'000'000);
}

std::uint64_t parse_bytes(std::string_view text) {
  const std::string lower = lower_case(text);
  std::string_view rest = trimmed(lower);
  if (rest.ends_with('b')) rest.remove_suffix(rest.ends_with("ib") ? 2 : 1);
  const std::size_t unit = rest.empty() ? 0 : std::string_view("kmgt").find(rest.back()) + 1;
  if (unit > 0) rest.remove_suffix(1);
  const double bytes =
      std::ldexp(to_number<double>(trimmed(rest)).value_or(0), 10 * static_cast<int>(unit));
  if (std::isnan(bytes) || bytes < 1 || bytes > 0x1p62)
    fail(text, "an amount of memory such as 512M or 2G");
  return static_cast<std::uint64_t>(bytes);
}

Seconds parse_seconds(std::string_view text) {
  const auto seconds = to_number<double>(trimmed(text));
  if (!seconds || !std::isfinite(*seconds) || *seconds <= 0) {
    fail(text, "a number of seconds above 0, such as 60 or 0.5");
  }
  return Seconds(*seconds);
}

std::uint64_t parse_seed(std::string_view text) {
  const auto seed = to_number<std::uint64_t>(parse_count(text).to_string());
  if (!seed) fail(text, "below 2^64");
  return *seed;
}

int parse_base(std::string_view text) {
  if (text != "0" && text != "1") fail(text, "0 or 1");
  return text == "1" ? 1 : 0;
}

Count parse_interval(std::string_view text) {
  Count interval = parse_count(text);
  if (interval == 0) throw InputError("the interval must be 1 or more");
  return interval;
}

std::int64_t parse_frames(std::string_view text) { return parse_between(text, 1, 100'000); }

double parse_frame_rate(std::string_view text) {
  const double rate = to_number<double>(trimmed(text)).value_or(0);
  if (std::isnan(rate) || rate < 0.01 || rate > 50)
    fail(text, "from 0.01 to 50 frames a second, as a GIF allows");
  return rate;
}

int parse_cell_size(std::string_view text) {
  return static_cast<int>(parse_between(text, 1, 1024));
}

}  // namespace life
