#include "format/board_text/rows.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "base/text.h"

namespace life::board_text {
namespace {

constexpr Text never_cells = " |[](){},;'\"";
constexpr Text rule_symbols = "+-=_~";

/// Finds the shapes and the slots of lines, for one choice of symbols.
struct RowParser {
  /// `slots` must have room for the whole line. It is cut to the slots that the line has.
  Shape parse(const Line& line, std::span<std::uint8_t>& slots) const {
    Shape shape{.frame = {}, .is_numbered = line.row_number.has_value()};
    if (alphabet.dead == ' ') return parse_columns(from_left_border(line), std::move(shape), slots);
    const auto [alive, dead] = alphabet;
    std::size_t length = 0;
    for (std::uint8_t* const out = slots.data(); const char c : line.text) {
      if (c == ' ') continue;
      const unsigned is_cell = unsigned{c == alive} | unsigned{c == dead};
      out[length] = c == alive ? 1 : 0;
      length += is_cell;
      if (is_cell == 0) shape.frame += c;
    }
    shape.length = length;
    slots = slots.first(length);
    const std::string cells{alive, dead};
    shape.is_spaced =
        shape.length > 1 &&
        line.text.find_last_of(cells) - line.text.find_first_of(cells) >= shape.length;
    return shape;
  }

  Shape parse_columns(Text text, Shape shape, std::span<std::uint8_t>& slots) const {
    slots = slots.first(text.size());
    std::ranges::transform(text, slots.begin(), [&](char c) { return c == alphabet.alive; });
    shape.frame = text;
    std::ranges::replace(shape.frame, alphabet.alive, ' ');
    shape.frame.erase(shape.frame.find_last_not_of(' ') + 1);
    if (!is_trimmed && !shape.is_numbered && shape.frame.empty()) shape.length = text.size();
    return shape;
  }

  /// Row numbers differ in width, so a numbered row is measured from the border that follows.
  [[nodiscard]] Text from_left_border(const Line& line) const {
    const std::size_t first = line.text.find_first_not_of(' ');
    const bool has_border = line.indent > 0 && first <= 3 && line.text[first] != alphabet.alive;
    return has_border ? line.text.substr(first) : line.text;
  }

