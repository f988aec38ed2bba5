#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/identify.h"

namespace life::cli {

/// One JSON object on one line, its keys in the order given. It is put together here because the
/// JSON library, which escapes the strings, cannot write integers past 64 bits.
class JsonObject {
 public:
  JsonObject& integer(std::string_view key, const Count& value);
  JsonObject& decimal(std::string_view key, double value);
  /// In as few digits as say it exactly; null if there is none.
  JsonObject& number(std::string_view key, std::optional<double> value);
  JsonObject& integers(std::string_view key, const std::vector<std::uint64_t>& values);
  /// The commonest first.
  JsonObject& counts(std::string_view key, const ObjectCounts& objects);
  JsonObject& string(std::string_view key, std::string_view value);
  JsonObject& strings(std::string_view key, const std::vector<std::string>& values);
  JsonObject& boolean(std::string_view key, bool value);
  JsonObject& object(std::string_view key, const JsonObject& value);
  JsonObject& null(std::string_view key);

  [[nodiscard]] std::string text() const { return '{' + members_ + '}'; }

 private:
  JsonObject& add(std::string_view key, std::string_view json);

  std::string members_;
};

}  // namespace life::cli
