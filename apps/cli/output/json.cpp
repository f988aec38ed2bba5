#include "cli/output/json.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/ranking.h"

namespace life::cli {
namespace {

// All ASCII, so that no control code reaches a terminal. Bytes that are not UTF-8 become U+FFFD.
std::string escaped(const nlohmann::json& value) {
  return value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace

JsonObject& JsonObject::integer(std::string_view key, const Count& value) {
  return add(key, value.to_string());
}

JsonObject& JsonObject::decimal(std::string_view key, double value) {
  return add(key, fmt::format("{:.9f}", value));
}

JsonObject& JsonObject::number(std::string_view key, std::optional<double> value) {
  return value ? add(key, fmt::format("{}", *value)) : null(key);
}

JsonObject& JsonObject::integers(std::string_view key, const std::vector<std::uint64_t>& values) {
  return add(key, escaped(values));
}

JsonObject& JsonObject::counts(std::string_view key, const ObjectCounts& objects) {
  JsonObject json;
  for (const auto& [code, count] : ranked(objects)) json.integer(code, count);
  return object(key, json);
}

JsonObject& JsonObject::string(std::string_view key, std::string_view value) {
  return add(key, escaped(value));
}

JsonObject& JsonObject::strings(std::string_view key, const std::vector<std::string>& values) {
  return add(key, escaped(values));
}

JsonObject& JsonObject::boolean(std::string_view key, bool value) {
  return add(key, value ? "true" : "false");
}

JsonObject& JsonObject::object(std::string_view key, const JsonObject& value) {
  return add(key, value.text());
}

JsonObject& JsonObject::null(std::string_view key) { return add(key, "null"); }

JsonObject& JsonObject::add(std::string_view key, std::string_view json) {
  members_ += fmt::format("{}{}:{}", members_.empty() ? "" : ",", escaped(key), json);
  return *this;
}

}  // namespace life::cli
