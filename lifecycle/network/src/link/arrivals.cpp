#include "link/arrivals.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/arrange.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>

namespace actorlife::detail {
namespace {

/// The due messages about one actor, by their places, which keep their order. With none, it is the end of the frame.
using Batch = std::vector<std::size_t>;

const message::AboutActor* FindSubject(const Message& message) {
  return std::get_if<message::AboutActor>(&message.body);
}

std::vector<Batch> BatchByActor(const std::vector<Message>& due) {
  std::vector<Batch> batches;
  batches.reserve(due.size() + 1);
  std::unordered_map<std::string_view, std::size_t> places;
  for (std::size_t index = 0; index < due.size(); ++index) {
    const auto [place, is_new] = places.try_emplace(FindSubject(due[index])->key, batches.size());
    if (is_new) batches.emplace_back();
    batches[place->second].push_back(index);
  }
  return batches;
}

struct MessageText {
  std::string operator()(const message::Hello& /*hello*/) const { return "it asks to join"; }
  std::string operator()(const message::Welcome& welcome) const { return "load " + welcome.level->GetName(); }
  std::string operator()(const message::Hop& hop) const { return "hop towards " + hop.destination->GetName(); }
  std::string operator()(const message::Loaded& /*loaded*/) const { return "it has loaded the level"; }
  std::string operator()(const message::Goodbye& /*goodbye*/) const { return "the connection is closed"; }
  std::string operator()(const message::AboutActor& about) const {
    if (about.birth) return about.name + " arrives";
    std::vector<std::string> parts;
    if (!about.calls.empty()) parts.push_back(CountOf(about.calls.size(), "call"));
    if (!about.values.empty()) parts.emplace_back("values");
    if (about.ends) parts.emplace_back("the end");
    return parts.empty() ? about.name : fmt::format("{} of {}", Join(parts, " and "), about.name);
  }
};

}  // namespace

// Rule N10: nothing promises an order between actors, or that two which left together arrive together. The client's
// controller is first all the same, and a change of level waits for all that was sent before it.
std::vector<Message> ArrangeArrivals(HeapCore& client, Link& link, std::uint32_t jitter) {
  const std::uint64_t frame = client.tracer.GetFrame();
  std::vector<Message> due = link.TakeDue(frame);
  if (due.empty() || client.GetOrdering() == nullptr || !std::all_of(due.begin(), due.end(), FindSubject)) return due;

  std::vector<Batch> batches = BatchByActor(due);
  const auto others = std::stable_partition(batches.begin(), batches.end(), [&](const Batch& batch) {
    return FindSubject(due[batch.back()])->is_own_controller;
  });
  const auto fixed = static_cast<std::size_t>(others - batches.begin());
  if (jitter != 0) batches.emplace_back();
  const OrderSite site{.event = Event::NetMessage, .kind = OrderKind::Arrivals, .subject = client.tracer.GetMachine()};
  Arrange(client, site, std::span(batches).subspan(fixed), [&](const Batch& batch) {
    return batch.empty() ? std::string(kEndOfFrame) : FindSubject(due[batch.front()])->name;
  });

  std::vector<Message> arriving;
  arriving.reserve(due.size());
  Batch late;
  bool is_past_the_end = false;
  for (const Batch& batch : batches) {
    is_past_the_end |= batch.empty();
    for (const std::size_t index : batch) {
      if (is_past_the_end && frame < due[index].due + jitter) {
        late.push_back(index);
      } else {
        arriving.push_back(std::move(due[index]));
      }
    }
  }
  std::sort(late.begin(), late.end());
  std::vector<Message> held;
  held.reserve(late.size());
  for (const std::size_t index : late) held.push_back(std::move(due[index]));
  link.HoldBack(std::move(held));
  return arriving;
}

Dispatcher::Operation StartReceiving(HeapCore& receiver, std::string_view sender, const Message& message) {
  return {receiver.dispatcher, [&](Tracer& tracer) {
            tracer.NoteChoice("N1", "A message leaves at the end of a frame, and is received before a first tick.");
            tracer.Emit(Tracer::AboutEngine("Engine"), Event::NetMessage, sender,
                        fmt::format("{}, sent in frame {}", std::visit(MessageText(), message.body), message.sent));
          }};
}

}  // namespace actorlife::detail
