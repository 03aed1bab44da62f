#include "report/stored_trace.hpp"

#include <actorlife/trace/event_traits.hpp>

namespace actorlife::report {

void StoredTrace::OnEvent(const TraceEvent& event) {
  rows_.push_back({event.seq,
                   event.frame,
                   event.id,
                   event.target,
                   event.line,
                   event.time,
                   event.depth,
                   event.life,
                   texts_.Add(event.world),
                   texts_.Add(event.object),
                   texts_.Add(event.class_name),
                   texts_.Add(event.detail),
                   texts_.Add(event.message),
                   texts_.Add(event.label),
                   texts_.Add(event.side),
                   texts_.Add(event.rule),
                   texts_.Add(event.source),
                   texts_.Add(event.origin),
                   event.event,
                   event.kind,
                   event.basis,
                   event.cause,
                   event.stage,
                   event.subject,
                   event.is_scripted});
}

TraceEvent StoredTrace::At(std::size_t index) const {
  const Row& row = rows_.at(index);
  const auto& texts = texts_.Texts();
  return {.seq = row.seq,
          .frame = row.frame,
          .time = row.time,
          .depth = row.depth,
          .event = row.event,
          .kind = row.kind,
          .world = texts[row.world],
          .object = texts[row.object],
          .class_name = texts[row.class_name],
          .id = row.id,
          .life = row.life,
          .detail = texts[row.detail],
          .message = texts[row.message],
          .label = texts[row.label],
          .target = row.target,
          .line = row.line,
          .side = texts[row.side],
          .rule = texts[row.rule],
          .basis = row.basis,
          .cause = row.cause,
          .stage = row.stage,
          .subject = row.subject,
          .is_scripted = row.is_scripted,
          .source = texts[row.source],
          .origin = texts[row.origin]};
}

std::vector<std::size_t> StoredTrace::FindFirstCallbacks() const {
  std::vector<std::size_t> firsts;
  std::vector<bool> is_seen(texts_.Texts().size());
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (is_seen[rows_[index].object] || actorlife::detail::CategoryOf(At(index)) != EventCategory::Lifecycle) continue;
    is_seen[rows_[index].object] = true;
    firsts.push_back(index);
  }
  return firsts;
}

}  // namespace actorlife::report
