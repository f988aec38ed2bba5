// Writing a PNG through JavaScript, which takes the whole picture at once.
#include "base/javascript.h"
#include "picture/encode/image.h"

namespace life {

void write_png(const Drawing& drawing, const ByteSink& sink) {
  using namespace javascript;
  const Raster picture = rasterise(drawing, drawing.page());
  sink(bytes_of(codecs().call<Value>("png", picture.width, view_of<Ink>(picture.inks),
                                     view_of<Colour>(drawing.palette))));
}

}  // namespace life
