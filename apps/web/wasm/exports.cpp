#include "web/wasm/exports.h"

#include <variant>

namespace life::web {
namespace {

struct ToJavascript {
  Value operator()(std::nullptr_t) const { return Value::null(); }
  Value operator()(bool truth) const { return Value(truth); }
  Value operator()(const Count& integer) const { return Value(integer.to_double()); }
  Value operator()(double real) const { return Value(real); }
  Value operator()(Seconds duration) const { return Value(duration.count()); }
  Value operator()(const std::string& text) const { return Value(text); }
  Value operator()(const Record::List& list) const {
    Value array = Value::array();
    for (int index = 0; const Record::Value& item : list) array.set(index++, to_javascript(item));
    return array;
  }
  Value operator()(const Record& record) const {
    Value object = Value::object();
    for (const auto& [name, value] : record.fields()) object.set(name, to_javascript(value));
    return object;
  }
};

}  // namespace

Value to_javascript(const Record::Value& value) {
  return std::visit(ToJavascript{}, value.variant());
}

Value byte_array(std::string_view bytes) { return javascript::view_of(bytes).call<Value>("slice"); }

Watch progress_watch() {
  return {.progress = [](double done) { Value::module_property("onProgress")(done); }};
}

}  // namespace life::web
