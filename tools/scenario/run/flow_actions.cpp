// The actions that steer a scenario and its engine: levels, frames, queries, loops, tests and output.

#include "scenario/run/interpreter.hpp"

#include <fmt/format.h>
#include <actorlife/gc/detail/property_type.hpp>
#include <actorlife/gc/host/heap_core.hpp>

#include <vector>

namespace actorlife::scenario {
namespace {

bool IsDestroyed(const Weak<Actor>& actor) { return !actor || actor->IsActorBeingDestroyed(); }

}  // namespace

void Interpreter::Do(const act::Command& command, Context& context) {
  using Verb = act::Command::Verb;
  switch (command.verb) {
    case Verb::Stop: return engine_.StopPlayInEditor();
    case Verb::Gc: return engine_.CollectGarbage();
    case Verb::Quit: return Quit();
    case Verb::Super: return CallSuper(context, true);
    case Verb::SkipSuper:
      context.hook_class = nullptr;
      context.skip_super_place = place_;
      return;
    case Verb::Return: context.return_place = place_; return;
    case Verb::Pause:
    case Verb::Resume:
      if (World* world = RequireWorld()) world->SetPaused(command.verb == Verb::Pause);
  }
}

void Interpreter::Do(const act::OnLevel& request, Context& context) {
  const LevelDescription& level = model_.levels[request.level];
  switch (request.verb) {
    case act::OnLevel::Verb::Open: engine_.OpenLevel(SavedLevel(request.level)); return;
    case act::OnLevel::Verb::PlayInEditor: engine_.PlayInEditor(level); return;
    case act::OnLevel::Verb::OpenInEditor: engine_.OpenInEditor(level); return;
    case act::OnLevel::Verb::Load: return engine_.LoadLevel(SavedLevel(request.level));
    case act::OnLevel::Verb::Show: return engine_.ShowLevel(level.GetName());
    case act::OnLevel::Verb::Hide: return engine_.HideLevel(level.GetName());
    case act::OnLevel::Verb::Travel: return Travel(SavedLevel(request.level), context);
    case act::OnLevel::Verb::StreamIn: return engine_.StreamIn(SavedLevel(request.level));
    case act::OnLevel::Verb::StreamOut: return engine_.StreamOut(level.GetName());
  }
}

void Interpreter::Do(const act::Tick& tick, Context& /*context*/) { RunFrames(tick.frames); }

void Interpreter::Do(const act::Wait& wait, Context& /*context*/) {
  RunFrames(engine_.CountFrames(Draw(wait.time, nullptr)));
}

std::vector<Weak<Actor>> Interpreter::FindActors(ClassId type, const std::string& tag, const Context& context) const {
  const auto* asker = dynamic_cast<const Playable*>(context.self);
  const Ref<World> own = asker != nullptr ? asker->GetWorld() : nullptr;
  const Ref<World> world = own ? own : engine_.GetWorld();
  if (!world) return {};
  std::vector<Weak<Actor>> actors = tag.empty() ? world->GetActorsOfClass(ClassOf(type)) : world->GetActorsWithTag(tag);
  std::erase_if(actors, [&](const Weak<Actor>& actor) {
    return IsDestroyed(actor) || !actor->GetClass().IsChildOf(ClassOf(type));
  });
  return actors;
}

void Interpreter::Do(const act::Find& find, Context& context) {
  const std::vector<Weak<Actor>> actors = FindActors(find.type, find.tag, context);
  PathsOf(context).Fill(find.into, actors.empty() ? nullptr : actors.front().Get());
}

void Interpreter::Do(const act::ForEach& loop, Context& context) {
  Context inner = context;
  for (const Weak<Actor>& actor : FindActors(loop.type, loop.tag, context)) {
    if (IsDestroyed(actor)) continue;
    if (loop.body.empty()) budget_.SpendAction();
    inner.given.it = actor;
    inner.given.it_strength.reset();
    RunActions(loop.body, inner);
  }
  context.return_place = inner.return_place;
}

void Interpreter::Do(const act::ForEachIn& loop, Context& context) {
  const std::optional<ReferenceList> list = PathsOf(context).FindList(loop.list);
  if (!list) return;
  Context inner = context;
  inner.given.it_strength = list->GetStrength();
  // The entries are copied, since the body may change the list or end its holder.
  for (const Raw<Object>& entry : list->GetEntries()) {
    if (loop.body.empty()) budget_.SpendAction();
    inner.given.it = entry;
    RunActions(loop.body, inner);
  }
  context.return_place = inner.return_place;
}

void Interpreter::Do(const act::Repeat& loop, Context& context) {
  budget_.RequireActions(loop.times);
  for (std::uint64_t round = 0; round < loop.times && !loop.body.empty() && context.return_place == nullptr; ++round)
    RunActions(loop.body, context);
}

void Interpreter::Do(const act::If& branch, Context& context) {
  if (const std::optional<bool> holds = PathsOf(context).Test(branch.test)) {
    const std::string_view type = context.self != nullptr ? context.self->GetClass().GetName() : std::string_view();
    if (options_.on_test) options_.on_test({*place_, branch.test.text, type, *holds});
    RunActions(*holds ? branch.body : branch.otherwise, context);
  }
}

void Interpreter::Do(const act::Check& check, Context& context) {
  const Paths paths = PathsOf(context);
  if (paths.Test(check.test).value_or(true)) return;
  GetDispatcher().Raise(
      FindingCode::CheckFailed,
      fmt::format("The check '{}' failed: {}. In Unreal a failed check() stops the game; here the run goes on. "
                  "Look above it in the trace for what should have happened first.",
                  check.test.text, paths.DescribePathsOf(check.test)),
      SelfOf(context));
}

void Interpreter::Do(const act::Print& print, Context& context) {
  const Paths paths = PathsOf(context);
  std::string text;
  for (const auto& piece : print.pieces) {
    if (const auto* plain = std::get_if<std::string>(&piece)) {
      text += *plain;
    } else if (const Path* path = std::get_if<Path>(&piece)) {
      const std::optional<Target> target = paths.Use(*path);
      if (!target) return;
      text += target->ToString();
    } else {
      text += detail::FromFloat(context.delta).ToString();
    }
  }
  const Object* self = SelfOf(context);
  if (self != nullptr) return self->Print(text);
  detail::Tracer& tracer = CoreOf(engine_.GetHeap()).tracer;
  if (tracer.IsOn()) tracer.Emit(detail::Tracer::AboutEngine("Engine"), Event::Print, text);
}

}  // namespace actorlife::scenario
