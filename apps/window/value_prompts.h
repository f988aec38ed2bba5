// Dialogs that ask for values. Each stays open until its values are sound, and gives none if it is
// cancelled.
#pragma once

#include <optional>

#include "life/simulation.h"

class QWidget;

namespace life::window {

struct RandomStartSettings {
  Grid grid{{60, 45}, Edges::dead};
  Rule rule{};
  double density = 0.5;
};

std::optional<RandomStartSettings> ask_for_random_start(QWidget* parent,
                                                        const RandomStartSettings& usual,
                                                        const RunOptions& options);
std::optional<Grid> ask_for_grid(QWidget& parent, const World& world, const RunOptions& options);
std::optional<Count> ask_for_generation(QWidget& parent, const Count& first);

}  // namespace life::window
