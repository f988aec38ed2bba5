#include "playback/editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/bits.h"
#include "life/error.h"
#include "rule/family.h"

namespace life {
namespace {

Box box_between(Cell a, Cell b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

bool is_stroke(std::optional<Tool> tool) { return tool == Tool::draw || tool == Tool::erase; }

}  // namespace

void Editor::press(Pixel at, Tool tool) {
  release();
  point(at);
  cursor_.reset();
  if (clip_ && tool != Tool::move) {
    if (tool == Tool::erase) drop_clip();
    put_down();
    return;
  }

  if (tool == Tool::select) {
    selection_.reset();
    anchor_ = nearest_cell(at);
  } else if (is_stroke(tool)) {
    const std::optional<Cell> cell = scene_.viewport().cell_at(at);
    if (!cell || !can_draw()) return;
    const bool can_see_cell = scene_.viewport().level() == 0;
    if (can_see_cell && scene_.frame().world.pattern.state_at(*cell) == pen()) tool = Tool::erase;
    anchor_ = *cell;
    player_.hold(true);
    scene_.draw(edits::stroke(anchor_, anchor_, tool == Tool::draw ? pen() : 0, ++strokes_));
  }
  pressed_ = tool;
}

void Editor::point(std::optional<Pixel> at) {
  const std::optional<Pixel> before = std::exchange(pointer_, at);
  if (!at || at == before) return;
  cursor_.reset();
  if (pressed_ == Tool::move && before) {
    scene_.pan(at->x - before->x, at->y - before->y);
  } else if (pressed_ == Tool::select) {
    selection_ = box_between(anchor_, nearest_cell(*at));
  } else if (is_stroke(pressed_)) {
    // The view may have jumped since the last point, and the user means no line across that gap.
    constexpr std::int64_t longest_line = 1 << 17;
    const std::optional<Cell> cell = scene_.viewport().cell_at(*at);
    if (!cell || *cell == anchor_) return;
    const Box span = box_between(anchor_, *cell);
    if (!can_draw() || std::max(span.width, span.height) > longest_line) {
      release();
      return;
    }
    scene_.draw(edits::stroke(anchor_, *cell, pressed_ == Tool::draw ? pen() : 0, strokes_));
    anchor_ = *cell;
  }
}

void Editor::release() {
  if (is_stroke(pressed_)) player_.hold(false);
  pressed_.reset();
}

State Editor::pen() const { return pen_ < states() ? pen_ : 1; }

void Editor::set_pen(std::int64_t state) {
  if (state < 1 || state >= states())
    throw InputError(fmt::format("this rule can be drawn in states 1 to {}", states() - 1));
  pen_ = static_cast<State>(state);
}

void Editor::cycle_pen(int by) { set_pen(1 + floor_mod(pen() - 1 + by, states() - 1)); }

int Editor::states() const { return scene_.frame().world.rule.states(); }

void Editor::move(Offset by, bool selects) {
  const Viewport& view = scene_.viewport();
  if (!cursor_ && !clip_ && !selects) {
    constexpr double share = 0.125;
    scene_.pan(-share * static_cast<double>(by.dx * view.across.pixels),
               -share * static_cast<double>(by.dy * view.down.pixels));
    return;
  }
  const Cell from = cursor_.value_or(nearest_cell(clip_ && pointer_ ? *pointer_ : scene_.centre()));
  if (selects && !(cursor_ && selection_ && *selection_ == box_between(anchor_, from)))
    anchor_ = from;
  const std::int64_t block = std::int64_t{1} << std::min<std::size_t>(view.level(), 40);
  const Cell to = inside_grid(from + Offset{by.dx * block, by.dy * block});
  if (selects) selection_ = box_between(anchor_, to);
  cursor_ = to;
  scene_.reveal(to);
}

void Editor::enter() {
  if (clip_) {
    put_down();
  } else if (cursor_) {
    const bool erases = scene_.frame().world.pattern.state_at(*cursor_) == pen();
    scene_.draw(edits::stroke(*cursor_, *cursor_, erases ? 0 : pen(), ++strokes_));
  } else {
    cursor_ = nearest_cell(scene_.centre());
    scene_.reveal(*cursor_);
  }
}

void Editor::cancel() {
  if (scene_.frame().destination) {
    scene_.play_or_pause();
  } else if (clip_) {
    clip_.reset();
  } else if (selection_) {
    selection_.reset();
  } else {
    cursor_.reset();
  }
}

void Editor::cancel_all() {
  clip_.reset();
  selection_.reset();
  cursor_.reset();
}

void Editor::select_all() {
  selection_ = grid().is_finite() ? grid().box() : box_around(scene_.frame().bounds);
}

void Editor::erase_selection() {
  if (const std::optional<Box> box = selection()) player_.change(edits::erase(*box));
}

void Editor::turn(Turn turn) {
  const Rule& rule = scene_.frame().world.rule;
  if (clip_) {
    pick_up(turned(*clip_, turn, rule), is_stamp_);
    return;
  }
  const std::optional<Box> box = selection();
  if (box && is_hexagonal(rule)) {
    throw InputError(
        "a selection of hexagons would change its shape; cut it, and turn it while you paste it");
  }
  if (box) selection_ = turned_in_place(*box, turn, grid());
  player_.change(edits::turn(box, turn));
}

void Editor::pick_up(Clip clip, bool is_stamp) {
  moved_inside({0, 0, clip.size.width, clip.size.height}, grid());  // Throws if it cannot fit.
  clip_ = std::move(clip);
  is_stamp_ = is_stamp;
}

void Editor::put_down() {
  const std::optional<FloatingClip> held = floating();
  if (!is_stamp_ || !held) clip_.reset();
  if (!held) return;
  player_.change(edits::place(held->clip, held->box.corner()));
  if (!is_stamp_) selection_ = held->box;
}

std::optional<Editor::FloatingClip> Editor::floating() const {
  if (!clip_) return std::nullopt;
  const auto [width, height] = clip_->size;
  // The grid may have shrunk since the clip was picked up.
  if (width > grid().box().width || height > grid().box().height) return std::nullopt;
  const Cell middle = cursor_.value_or(nearest_cell(pointer_.value_or(scene_.centre())));
  return FloatingClip{
      *clip_,
      moved_inside({middle.x - (width / 2), middle.y - (height / 2), width, height}, grid())};
}

std::optional<Box> Editor::selection() const {
  const Box box = intersection(selection_.value_or(Box{}), grid().box());
  return box.empty() ? std::nullopt : std::optional(box);
}

std::optional<Cell> Editor::pointed_cell() const {
  const std::optional<Cell> cell =
      cursor_ || !pointer_ ? cursor_ : scene_.viewport().cell_at(*pointer_);
  return cell && grid().frame().contains(*cell) ? cell : std::nullopt;
}

bool Editor::can_draw() const {
  constexpr std::size_t coarsest_level = 4;
  return scene_.viewport().level() <= coarsest_level;
}

Cell Editor::nearest_cell(Pixel pixel) const {
  const auto limited = [](const Count& coordinate) {
    return std::clamp<Count>(coordinate, -max_coordinate, max_coordinate).to_int64().value_or(0);
  };
  const Bounds place = scene_.viewport().place_at(pixel);
  return inside_grid({limited(place.x), limited(place.y)});
}

Cell Editor::inside_grid(Cell cell) const {
  return moved_inside({cell.x, cell.y, 1, 1}, grid()).corner();
}

}  // namespace life
