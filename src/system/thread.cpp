#include "system/thread.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace life {

Thread::Thread(std::function<void(const std::stop_token&)> work) : work_(std::move(work)) {
  constexpr std::size_t least_stack = std::size_t{8} << 20;
  const auto run = [](void* self) noexcept -> void* {
    const Thread& thread = *static_cast<const Thread*>(self);
    thread.work_(thread.stop_.get_token());
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  std::size_t usual_stack = 0;
  pthread_attr_getstacksize(&attributes, &usual_stack);
  pthread_attr_setstacksize(&attributes, std::max(usual_stack, least_stack));
  const int error = pthread_create(&handle_, &attributes, run, this);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

Thread::~Thread() {
  request_stop();
  pthread_join(handle_, nullptr);
}

}  // namespace life
