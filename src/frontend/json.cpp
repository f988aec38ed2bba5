#include "frontend/json.h"

#include <fmt/format.h>

#include "base/text.h"

namespace life {
namespace {

// Returns how many bytes at the start of invalid UTF-8 one U+FFFD replaces. As Unicode recommends,
// that is the longest start that more bytes could have made into a valid character, or else 1.
std::size_t invalid_length(std::string_view text) {
  const auto could_go_on = [&](std::size_t length) {
    return first_character(std::string(text.substr(0, length)) + "\x80\x80").bytes > length;
  };
  std::size_t length = 1;
  while (length < text.size() && could_go_on(length + 1)) ++length;
  return length;
}

void append_escape(std::string& json, std::uint32_t code) {
  constexpr std::u32string_view with_short_escape = U"\"\\\b\f\n\r\t";
  constexpr std::string_view short_escapes = R"("\bfnrt)";
  if (const std::size_t index = with_short_escape.find(code); index != std::u32string_view::npos) {
    json += {'\\', short_escapes[index]};
  } else if (code > 0xffff) {  // JSON spells these as UTF-16 surrogate pairs.
    json += fmt::format("\\u{:x}\\u{:x}", 0xd7c0 + (code >> 10), 0xdc00 + (code & 0x3ff));
  } else {
    json += fmt::format("\\u{:04x}", code);
  }
}

void append(std::string& json, const std::string& whole) {
  json += '"';
  for (std::string_view text = whole; !text.empty();) {
    std::size_t length = 1;
    if (const char c = text.front(); c >= ' ' && c <= '~' && c != '"' && c != '\\') {
      json += c;
    } else {
      const Character character = first_character(text);
      append_escape(json, character.valid ? character.code : U'\ufffd');
      length = character.valid ? character.bytes : invalid_length(text);
    }
    text.remove_prefix(length);
  }
  json += '"';
}

void append(std::string& json, std::nullptr_t) { json += "null"; }
void append(std::string& json, bool truth) { json += truth ? "true" : "false"; }
void append(std::string& json, double real) { json += fmt::to_string(real); }
void append(std::string& json, Seconds time) { json += fmt::format("{:.9f}", time.count()); }

void append(std::string& json, const Count& integer) {
  if (const std::optional<std::int64_t> small = integer.to_int64()) {
    const fmt::format_int digits(*small);  // This is faster than making a string.
    json.append(digits.data(), digits.size());
  } else {
    json += integer.to_string();
  }
}

void append(std::string& json, const Record::List& list) {
  json += '[';
  for (const Record::Value& item : list) {
    if (&item != list.data()) json += ',';
    append_json(json, item);
  }
  json += ']';
}

void append(std::string& json, const Record& record) {
  json += '{';
  for (const Record::Field& field : record.fields()) {
    if (&field != record.fields().data()) json += ',';
    append(json, field.name);
    json += ':';
    append_json(json, field.value);
  }
  json += '}';
}

}  // namespace

void append_json(std::string& text, const Record::Value& value) {
  std::visit([&](const auto& held) { append(text, held); }, value.variant());
}

std::string json_line(const Record& record) {
  std::string line;
  append(line, record);
  line += '\n';
  return line;
}

}  // namespace life