  CellBytes alphabet;
  bool is_trimmed = true;
};

/// Whether a line of this shape has only the characters of a row, but too many or too few.
bool is_ragged(const Shape& shape, const Shape& usual) {
  return shape.is_numbered == usual.is_numbered && only_of(shape.frame, usual.frame + ' ');
}

/// Some of a text's different lines, each with the number of times that it occurs.
using Sample = std::vector<std::pair<const Line*, std::size_t>>;

Sample sample_of(const std::vector<Line>& lines) {
  constexpr std::size_t most_lines = 150;
  constexpr std::size_t longest_typed_pair = 7;
  Sample sample;
  std::unordered_map<Text, std::size_t> places;
  std::size_t long_lines = 0;
  for (const Line& line : lines) {
    const bool is_answer = line.follows_prompt && only_of(line.text, " 0123456789");
    if (line.kind != Line::Kind::symbols || is_answer || (line.text.empty() && !line.row_number))
      continue;
    const auto [place, is_new] = places.try_emplace(line.text, sample.size());
    if (is_new) sample.emplace_back(&line, 0);
    ++sample[place->second].second;
    if (is_new && line.text.size() > longest_typed_pair && ++long_lines == most_lines) break;
  }
  return sample;
}

/// How well a pair of symbols explains a text. A score of 0 rules the pair out.
struct Match {
  RowParser parser;
  Shape shape;
  std::size_t score = 0;
};

bool shows(const Line* line, char symbol) { return line->text.find(symbol) != npos; }

bool is_unbroken(Text text) { return is_solid(text) && text.find(' ') == npos; }

/// Whether spaces at the ends of lines seem to have been left out. They were not if a row ends in
/// one, or if the rows lie within a border of the live symbol.
bool is_trimmed(const Sample& sample, char alive) {
  std::map<std::size_t, std::size_t> bordered;  // This counts lines by their length.
  std::size_t rows = 0;
  std::size_t border = 0;
  for (const auto& [line, count] : sample) {
    const Text text = line->text;
    if (text.empty() || !only_of(text, std::string{' ', alive})) continue;
    const bool may_be_cut = line == sample.back().first && count == 1;
    if (text.ends_with(' ') && !may_be_cut) return false;
    if (is_unbroken(text) && text.size() >= 5 && count >= 2) {
      border = text.size();
    } else {
      rows += count;
      bordered[text.size()] += text.starts_with(alive) ? count : 0;
    }
  }
  return bordered[border] < 3 || 10 * bordered[border] <= 8 * rows;
}

/// Returns the shape of each line of the sample, and the rows' shape. That is the commonest among
/// the lines that show the live symbol, if any do. There is none if no line has a cell.
std::pair<std::vector<Shape>, std::optional<Shape>> shapes_in(const Sample& sample,
                                                              const RowParser& parser) {
  const auto [alive, dead] = parser.alphabet;
  std::vector<Shape> shapes;
  std::map<Shape, std::array<std::size_t, 3>> votes;
  for (const auto& [line, count] : sample) {
    std::vector<std::uint8_t> room(line->text.size() + 1);
    std::span<std::uint8_t> slots = room;
    const Shape& shape = shapes.emplace_back(parser.parse(*line, slots));
    if (slots.empty()) continue;
    // A pair of numbers that was typed as an answer is too short to be a row.
    auto& [is_long, with_live_cells, all] = votes[shape];
    is_long = !is_digit(alive) || dead == ' ' || slots.size() > 2 ? 1 : 0;
    if (shows(line, alive)) with_live_cells += count * (is_unbroken(line->text) ? 1 : 8);
    all += count * slots.size();
  }
  if (votes.empty()) return {};
  return {shapes,
          std::ranges::max_element(votes, {}, [](const auto& v) { return v.second; })->first};
}

/// Scores a pair of symbols by the amount of text that has the rows' shape under it. A solid line
/// may be a border, so it counts for little.
Match match(const Sample& sample, CellBytes alphabet, bool are_given) {
  Match found{.parser = {alphabet, is_trimmed(sample, alphabet.alive)}, .shape = {}};
  const auto [shapes, row_shape] = shapes_in(sample, found.parser);
  if (!row_shape) return found;
  found.shape = *row_shape;

  bool shows_dead = alphabet.dead == ' ';
  bool shows_alive = std::ranges::none_of(sample, [&](const auto& entry) {
    return entry.first->text.size() > 3 && shows(entry.first, alphabet.alive);
  });
  std::size_t different_rows = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const auto& [line, count] = sample[i];
    const bool is_row = shapes[i] == found.shape;
    const bool is_nearly =
        alphabet.dead != ' ' && shows(line, alphabet.alive) && is_ragged(shapes[i], found.shape);
    if (!is_row && !is_nearly) continue;
    const std::size_t amount = is_unbroken(line->text) ? 1 : 8 * (line->text.size() + 1);
    found.score += count * (is_row ? amount : amount / 2);
    shows_dead |= shows(line, alphabet.dead) && (is_row || shapes[i].length > 2);
    shows_alive |= shows(line, alphabet.alive);
    different_rows += std::size_t{is_row};
  }
  const bool is_only_a_border = different_rows < 3 && (rule_symbols.find(alphabet.alive) != npos ||
                                                       found.shape.frame.starts_with('+'));
  if (!are_given && (!shows_dead || !shows_alive || is_only_a_border)) found.score = 0;
  return found;
}

/// Returns the symbols that are used most, from the one that looks most dead.
std::string candidate_symbols(const Sample& sample, const Page& page) {
  constexpr std::size_t most = 6;
  std::map<char, std::size_t> uses;
  for (const auto& [line, count] : sample) {
    for (const char c : line->text) uses[c] += count;
  }
  std::string symbols;
  for (const auto& [symbol, count] : uses) {
    if (never_cells.find(symbol) == npos) symbols += symbol;
  }
  std::ranges::sort(symbols, std::greater{}, [&](char c) { return std::pair(uses[c], c); });
  symbols.resize(std::min(symbols.size(), most));
  // Of two symbols that look alike, the commoner is taken for the dead one. Beside '.', 0 is alive.
  std::ranges::sort(symbols, {}, [&, by_use = symbols](char c) {
    return std::tuple(page.look(c), c == '0', by_use.find(c));
  });
  return symbols;
}

Match best_match(const Sample& sample, const Page& page) {
  const std::string symbols = candidate_symbols(sample, page);
  Match best;
  const auto consider = [&](CellBytes alphabet) {
    Match next = match(sample, alphabet, false);
    const auto merit = [&](const Match& each) {
      const auto [alive, dead] = each.parser.alphabet;
      const bool is_customary = page.look(alive) > Look::neutral && page.look(dead) < Look::neutral;
      const Text frame = each.shape.frame;
      return std::tuple(each.score, is_customary,
                        std::ranges::count(frame, ' ') - std::ssize(frame));
    };
    if (next.score > 0 && merit(next) > merit(best)) best = std::move(next);
  };
  for (std::size_t dead = 0; dead < symbols.size(); ++dead) {
    for (const char alive : symbols.substr(dead + 1)) consider({alive, symbols[dead]});
  }
  for (const char alive : symbols) {
    if (page.look(alive) != Look::dead) consider({alive, ' '});
  }
  // A symbol that looks dead, and has no other beside it, makes empty boards.
  const bool has_live_symbol =
      best.score > 0 && page.look(best.parser.alphabet.alive) > Look::neutral;
  for (const char dead : has_live_symbol ? "" : symbols) {
    if (page.look(dead) == Look::dead) consider({dead == '0' ? '1' : '#', dead});
  }
  return best;
}

}  // namespace

