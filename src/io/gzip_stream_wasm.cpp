// Compression through pako, which is zlib in JavaScript.
#include "base/javascript.h"
#include "io/gzip_stream.h"

namespace life::gzip {

using namespace javascript;

Inflated inflate_file(std::string_view bytes, const Sink& text) {
  constexpr std::size_t piece_bytes = 1 << 16;
  const auto inflater = codecs().call<Value>("inflater");
  for (std::size_t used = 0;;) {
    const auto step = inflater.call<Value>("inflate", view_of(bytes.substr(used, piece_bytes)));
    used += step["used"].as<std::size_t>();
    const auto status = step["status"].as<std::string>();
    if (status == "cut off") return {Inflated::Outcome::cut_off, used};
    if (status == "corrupt") return {Inflated::Outcome::corrupt, used};
    text(bytes_of(step["text"]));
    if (status == "ended") return {Inflated::Outcome::whole, used};
  }
}

void deflate_file(const Sink& file, const std::function<void(const Sink&)>& write) {
  std::string text;
  write([&](std::string_view piece) { text += piece; });
  file(bytes_of(codecs().call<Value>("gzip", view_of(text))));
}

}  // namespace life::gzip
