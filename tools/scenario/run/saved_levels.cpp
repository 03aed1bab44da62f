// Rule B2: a level that a scenario writes stands for one that somebody made in the editor, and saved.
// An engine of its own plays that editor, so that nothing but the saved level and the findings can reach the run.

#include "scenario/run/interpreter.hpp"

#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/lifecycle/plugin/editor_steps.hpp>

#include <algorithm>

namespace actorlife::scenario {
namespace {

bool IsConstructionHook(Event hook) { return hook == Event::UserConstructionScript || hook == Event::OnConstruction; }

/// Raises in `engine` all but the first `skipped` of another engine's findings.
void RaiseAgain(Engine& engine, std::span<const Finding> findings, std::size_t skipped, const std::string& level) {
  for (const Finding& finding : findings.subspan(skipped)) {
    detail::DispatcherOf(engine.GetHeap())
        .Raise(finding.code, finding.message, detail::Tracer::AboutEngine(finding.objects.front(), level), nullptr,
               finding.objects);
  }
}

}  // namespace

const LevelDescription& Interpreter::SavedLevel(LevelId level) {
  const LevelDescription& written = model_.levels[level];
  const auto [entry, is_first_use] = saved_levels_.try_emplace(level);
  std::optional<LevelDescription>& saved = entry->second;
  if (is_first_use && !only_constructs_ && HasConstruction(level)) {
    const RunOptions options{.random_seed = options_.random_seed, .limits = options_.limits};
    Interpreter editor(model_, options, budget_, /*only_constructs=*/true);
    // What the constructors raise, they will raise again as the level loads.
    std::size_t early_warnings = 0;
    std::size_t early_diagnostics = 0;
    saved = detail::ConstructAndSave(editor.engine_, written, [&] {
      early_warnings = editor.engine_.GetWarnings().size();
      early_diagnostics = editor.engine_.GetDiagnostics().size();
    });
    RaiseAgain(engine_, editor.engine_.GetWarnings(), early_warnings, written.GetName());
    RaiseAgain(engine_, editor.engine_.GetDiagnostics(), early_diagnostics, written.GetName());
  }
  return saved ? *saved : written;
}

bool Interpreter::HasConstruction(LevelId level) const {
  if (!model_.written_levels.contains(level)) return false;
  std::set<std::string_view> placed;
  for (const SavedObject& actor : model_.levels[level].GetActors()) placed.insert(actor.class_name);
  if (model_.game && model_.game->level_scripts.contains(level)) {
    placed.insert(model_.classes[model_.game->level_scripts.at(level)].name);
  }
  return std::any_of(model_.classes.begin(), model_.classes.end(), [&](const ClassSpec& type) {
    return placed.contains(type.name) &&
           (model_.HasHook(type, Event::UserConstructionScript) || model_.HasHook(type, Event::OnConstruction));
  });
}

// Construction starts from the class's defaults, which its constructor sets.
bool Interpreter::RunsActionsOf(Event hook) const {
  if (closed_ || budget_.IsSpent()) return false;
  return !only_constructs_ || hook == Event::Constructor || IsConstructionHook(hook);
}

}  // namespace actorlife::scenario
