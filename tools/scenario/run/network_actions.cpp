// What only a networked game has.

#include "scenario/run/interpreter.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>

namespace actorlife::scenario {

void Interpreter::SetUpNetwork(NetworkOptions options) {
  options.clients = 0;  // Play connects them, once it knows the pools and the sinks.
  network_.emplace(engine_, options, [this](Machine& machine) {
    if (&machine.GetEngine() == &engine_) return SetUpGame(model_.game.value_or(GameSpec()), machine.GetGame());
    clients_.push_back(&machine.Make<Interpreter>(*this, machine));
  });
}

std::vector<detail::RemoteFunction> Interpreter::ListRemoteFunctions(const ClassSpec& type) {
  std::vector<detail::RemoteFunction> functions;
  for (const auto& [name, kind] : type.rpcs) {
    const auto invoke = [this, function = &name](Object& self, const Value::List& arguments,
                                                 const detail::WriteContext& context) {
      Given given;
      detail::Traits<Raw<Object>>::Write(given.it, arguments.front(), context);
      if (!closed_ && !budget_.IsSpent()) RunFunction(FindOwnClass(self), *function, self, given);
    };
    functions.push_back({.name = name, .kind = kind, .invoke = invoke});
  }
  return functions;
}

bool Interpreter::RequireClient(std::size_t number) {
  if (only_constructs_) return false;
  if (number <= server_->clients_.size()) return true;
  GetDispatcher().Raise(FindingCode::InvalidValue,
                        fmt::format("{} has not connected yet. The action is skipped. Put a 'connect' before it.",
                                    detail::ClientName(number)));
  return false;
}

void Interpreter::Do(const act::RunOn& action, Context& /*context*/) {
  if (!RequireClient(action.machine)) return;
  Interpreter& machine = action.machine == 0 ? *server_ : *server_->clients_[action.machine - 1];
  for (const Action& step : action.body) {
    Context context;
    machine.RunAction(step, context);
    machine.EndStep();
  }
}

void Interpreter::Do(const act::Connect& /*action*/, Context& /*context*/) {
  if (!only_constructs_ && !server_->engine_.HasQuit()) server_->network_->Connect();
}

void Interpreter::Do(const act::Disconnect& action, Context& /*context*/) {
  if (RequireClient(action.client)) server_->network_->Disconnect(action.client);
}

void Interpreter::Do(const act::SetRelevant& action, Context& context) {
  auto* actor = PathsOf(context).Aim<Actor>(action.who);
  if (actor == nullptr || !RequireClient(action.client)) return;
  if (server_ == this) return network_->SetRelevant(*actor, action.client, action.is_relevant);
  detail::DispatcherOf(*actor).Raise(
      FindingCode::NoAuthority,
      fmt::format("Only the server says whom {} is relevant to, so nothing happens. Test 'has_authority' first.",
                  actor->GetName()),
      actor);
}

std::vector<Finding> Interpreter::ListFindings(Severity severity) const {
  std::vector<Finding> findings = GetDispatcher().GetFindings(severity);
  for (const Interpreter* client : clients_) {
    for (Finding& finding : client->ListFindings(severity)) findings.push_back(std::move(finding));
  }
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.frame < b.frame; });
  return findings;
}

HeapStats Interpreter::SumHeapStats() {
  HeapStats sum = engine_.GetHeap().GetStats();
  for (Interpreter* client : clients_) {
    const HeapStats& own = client->engine_.GetHeap().GetStats();
    sum.objects += own.objects;
    sum.bytes += own.bytes;
    sum.objects_built += own.objects_built;
    sum.objects_marked += own.objects_marked;
    sum.objects_freed += own.objects_freed;
  }
  return sum;
}

}  // namespace actorlife::scenario
