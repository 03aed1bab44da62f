#include "invariants/evidence.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <utility>

namespace actorlife::invariants {

void History::Add(const TraceEvent& event) {
  ForgetIf([&](Event past) { return past == event.event; });
  moments_.push_back({event.event, event.seq, event.frame, event.line});
}

const Moment* History::Find(Event event) const { return FindLatest({event}); }

const Moment* History::FindLatest(std::initializer_list<Event> events) const {
  const auto found = std::find_first_of(moments_.rbegin(), moments_.rend(), events.begin(), events.end(),
                                        [](const Moment& moment, Event event) { return moment.event == event; });
  return found == moments_.rend() ? nullptr : &*found;
}

bool History::MayReport(Event event) {
  if (std::find(reported_.begin(), reported_.end(), event) != reported_.end()) return false;
  reported_.push_back(event);
  return true;
}

TraceViolation Accuse(const TraceEvent& event, std::string_view complaint, const Moment* earlier) {
  TraceViolation violation{fmt::format("'{}' {}", detail::Printable(event.object), complaint)};
  if (earlier != nullptr) {
    violation.events.push_back({.seq = earlier->seq,
                                .frame = earlier->frame,
                                .event = earlier->event,
                                .kind = event.kind,
                                .world = event.world,
                                .object = event.object,
                                .class_name = event.class_name,
                                .id = event.id,
                                .line = earlier->line,
                                .side = event.side});
  }
  violation.events.push_back(event);
  return violation;
}

void Violations::Add(TraceViolation violation) {
  if (count++ < limit) kept.push_back(std::move(violation));
}

}  // namespace actorlife::invariants