Look look_of(char32_t symbol) {
  constexpr auto looks = std::to_array<std::pair<Look, std::u32string_view>>({
      {Look::dead, U" .-_·0"},
      {Look::usually_dead, U"□○░◻⬜~DF"},
      {Look::usually_alive, U"Oo⬛"},
      {Look::alive, U"1*#Xx@█■●•◼"},
  });
  for (const auto& [look, symbols] : looks) {
    if (symbols.find(symbol) != npos) return look;
  }
  return Look::neutral;
}

bool is_solid(Text text) {
  text = trimmed(text);
  return !text.empty() && only_of(text, text.substr(0, 1));
}

bool Row::has_live_slot() const { return std::ranges::find(slots, 1) != slots.end(); }

bool Row::is_uniform() const {
  return std::ranges::adjacent_find(slots, std::not_equal_to{}) == slots.end();
}

Page::Page(Screen shown, const std::optional<Symbols>& given)
    : screen(std::move(shown)), numbers(take_numbers(screen.lines)) {
  const Sample sample = sample_of(screen.lines);
  const auto byte = [&](Text symbol) { return screen.byte_for(first_character(symbol).code); };
  Match found = given ? match(sample, {byte(given->alive), byte(given->dead)}, true)
                      : best_match(sample, *this);
  alphabet = found.parser.alphabet;
  is_trimmed = found.parser.is_trimmed;
  shape = std::move(found.shape);
  if (found.score > 0) find_rows();
  compare_numbered_rows();
}

void Page::find_rows() {
  const RowParser parser{alphabet, is_trimmed};
  std::size_t columns = 1;
  for (const Line& line : screen.lines) columns += line.text.size();
  slots_.resize(columns);
  std::span<std::uint8_t> room = slots_;
  for (Line& line : screen.lines) {
    if (line.kind != Line::Kind::symbols) continue;
    std::span<std::uint8_t> slots = room;
    Shape found = parser.parse(line, slots);
    // It may be unclear where a prompt ends, but its row is as long as the next one.
    if (line.follows_prompt && found != shape && &line != &screen.lines.back()) {
      const Text whole = (&line - 1)->text;
      const Text end =
          whole.substr(whole.size() - std::min(whole.size(), (&line + 1)->text.size()));
      if (end.size() > line.text.size() + 3) continue;
      line.text = end;
      slots = room;
      found = parser.parse(line, slots);
    }
    const Row row{&line, slots, line.indent + line.text.size() - slots.size(), found != shape};
    const bool shows_cells = has_blank_cells() ? row.has_live_slot() || !found.frame.empty() ||
                                                     slots.size() + 1 == shape.length
                                               : !slots.empty();
    if (row.is_ragged && (line.follows_prompt || !shows_cells || !is_ragged(found, shape)))
      continue;
    rows.push_back(row);
    room = room.subspan(slots.size());
  }
}

// Numbers of different widths may change a row's length, so only like is compared with like.
void Page::compare_numbered_rows() {
  std::map<std::size_t, std::size_t> lengths;
  for (Row& row : rows) {
    const std::optional<int> number = row.line->row_number;
    if (is_trimmed || !number || row.line->follows_prompt || !shape.frame.empty()) continue;
    const std::size_t digits = std::to_string(*number).size();
    row.is_ragged |=
        lengths.try_emplace(digits, row.slots.size()).first->second != row.slots.size();
  }
}

Symbols Page::symbols() const {
  return {screen.spelt({&alphabet.alive, 1}), screen.spelt({&alphabet.dead, 1})};
}

Look Page::look(char byte) const { return look_of(first_character(screen.spelt({&byte, 1})).code); }

bool Page::starts_with_row(const Line& line) const {
  const auto model = std::ranges::find(rows, false, &Row::is_ragged);
  if (model == rows.end() || has_invisible_rows()) return false;
  const Line start{.source = {}, .text = line.text.substr(0, model->line->text.size())};
  std::vector<std::uint8_t> room(start.text.size() + 1);
  std::span<std::uint8_t> slots = room;
  return RowParser{alphabet, is_trimmed}.parse(start, slots) == shape &&
         !Row{&line, slots}.is_uniform();
}

}  // namespace life::board_text
