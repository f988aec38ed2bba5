#pragma once

#include <deque>
#include <utility>

#include "playback/camera.h"
#include "playback/player.h"

namespace life {

/// What a front end has on show: a player's latest frame, through a camera.
class Scene {
 public:
  explicit Scene(Player& player, Camera camera = {})
      : player_(player), camera_(std::move(camera)) {}

  /// Takes the player's update, and shows its frame if it has one. Returns its problems.
  std::vector<std::string> receive_update();
  [[nodiscard]] const Frame& frame() const { return frame_; }
  /// Whether the frame reflects every request so far.
  [[nodiscard]] bool is_current() const { return frame_.done == player_.last_ticket(); }
  /// Sends the player a small change that cannot fail, and shows it without waiting.
  void draw(Change change);
  /// Also ends a journey to a generation. This too shows without waiting.
  void play_or_pause();
  /// Has the player start over. On the plane, the view then goes to the new start.
  void start_over(Edit start) { restart_ticket_ = player_.start_over(std::move(start)); }

  [[nodiscard]] const Viewport& viewport() const { return camera_.viewport(); }
  [[nodiscard]] Pixel centre() const { return camera_.centre(); }
  void resize(int width, int height, double pixel_ratio);
  void pan(double dx, double dy);
  void zoom(int steps, Pixel about);
  void reveal(Cell cell);
  void fit_pattern();
  /// On a grid that is not finite, this fits the pattern.
  void fit_grid();
  /// Whether a finite grid is stretched over the whole picture, or has square cells.
  void stretch_grid(bool is_stretched) { is_stretched_ = is_stretched; }
  void follow(bool is_following);
  [[nodiscard]] bool is_following() const { return is_following_; }

 private:
  void show(Frame frame);
  void choose_first_view();
  void send_view() { player_.look_at(viewport().cells()); }

  Player& player_;
  Frame frame_{};
  std::deque<std::pair<Ticket, Edit>> pending_edits_;
  Ticket restart_ticket_ = 0;
  Ticket play_pause_ticket_ = 0;  // between playing and pausing
  Camera camera_;
  bool is_stretched_ = false;
  bool is_following_ = false;
};

}  // namespace life
