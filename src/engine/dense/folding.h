// Between an ordinary row of bits and one band's plane of a folded row (see layout.h).
#pragma once

#include <span>

#include "engine/dense/layout.h"

namespace life::dense {

/// `plane` is the band's first word of the western ghost. The ghosts are left to be made.
void fold(const Layout& layout, std::span<const Word> cells, Word* plane);
void unfold(const Layout& layout, const Word* plane, std::span<Word> cells);
void clear_band(const Layout& layout, Word* plane);

}  // namespace life::dense
