#include "cluster/grid_part.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "cluster/network.h"
#include "common/console.h"
#include "common/failure.h"
#include "format/part.h"
#include "io/shared_files.h"
#include "world/grid_text.h"

namespace life::cluster {
namespace {

int parts_of(const Grid& grid) {
  return static_cast<int>(std::min<std::int64_t>(network::ranks(), grid.size().height));
}

Box own_rows(const Grid& grid) {
  if (network::rank() >= parts_of(grid)) return {};
  const Box box = grid.box();
  const dense::Cut rows(box.height, parts_of(grid));
  return {box.x, box.y + rows.start(network::rank()), box.width, rows.size(network::rank())};
}

// Returns this rank's rows, extended without limit wherever they touch an edge of the grid. Between
// them, the ranks then see every cell of a pattern that lies outside the grid.
Box own_rows_and_beyond(const Grid& grid) {
  require_splittable(grid);
  const Box own = own_rows(grid);
  if (own.empty()) return {};
  const std::int64_t top = own.y == grid.box().y ? everywhere.y : own.y;
  const std::int64_t bottom =
      own.bottom() == grid.box().bottom() ? everywhere.bottom() : own.bottom();
  return {everywhere.x, top, everywhere.width, bottom - top};
}

// Clears the bits in a row's last word that lie beyond `width`.
void clear_past(std::int64_t width, BitRow& row) {
  for (std::size_t plane = 0; plane < row.planes(); ++plane)
    row[plane].back() &= low_bits(((width - 1) % word_bits) + 1);
}

}  // namespace

void require_splittable(const Grid& grid) {
  if (grid.is_finite() && grid.edges()) return;
  throw InputError(fmt::format(
      "a cluster runs a finite grid with dead or wrapped edges, not {}; give --grid WxH and "
      "--edges, or use 'life run'",
      describe(grid)));
}

Loaded GridPart::read(const std::string& name, const std::optional<std::string>& text,
                      ReadOptions options) {
  slab_.reset();  // What an earlier start left must not take memory from this one.
  start_ = {};
  std::optional<MappedFile> file;
  if (!text) file.emplace(name);
  const std::string_view bytes = file ? file->bytes() : std::string_view(*text);
  if (file) options.watch.progress = [&mapped = *file](double /*done*/) { mapped.release_pages(); };
  options.memory = resources_.memory;
  Loaded loaded = parse_part(bytes, name, options, own_rows_and_beyond);
  start_ = std::exchange(loaded.world.pattern, {});
  return loaded;
}

dense::Layout GridPart::layout() const {
  return dense::plan_layout({.size = box_.size(),
                             .states = setting_.rule.states(),
                             .vector_words = dense::kernel_for(resources_.simd).vector_words,
                             .threads = resources_.threads,
                             .max_depth = depth_,
                             .is_traded = parts_of(setting_.grid) > 1});
}

std::int64_t GridPart::plan(const World& setting, Simd simd) {
  setting_ = setting;
  resources_.simd = simd;
  box_ = own_rows(setting.grid);
  depth_ = setting.grid.size().height;
  if (box_.empty()) return depth_;
  if (const double needed = layout().bytes(); needed > static_cast<double>(resources_.memory)) {
    throw MemoryLimitError(fmt::format("each rank's {} part of the grid", to_string(box_.size())),
                           needed, resources_.memory);
  }
  return layout().depth;
}

void GridPart::build() {
  slab_.reset();
  if (box_.empty()) return;
  const Grid& grid = setting_.grid;
  halo_.emplace(grid.edges() == Edges::wrap, network::rank(), parts_of(grid));
  slab_.emplace(KernelRule(setting_), box_, layout(), resources_.simd, *halo_);
}

unsigned GridPart::fill(std::int64_t depth, const std::optional<Soup>& soup) {
  depth_ = depth;
  build();
  if (!slab_) return 0;
  slab_->write(start_);
  start_ = {};
  BitRow row(box_.width, state_bits(setting_.rule.states()));
  for (std::int64_t y = 0; soup && y < box_.height; ++y) {
    draw_soup_row(soup->density, soup->seed, box_.y + y - soup->box.y, row[0]);
    clear_past(box_.width, row);
    slab_->write_row(y, row);
  }
  return slab_->layout().threads;
}

void GridPart::advance(std::int64_t generations) try {
  if (!slab_ || !halo_) return;
  slab_->advance(generations);
  halo_->wait_for_exchange();
} catch (const std::exception&) {
  const cli::Failure failure = cli::current_failure();
  cli::note(fmt::format("{} (rank {})", failure.what(), network::rank()));
  network::abort(failure.exit_status);
}

Survey GridPart::survey() { return slab_ ? slab_->survey() : Survey{}; }

std::string GridPart::rows_of(Box region) {
  const Box part = intersection(box_, region);
  if (part.empty() || !slab_) return {};
  const std::size_t planes = state_bits(setting_.rule.states());
  const std::size_t plane_bytes = words_for(part.width) * sizeof(Word);
  std::string bytes(static_cast<std::size_t>(part.height) * planes * plane_bytes, '\0');
  for_each_bit_row(slab_->snapshot(part), part, planes, [&](std::int64_t y, const BitRow& row) {
    for (std::size_t plane = 0; plane < planes; ++plane)
      std::memcpy(&bytes[((static_cast<std::size_t>(y) * planes) + plane) * plane_bytes],
                  row[plane].data(), plane_bytes);
  });
  return bytes;
}

void GridPart::write_rows(const std::string& path, const bits::RowLayout& shape) {
  constexpr std::size_t bytes_at_once = 1 << 20;
  if (!slab_) return;
  const std::int64_t first = box_.y - setting_.grid.box().y;
  FileSection file(path, shape.offset_of(first));
  BitRow row(box_.width, shape.planes);
  std::string bytes;
  for (std::int64_t y = 0; y < box_.height; ++y) {
    slab_->read_row(y, row);
    clear_past(box_.width, row);
    shape.append_row(first + y, row, bytes);
    if (bytes.size() < bytes_at_once) continue;
    file.write(bytes);
    bytes.clear();
  }
  if (first + box_.height == shape.size.height) bytes += bits::trailer;
  file.write(bytes);
  file.sync();
}

Word GridPart::digest() { return cells().hash(); }

void GridPart::save_snapshot(std::uint64_t snapshot, const std::vector<std::uint64_t>& unused) {
  for (const std::uint64_t old : unused) snapshots_.erase(old);
  snapshots_[snapshot] = cells();
}

bool GridPart::are_alike(std::uint64_t a, std::uint64_t b) {
  return snapshots_[a] == snapshots_[b];
}

void GridPart::restore(std::uint64_t snapshot) {
  build();
  if (slab_) slab_->write(snapshots_[snapshot]);
}

}  // namespace life::cluster
