#include "explain/table.hpp"

#include <array>

namespace actorlife::explain {
namespace {

// clang-format off
constexpr auto kTerms = std::to_array<Term>({
    {"missing-super", "E9"},
    {"hook-threw", "", {"gc/src/dispatch/dispatcher.cpp", "Dispatcher::ReportException"}},
    {"runaway", "", {"gc/src/dispatch/dispatcher.cpp", "Dispatcher::RaiseRunaway"}},
    {"unfinished-spawn", "B5", {"lifecycle/src/rules/unload.cpp", "ReportIfUnfinished"}},
    {"spawn-during-teardown", "E8"},
    {"name-in-use", "E10"},
    {"tick-cycle", "T3", {"lifecycle/src/time/tick_scheduler.cpp", "TickScheduler::AddPrerequisite"}, Basis::Chosen},
    {"callback-after-endplay", "T7", {"lifecycle/src/actor/ownership.cpp", "Maker::FindOrReport"}, Basis::Extension},
    {"duplicate-binding", "T7", {"lifecycle/src/world/bindings.cpp", "LiveBinding"}, Basis::Extension},
    {"invalid-value", "", {"lifecycle/src/world/spawn_checks.cpp", "ValuesFit"}},
    {"null-reference", "", {"tools/scenario/run/paths.cpp", "Paths::IsUsable"}},
    {"use-after-destroy", "G2", {"tools/scenario/run/paths.cpp", "Paths::IsUsable"}, Basis::Extension},
    {"dangling-reference", "G2", {"gc/src/object/handle.cpp", "Handle::ThrowNoTarget"}, Basis::Extension},
    {"stale-reference", "P3", {"gc/src/object/handle.cpp", "Handle::ThrowNoTarget"}},
    {"check-failed", "", {"tools/scenario/run/flow_actions.cpp", "Interpreter::Do"}},
    {"create-during-gc", "G6"},
    {"finish-destroy-stalled", "G5", {"gc/src/collect/purger.cpp", "Purger::ForceTheRest"}, Basis::Extension},
    {"world-leak", "G7"},
    {"missed-reference", "", {"gc/src/collect/verifier.cpp", "VerifyMarking"}},
    {"stale-state", "P3", {"pooling/src/leftovers.cpp", "Leftovers::ReportUnchanged"}},

    {"zero-timer", "T5", {"lifecycle/src/api/timer.cpp", "TimerManager::SetTimer"}},
    {"rooted-garbage", "", {"gc/src/object/root_set.cpp", "ReportRootedGarbage"}, Basis::Observed},
    {"destroy-never-begun", "E9", {"lifecycle/src/rules/ending.cpp", "IgnoresDestroy"}},
    {"spawn-in-construction", "B1", {"lifecycle/src/world/spawn_checks.cpp", "CallerMaySpawn"}},
    {"dilation-out-of-range", "T6", {"lifecycle/src/api/world.cpp", "World::SetTimeDilation"}},
    {"names-differ-in-case", "E10"},
    {"runs-while-hidden", "T7", {"lifecycle/src/world/engine_core.cpp", "WarnIfHidden"}},
    {"tick-disabled-too-early", "T2", {"lifecycle/src/api/playable.cpp", "WarnOfTickDisabledTooEarly"}},
    {"seamless-in-editor", "S2", {"lifecycle/framework/src/rules/seamless_travel.cpp", "StartSeamlessTravel"}},
    {"dangling-test", "G2", {"tools/scenario/run/paths.cpp", "Paths::IsUsable"}, Basis::Extension},
    {"stale-read", "P3", {"tools/scenario/run/paths.cpp", "Paths::IsUsable"}},
    {"never-released", "P5", {"pooling/src/pool_core.cpp", "PoolCore::WarnIfNeverReleased"}},
    {"shared-default-object", "P3", {"pooling/src/pool_core.cpp", "PoolCore::WarnOfSharedDefaults"}},
    {"ambiguous-class", "", {"gc/src/reflect/class_registry.cpp", "ClassRegistry::Find"}},
    {"null-class", "B4", {"lifecycle/src/api/world.cpp", "World::Spawn"}},
    {"never-registered", "B10", {"lifecycle/src/world/transitions.cpp", "WarnOfNeverRegistered"}},
    {"spawn-failed", "B11"},
    {"set-after-spawn", "B4"},
    {"pie-reference", "", {"tools/unreal_log/detail/engine_reports.cpp", "EngineReports::Open"}, Basis::Observed},
    {"ignored-travel", "S2", {"lifecycle/framework/src/rules/seamless_travel.cpp", "StartSeamlessTravel"},
     Basis::Chosen},
    {"no-authority", "N9", {"lifecycle/src/api/actor.cpp", "Actor::Destroy"}, Basis::Observed},
    {"no-owning-connection", "N8", {"lifecycle/network/src/replication/calls.cpp", "WarnOfNoOwner"}},
    {"renamed-in-travel", "S3", {"lifecycle/src/rules/kept_actors.cpp", "RenameIfTaken"}, Basis::Chosen},

    {"game instance", "F3"},
    {"subsystem", "F1"},
    {"game mode", "F5"},
    {"game state", "F5", {"lifecycle/framework/src/rules/game_mode.cpp", "GameModeBase::PreInitializeComponents"}},
    {"game session", "F5", {"lifecycle/framework/src/rules/game_mode.cpp", "GameModeBase::InitGame"}},
    {"match", "F9", {"lifecycle/framework/src/rules/game_mode.cpp", "GameMode::StartPlay"}},
    {"local player", "F7"},
    {"remote player", "F7"},
    {"controller", "F10"},
    {"player state", "F7", {"lifecycle/framework/src/rules/players.cpp", "Controller::InitPlayerState"}},
    {"pawn", "F8"},
    {"possess", "F10", {"lifecycle/framework/src/rules/possession.cpp", "Possess"}},
    {"unpossess", "F11"},
    {"level Blueprint", "F5"},
    {"placeholder", "F3"},
    {"seamless travel", "S2"},
    {"hop", "S2"},
    {"transition world", "S2", {"lifecycle/framework/src/rules/seamless_travel.cpp", "HopToTransition"}},
    {"kept", "S3"},
    {"child actor", "C1"},
    {"Blueprint", "K1"},
    {"construction script", "K2"},

    {"machine", "N1"},
    {"listen server", "N1"},
    {"replicate", "N5"},
    {"copy", "N3"},
    {"authority", "N9"},
    {"RPC", "N8"},
    {"relevant", "N9", {"lifecycle/network/src/replication/sender.cpp", "Sender::SetRelevant"}},

    {"Super", "B7"},
    {"birth", "B4"},
    {"idle", "P1"},
    {"prewarm", "P5", {"pooling/src/pool_core.cpp", "PoolCore::Prewarm"}},
    {"life", "P3"},
    {"placed", "B2"},
    {"CDO", "B1", {"gc/src/object/object_factory.cpp", "ObjectFactory::EnsureDefaultObject"}},
    {"UPROPERTY", "G1", {"gc/include/actorlife/gc/class_builder.hpp", "ClassBuilder"}},
    {"outer", "G1"},
    {"root", "G1", {"gc/src/object/root_set.hpp", "RootSet"}},
    {"purge", "G3"},
    {"binding", "T7", {"lifecycle/src/world/bindings.cpp", "LiveBinding"}, Basis::Extension},
    {"safe point", "G4", {"lifecycle/src/world/request_queue.hpp", "RequestQueue"}, Basis::Chosen},
    {"trace", "", {"trace/include/actorlife/trace/trace.hpp", "TraceEvent"}},
    {"slot", "", {"gc/include/actorlife/gc/detail/handle.hpp", "Handle"}},
});
// clang-format on

}  // namespace

std::span<const Term> AllTerms() { return kTerms; }

const Term* FindTerm(std::string_view name) {
  for (const Term& term : kTerms) {
    if (term.name == name) return &term;
  }
  return nullptr;
}

}  // namespace actorlife::explain
