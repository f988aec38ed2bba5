#include "cluster/team.h"

#include <utility>

#include "cluster/network.h"
#include "common/interrupts.h"

namespace life::cluster {
namespace {

/// An order travels as its place here.
constexpr auto orders = std::to_array<Order>({
    order<&Member::equip>,
    order<&Member::read>,
    order<&Member::plan>,
    order<&Member::fill>,
    order<&Member::advance>,
    order<&Member::survey>,
    order<&Member::rows_of>,
    order<&Member::write_rows>,
    order<&Member::digest>,
    order<&Member::keep>,
    order<&Member::are_alike>,
    order<&Member::restore>,
    order<&Member::begin_census>,
    order<&Member::begin_sweep>,
    order<&Member::serve_batches>,
});

}  // namespace

void Team::serve() {
  cli::defer_interrupts();  // rank 0 hears of them, and decides
  for (Message message(network::broadcast({})); !message.bytes().empty();
       message = Message(network::broadcast({}))) {
    network::gather(
        reply_from([&] { return orders.at(message.take<std::size_t>())(member_, message); }));
  }
}

std::vector<Message> Team::give(Order given, Message arguments,
                                const std::function<Message()>& instead) {
  const auto place = static_cast<std::size_t>(std::ranges::find(orders, given) - orders.begin());
  network::broadcast(Message().put(place).bytes() + arguments.bytes());
  const std::string own =
      reply_from([&] { return instead ? instead() : given(member_, arguments); });
  std::vector<Message> replies;
  for (std::string& reply : network::gather(own)) replies.push_back(open_reply(std::move(reply)));
  return replies;
}

void Team::lead(const std::function<void(const Member&)>& hand_out) {
  give(order<&Member::serve_batches>, Message(), [&] {
    hand_out(member_);
    return Message();
  });
}

void Team::dismiss() { network::broadcast({}); }

}  // namespace life::cluster
