#include "analysis/objects/growth.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <numeric>
#include <utility>

#include "analysis/objects/motion.h"
#include "analysis/objects/rhythm.h"
#include "core/digest.h"

namespace life::objects {
namespace {

constexpr int spans_compared = 3;

/// apgsearch's name for linear growth, which goes by populations alone: their period, the period
/// of their gains, the gain, and a digest of how it is spread.
std::string linear_code(Populations series) {
  const std::optional<std::size_t> period = rising_period(series, series.size() / 2);
  if (!period) return "zz_LINEAR";
  std::vector<std::int64_t> gains;
  for (std::size_t i = series.size() / 2; i < series.size(); ++i)
    gains.push_back(series[i] - series[i - *period]);
  const std::size_t beat = steady_period(gains, gains.size() / 2).value_or(*period);
  std::array<std::int64_t, 3> moments{};
  for (std::size_t i = series.size() - *period; i < series.size(); ++i) {
    const std::int64_t change = series[i] - series[i - beat];
    moments = {moments[0] + change, moments[1] + (change * change),
               moments[2] + (change * change * change)};
  }
  return fmt::format("yl{}_{}_{}_{}", *period, beat, moments[0],
                     md5_hex(fmt::format("{}#{}", moments[1], moments[2])));
}

/// The last of the generations that were compared, in groups.
class Parts {
 public:
  Parts(const Still& still, std::vector<Offset> shifts, const std::vector<ShiftSet>& taken,
        std::int64_t span, Catalogue& catalogue)
      : still_(still), shifts_(std::move(shifts)), span_(span) {
    constexpr std::int64_t longest_in_a_trail = 32;
    for (Cells& cells : groups_of(still.cells())) {
      Part part{.placed = catalogue.find(cells, longest_in_a_trail)};
      for (const Cell cell : cells) {
        part.by_any |= taken[index_of(cell)];
        part.by_all &= taken[index_of(cell)];
      }
      part.cells = std::move(cells);
      parts_.push_back(std::move(part));
    }
  }

  /// The shifts of whatever is not periodic alone, and also has a trail: a part with a second
  /// shift.
  [[nodiscard]] ShiftSet engines() const {
    ShiftSet busy = 0;
    ShiftSet trailing = 0;
    for (const Part& part : parts_) {
      if (!part.placed.object)
        busy |= std::has_single_bit(part.by_all) || part.by_all == 0 ? part.by_any : 0;
      const ShiftSet own = part.placed.object ? shift_of(*part.placed.object) : 1;
      trailing |= (part.by_any & own) != 0 ? part.by_any & ~own : 0;
    }
    return (busy & trailing) != 0 ? busy & trailing : trailing;
  }

  /// The least divisor of the span after which the engines are as they were.
  [[nodiscard]] std::int64_t period(ShiftSet engines, const Evolve& evolve) const {
    std::int64_t period = span_;
    for (std::int64_t factor = 2, rest = span_; rest > 1;) {
      if (rest % factor != 0) {
        ++factor;
        continue;
      }
      rest /= factor;
      if (repeats_after(period / factor, engines, evolve)) period /= factor;
    }
    return period;
  }

  [[nodiscard]] Cells cells_with(ShiftSet shifts) const {
    Cells cells;
    for (const Part& part : parts_) {
      if ((part.by_any & shifts) != 0)
        cells.insert(cells.end(), part.cells.begin(), part.cells.end());
    }
    std::ranges::sort(cells);
    return cells;
  }

  [[nodiscard]] Cells cells_without(ShiftSet shifts) const {
    Cells rest;
    std::ranges::set_difference(still_.cells(), cells_with(shifts), std::back_inserter(rest));
    return rest;
  }

 private:
  struct Part {
    Cells cells{};
    Placed placed;
    ShiftSet by_any = 0;  // of its cells
    ShiftSet by_all = ~ShiftSet{0};
  };

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(still_.cells(), cell) -
                                    still_.cells().begin());
  }

  [[nodiscard]] ShiftSet shift_of(const Object& object) const {
    const auto found = std::ranges::find_if(shifts_, [&](Offset shift) {
      return shift.dx * object.period() == object.shift.dx * span_ &&
             shift.dy * object.period() == object.shift.dy * span_;
    });
    return found == shifts_.end() ? 0 : ShiftSet{1} << (found - shifts_.begin());
  }

  [[nodiscard]] bool repeats_after(std::int64_t generations, ShiftSet engines,
                                   const Evolve& evolve) const {
    const Still later(evolve(still_.cells(), generations));
    const std::int64_t times = span_ / generations;
    bool has_compared = false;
    for (const Part& part : parts_) {
      if (part.placed.object || (part.by_all & engines) == 0) continue;
      const auto [dx, dy] =
          shifts_[static_cast<std::size_t>(std::countr_zero(part.by_all & engines))];
      const auto comes_back = [&, back = Offset{-dx / times, -dy / times}](Cell cell) {
        return still_.goes_with(index_of(cell), back, later);
      };
      if (dx % times != 0 || dy % times != 0 || !std::ranges::all_of(part.cells, comes_back))
        return false;
      has_compared = true;
    }
    return has_compared;
  }

  const Still& still_;
  std::vector<Offset> shifts_;
  std::int64_t span_;
  std::vector<Part> parts_;
};

}  // namespace

std::optional<Growth> find_growth(const Cells& cells, std::int64_t span, Catalogue& catalogue,
                                  const Evolve& evolve, const Chronicle& chronicle) {
  Still earlier(cells);
  Still later(evolve(cells, span));
  const std::optional<std::vector<Offset>> shifts = find_shifts(earlier, later, span);
  if (!shifts) return std::nullopt;
  std::vector<ShiftSet> taken;
  for (int compared = 1; compared < spans_compared; ++compared) {
    earlier = std::exchange(later, Still(evolve(later.cells(), span)));
    taken = shifts_taken(earlier, later, *shifts);
    if (std::ranges::count(taken, 0U) > 0) return std::nullopt;
  }
  if (may_collide(later.cells(), taken, *shifts)) return std::nullopt;

  const Parts parts(later, *shifts, taken, span, catalogue);
  const ShiftSet engines = parts.engines();
  if (engines == 0) return std::nullopt;
  Growth growth{.period = parts.period(engines, evolve)};
  const std::int64_t periods = span / growth.period;
  const std::vector<std::int64_t> series = chronicle(later.cells(), 2 * span);
  const auto middle = series.begin() + span;
  const std::int64_t gains =
      std::reduce(middle, series.end()) - std::reduce(series.begin(), middle);
  growth.cells_a_period = static_cast<double>(gains) / static_cast<double>(span * periods);

  for (std::size_t i = 0; i < shifts->size(); ++i) {
    const ShiftSet engine = ShiftSet{1} << i;
    if (engines == engine) growth.shift = {(*shifts)[i].dx / periods, (*shifts)[i].dy / periods};
    if ((engines & engine) != 0)
      growth.apgcodes.push_back(linear_code(chronicle(parts.cells_with(engine), 8 * span)));
  }
  growth.leftovers = objects_among(parts.cells_without(engines), catalogue, span);
  return growth;
}

}  // namespace life::objects
