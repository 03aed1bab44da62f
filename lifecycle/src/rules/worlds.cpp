#include "rules/worlds.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/lifecycle/plugin/editor_steps.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include "rules/load.hpp"
#include "rules/unload.hpp"
#include "saved/level_saver.hpp"
#include "world/engine_core.hpp"
#include "world/level.hpp"
#include "world/transitions.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

// The world ends, and is collected before anything of the next one is built (rule E3).
void EndPlayingWorld(EngineCore& engine, EndPlayReason reason, const Sequel& sequel = {.play_is_over = true}) {
  if (engine.world == nullptr) return;
  World& world = *engine.world;
  TakeDown(world, reason, sequel);
  CollectEndedWorld(world, reason);
}

// Rules K6 and G7: the editor's world ends like any other, and must not survive either.
void CloseEditor(EngineCore& engine, EndPlayReason reason) {
  if (!engine.editor) return;
  World& world = engine.editor->GetWorld();
  const Raw<Object> ended = &world;
  TakeDown(world, reason, {});
  engine.editor.reset();
  engine.heap.CollectBlocking();
  if (reason != EndPlayReason::Quit) ReportIfLeaked(engine.facade, ended, "world");
}

EditorWorld& StartEditorWorld(EngineCore& engine, const LevelDescription& description) {
  CloseEditor(engine, EndPlayReason::LevelTransition);
  engine.role->StartEngine();
  World& world = CreateWorld(engine, description.GetName());
  StateOf(world).stage = WorldStage::Editing;
  return engine.editor.emplace(world, description);
}

/// The editor keeps the level that it has open. A description that has changed since is another level.
EditorWorld& LoadEditorWorld(EngineCore& engine, const LevelDescription& description) {
  ACTORLIFE_CHECK(!engine.requests.MustWait(), "no callback is running");
  if (engine.editor && engine.editor->GetDescription() == description) return *engine.editor;
  EditorWorld& editor = StartEditorWorld(engine, description);
  LoadForEditing(editor);
  return editor;
}

}  // namespace

World& StartWorld(Engine& facade, const std::string& name) {
  EngineCore& engine = CoreOf(facade);
  engine.world =
      &CreateWorld(engine, engine.playing_in_editor ? PlayInEditorWorldName(name, engine.editor_copy) : name);
  return *engine.world;
}

void CollectEndedWorld(World& world, EndPlayReason reason) {
  EngineCore& engine = StateOf(world).engine;
  const Raw<Object> ended = &world;
  const bool is_seamless = engine.world != &world;  // A hop has started the next world already.
  if (!is_seamless) engine.world = nullptr;
  engine.clock.SetPaused(false);
  engine.clock.SetDilation(1);
  engine.recyclers.ForEach([&](Recycler& recycler) { recycler.OnWorldEnded(is_seamless); });

  engine.heap.CollectBlocking();
  if (is_seamless) AdoptInnerObjects(*engine.world);
  if (reason != EndPlayReason::Quit) ReportIfLeaked(engine.facade, ended, "world");
  engine.role->OnWorldCollected(reason);
}

// Rule G7: what has ended must not survive the collection that follows.
void ReportIfLeaked(Engine& engine, const Raw<Object>& ended, std::string_view what) {
  const Object* leaked = HandleAccess::Of(ended).Resolve(Strength::Outer);
  const std::optional<RetentionPath> path = leaked != nullptr ? engine.GetHeap().WhyAlive(*leaked) : std::nullopt;
  if (!path) return;
  std::vector<std::string> objects;
  for (const RetentionPath::Step& step : path->steps) objects.push_back(step.object);
  DispatcherOf(*leaked).Raise(
      FindingCode::WorldLeak,
      fmt::format("The {0} {1} has ended, but is still reachable: {2}. Unreal stops with a fatal error here. Before "
                  "the {0} ends, clear one of these references or make it weak; an object that outlives its {0} "
                  "must not have its outer in it.",
                  what, leaked->GetName(), path->ToString()),
      leaked, std::move(objects));
}

// Rule E3: no actor stays from one level to the next.
void OpenLevel(EngineCore& engine, const LevelDescription& description) {
  ACTORLIFE_CHECK(!engine.requests.MustWait(), "no callback is running");
  WorldRole& role = *engine.role;
  role.StartEngine();
  role.BeforeOpenLevel(description.GetName());
  EndPlayingWorld(engine, EndPlayReason::LevelTransition, {.play_is_over = false});
  LoadMap(StartWorld(engine.facade, description.GetName()), description, WorldOrigin::OpenLevel);
  role.AfterOpenLevel(description.GetName());
}

// Rule B3: the editor's world is loaded once, and each play works on a copy of it.
void PlayInEditor(EngineCore& engine, const LevelDescription& description) {
  ACTORLIFE_CHECK(!engine.requests.MustWait(), "no callback is running");
  EndPlayingWorld(engine, engine.playing_in_editor ? EndPlayReason::EndPlayInEditor : EndPlayReason::LevelTransition);
  const EditorWorld& editor = LoadEditorWorld(engine, description);
  engine.playing_in_editor = true;
  DuplicateAndPlay(StartWorld(engine.facade, description.GetName()), editor);
}

void OpenInEditor(EngineCore& engine, const LevelDescription& description) { LoadEditorWorld(engine, description); }

LevelDescription ConstructAndSave(Engine& facade, const LevelDescription& level,
                                  const std::function<void()>& on_loaded) {
  EngineCore& engine = CoreOf(facade);
  ACTORLIFE_CHECK(!engine.requests.MustWait(), "no callback is running");
  EditorWorld& editor = StartEditorWorld(engine, engine.role->PlaceLevelScript(level).value_or(level));
  LevelSaver saver;
  engine.RunWhole([&] {
    LoadForEditing(editor, [&](std::span<const PlacedActor> placed) {
      saver.NoteLoaded(placed);
      on_loaded();
    });
  });
  return saver.Save(editor);
}

void StopPlayInEditor(EngineCore& engine) {
  ACTORLIFE_CHECK(!engine.requests.MustWait(), "no callback is running");
  if (std::exchange(engine.playing_in_editor, false)) EndPlayingWorld(engine, EndPlayReason::EndPlayInEditor);
}

void EndRole(EngineCore& engine) {
  ACTORLIFE_CHECK(!engine.requests.MustWait(), "no callback is running");
  engine.role->BeforeQuit();
  engine.heap.SetQuitting(true);
  EndPlayingWorld(engine, EndPlayReason::Quit);
  CloseEditor(engine, EndPlayReason::Quit);
  engine.role->StopEngine();
  engine.heap.SetQuitting(false);
  engine.playing_in_editor = false;
  std::exchange(engine.role, std::make_shared<WorldRole>())->OnEngineEnding();
}

// Rule E3: quitting ends the world, and then destroys every object that is left.
void Shutdown(EngineCore& engine) {
  engine.role->BeforeQuit();
  engine.heap.SetQuitting(true);
  EndPlayingWorld(engine, EndPlayReason::Quit);
  engine.has_quit = true;
  const RuleScope rule(engine.heap, "E3");

  const Dispatcher::Operation operation(
      engine.heap.dispatcher, [](Tracer& tracer) { tracer.Emit(Tracer::AboutEngine("Engine"), Event::Shutdown); });
  CloseEditor(engine, EndPlayReason::Quit);
  engine.role->StopEngine();
  engine.recyclers.ForEach([](Recycler& recycler) { recycler.OnEngineEnding(); });
  engine.heap.DestroyEverything();
}

}  // namespace actorlife::detail
