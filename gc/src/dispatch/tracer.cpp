#include <actorlife/gc/host/tracer.hpp>
#include <actorlife/trace/rules.hpp>

#include <actorlife/base/check.hpp>

#include <algorithm>

#include "dispatch/rule_stack.hpp"
#include "dispatch/state_tracer.hpp"
#include "object/heap_parts.hpp"

namespace actorlife::detail {
namespace {

/// As far as the heap knows.
ObjectStage StageInHeap(const ObjectHeader& header) {
  switch (header.slot->State()) {
    case SlotState::Live: return header.Has(kUnbuilt) ? ObjectStage::Building : ObjectStage::Living;
    case SlotState::PendingKill: return ObjectStage::PendingKill;
    case SlotState::Idle: return ObjectStage::Idle;
    case SlotState::Destroying: return ObjectStage::Destroying;
    default: return ObjectStage::Unknown;
  }
}

}  // namespace

Tracer::Tracer(HeapCore& heap) : heap_(heap), rules_(std::make_unique<RuleStack>()) {}

Tracer::~Tracer() {
  RemoveAllSinks();
  while (!followers_.empty()) followers_.back()->StopFollowing();
}

void Tracer::Follow(Tracer& lead) {
  lead_ = &lead;
  lead.followers_.push_back(this);
  UpdateIsOn();
}

void Tracer::StopFollowing() {
  Tracer* lead = std::exchange(lead_, this);
  std::erase(lead->followers_, this);
  failure_ = lead->failure_;
  UpdateIsOn();
}

void Tracer::UpdateIsOn() {
  on_ = !sinks_.empty() || !lead_->sinks_.empty() || HasFailed();
  for (Tracer* follower : followers_) follower->UpdateIsOn();
}

void Tracer::AddSink(TraceSink& sink) {
  if (std::find(sinks_.begin(), sinks_.end(), &sink) != sinks_.end()) return;
  SourcesOf(sink).push_back(this);
  sinks_.push_back(&sink);
  UpdateIsOn();
}

void Tracer::RemoveSink(TraceSink& sink) {
  const auto place = std::find(sinks_.begin(), sinks_.end(), &sink);
  if (place == sinks_.end()) return;
  // A sink may be removed while an event is being delivered, and the sinks behind it must still get that event.
  if (static_cast<std::size_t>(place - sinks_.begin()) < next_sink_) --next_sink_;
  sinks_.erase(place);
  std::erase(SourcesOf(sink), this);
  UpdateIsOn();
}

void Tracer::RemoveAllSinks() {
  while (!sinks_.empty()) RemoveSink(*sinks_.back());
  StopFollowing();
  on_ = false;
}

void Tracer::TraceState(std::unique_ptr<StateTracer> state) { state_ = std::move(state); }

void Tracer::OpenRule(std::string_view rule, const Claim* claim, const char* file, const char* function) {
  RuleStack::Scope scope{.rule = rule,
                         .depth = heap_.dispatcher.GetTraceDepth(),
                         .nesting = heap_.dispatcher.GetNesting(),
                         .file = file,
                         .function = function};
  if (claim != nullptr) {
    scope.claimed = claim->events;
    if (claim->of != nullptr) scope.id = HeaderOf(*claim->of).id;
    scope.basis = claim->basis;
    scope.choice = claim->choice;
  }
  rules_->Push(std::move(scope));
}

void Tracer::CloseRule() { rules_->Pop(); }

TraceEvent Tracer::About(const ObjectHeader& header) const {
  TraceEvent about{
      .kind = header.type->GetKind(),
      .world = std::string(heap_.names.Text(header.scope)),
      .object = heap_.names.PathOf(header),
      .class_name = header.type->GetName(),
      .id = header.id,
      .life = header.life,
      .label = heap_.names.LabelOf(header),
      .stage = StageInHeap(header),
      .subject = header.Has(kDefaultObject) ? EventSubject::DefaultObject : EventSubject::Ordinary,
  };
  if (about.stage == ObjectStage::Living && initialized_.contains(about.id)) about.stage = ObjectStage::Initialized;
  if (describer_ != nullptr) describer_(header, about);
  return about;
}

TraceEvent Tracer::AboutEngine(std::string_view name, std::string_view scope) {
  return {.kind = ObjectKind::Engine, .world = std::string(scope), .object = std::string(name)};
}

void Tracer::Emit(const ObjectHeader& header, Event event, std::string_view detail, std::string_view message) {
  TraceEvent about = About(header);
  about.is_scripted = is_scripted_ && is_scripted_(*header.type, event, detail);
  Emit(std::move(about), event, detail, message);
}

void Tracer::Emit(TraceEvent&& about, Event event, std::string_view detail, std::string_view message) {
  if (state_ != nullptr && !HasFailed()) state_->CatchUp(about);
  if (state_ != nullptr && trace_late_state_) trace_late_state_();
  about.event = event;
  // Most events have neither, and assigning even an empty text is a call.
  if (!detail.empty()) about.detail = detail;
  if (!message.empty()) about.message = message;
  Send(std::move(about));
}

void Tracer::Emit(TraceEvent&& about, Event event, std::string_view detail, EventCause cause) {
  about.cause = cause;
  Emit(std::move(about), event, detail, DescribeCause(cause));
}

// An event is traced just before its hook runs, and so before the object has moved on.
void Tracer::EnterStage(TraceEvent& event) {
  const ObjectStage entered = StageEnteredAt(event.event);
  if (entered == ObjectStage::Unknown || event.kind == ObjectKind::Engine) return;
  event.stage = entered;
  if (entered == ObjectStage::Initialized) {
    initialized_.insert(event.id);
  } else {
    initialized_.erase(event.id);
  }
}

void Tracer::Send(TraceEvent&& event) {
  event.depth = heap_.dispatcher.GetTraceDepth();
  const std::string_view choice = rules_->Stamp(event, heap_.dispatcher.GetNesting());
  if (!choice.empty()) NoteChoice(event.rule, choice);
  EnterStage(event);
  event.seq = lead_->next_seq_++;
  event.frame = lead_->frame_;
  event.time = lead_->time_;
  if (!machine_.empty()) event.side = machine_;
  if (open_questions_ != 0 && !HasFailed()) {
    held_.push_back(std::move(event));
  } else {
    Deliver(event);
  }
}

std::size_t Tracer::Ask(const ObjectHeader& header, Event event) {
  ++open_questions_;
  Emit(header, event);
  return held_.size() - 1;
}

void Tracer::Answer(std::size_t question, std::string_view detail) {
  ACTORLIFE_CHECK(open_questions_ != 0, "each Answer follows an Ask");
  if (question < held_.size()) held_[question].detail = detail;
  if (--open_questions_ != 0) return;
  for (const TraceEvent& event : std::exchange(held_, {})) Deliver(event);
}

void Tracer::TraceChoice(std::string_view rule, std::string_view choice) {
  std::vector<std::string_view>& traced = lead_->choices_traced_;
  if (std::find(traced.begin(), traced.end(), choice) != traced.end()) return;
  traced.push_back(choice);
  Emit(AboutEngine("Engine"), Event::Choice, rule, choice);
}

void Tracer::NoteChange(const ObjectHeader& header) const {
  if (StateTracer* state = GetStateTracer()) state->Touch(*header.slot);
}

void Tracer::NoteListed(const Object& holder, std::string path, const Object* target) const {
  if (StateTracer* state = GetStateTracer()) state->NoteListed(holder, std::move(path), target);
}

void Tracer::Fail(std::exception_ptr failure) {
  if (!HasFailed()) lead_->failure_ = std::move(failure);
  lead_->UpdateIsOn();
}

void Tracer::DeliverToSinks(const TraceEvent& event) {
  for (next_sink_ = 0; next_sink_ < sinks_.size() && !HasFailed();) sinks_[next_sink_++]->OnEvent(event);
}

void Tracer::Deliver(const TraceEvent& event) {
  try {
    if (lead_ != this) lead_->DeliverToSinks(event);
    DeliverToSinks(event);
  } catch (...) {
    Fail(std::current_exception());
  }
  if (HasFailed() && !in_destructor_ && std::uncaught_exceptions() == 0) ThrowIfFailed();
}

}  // namespace actorlife::detail
