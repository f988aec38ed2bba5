// The session, which is the one document that a page has open, and the player that runs it. The
// page's worker has a single thread, so it ticks the player between its messages.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "base/non_copyable.h"
#include "picture/palette.h"
#include "playback/document.h"

namespace life::web {

/// How the cells are painted.
struct Look {
  Colours colours = light_colours;
  Colour accent = 0;   ///< The colour of a floating clip.
  int line_width = 1;  ///< The width of the grid's lines in pixels, or 0 for none.
};

/// The objects that every front end with a player has.
class Session : NonCopyable {
 public:
  explicit Session(std::uint64_t memory);

  /// Lets the player work for about this long, and shows its frame. Returns how long it may be left
  /// alone, or none if it is idle until the next request.
  std::optional<Seconds> tick(Seconds allowed);
  /// Returns the messages of the requests and steps that have failed since the last call.
  std::vector<std::string> take_problems() { return std::exchange(problems_, {}); }
  /// Returns whether a frame has come since the last call.
  bool take_is_new_frame() { return std::exchange(is_new_frame_, false); }

  /// Returns the whole world, as it is after the requests so far.
  World present() { return wait_for(player.snapshot()); }
  /// Ticks until the player has answered a question.
  template <class Answer>
  Answer wait_for(std::future<Answer> answer) {
    while (answer.wait_for(Seconds{}) != std::future_status::ready) tick({});
    return answer.get();
  }

  Player player;
  Scene scene{player};
  Editor editor{player, scene};
  Document document;
  Look look;
  int looks_set = 0;  ///< How often `look` has been changed.

 private:
  std::vector<std::string> problems_;
  bool is_new_frame_ = false;
};

/// Returns this worker's session, which is made on first use.
Session& session();

}  // namespace life::web
