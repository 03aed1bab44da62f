#include "unreal_source/model/staging.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

namespace actorlife::unreal_source {
namespace {

std::string WriteGame(Situation situation, const Lineup& lineup) {
  std::vector<std::string> keys;
  if (!lineup.mode.empty()) keys.push_back("mode: " + lineup.mode);
  if (!lineup.instance.empty()) keys.push_back("instance: " + lineup.instance);
  if (!lineup.subsystems.empty())
    keys.push_back(fmt::format("subsystems: [{}]", detail::Join(lineup.subsystems, ", ")));
  return fmt::format("game: {{{}}}\n{}", detail::Join(keys, ", "),
                     situation == Situation::Client ? "network: {server: listen, clients: 1}\n" : "");
}

std::string WriteLevels(Situation situation, const Lineup& lineup) {
  std::string text = "levels:\n  Level:";
  if (situation == Situation::Spawned || lineup.actors.empty()) {
    text += " []";
  } else {
    for (const std::string& actor : lineup.actors)
      text += fmt::format("\n    - {{name: Placed{0}, class: {0}}}", actor);
  }
  return text + (situation == Situation::LevelChange ? "\n  NextLevel: []\n" : "\n");
}

std::string ForEachName(const std::vector<std::string>& names, std::string_view lines) {
  std::string text;
  for (const std::string& name : names) text += fmt::format(fmt::runtime(lines), name);
  return text;
}

std::string WriteBeginning(Situation situation, const Lineup& lineup) {
  std::string text = "steps:\n  - open: Level\n";
  if (situation == Situation::Spawned)
    text += ForEachName(lineup.actors, "  - spawn: {{class: {0}, name: Spawned{0}}}\n");
  text += ForEachName(lineup.objects, "  - new: {{class: {0}, name: New{0}}}\n  - root: New{0}\n");
  text += ForEachName(lineup.widgets, "  - create_widget: {{class: {0}, name: New{0}}}\n  - add_to_viewport: New{0}\n");
  // A collection may come between any two calls.
  text += ForEachName(lineup.calls, "  - gc\n  - call: {}\n");
  text += situation == Situation::Client ? "  - tick: 10\n" : "  - tick: 1\n";
  if (!lineup.bare_pointers.empty()) text += "  - gc\n  - tick: 1\n";
  for (const auto& [path, origin] : lineup.bare_pointers) {
    text += fmt::format("  - if: {{test: {0} is valid and {1} is not null, do: [use: {1}]}}  # from {2}\n",
                        path.substr(0, path.rfind('.')), path, origin);
  }
  return text + ForEachName(lineup.objects, "  - unroot: New{}\n");
}

std::string WriteEnding(Situation situation, const Lineup& lineup) {
  const std::string wait =
      lineup.seconds_after > 0 ? fmt::format("  - wait: {}\n", detail::FormatReal(lineup.seconds_after)) : "";
  switch (situation) {
    case Situation::Spawned:
      return ForEachName(lineup.actors, "  - if: {{test: Spawned{0} is valid, do: [destroy: Spawned{0}]}}\n") +
             ForEachName(lineup.widgets, "  - remove_from_parent: New{}\n") + "  - gc\n" + wait;
    case Situation::Respawned:
      return "  - if: {test: game.pawn is valid, do: [destroy: game.pawn]}\n"
             "  - if: {test: game.controller is valid, do: [restart_player: game.controller]}\n  - tick: 1\n" +
             wait;
    case Situation::LevelChange: return "  - open: NextLevel\n  - tick: 1\n" + wait;
    case Situation::Client: return wait.empty() ? "" : "  - open: Level\n" + wait;
    default: return {};
  }
}

}  // namespace

Staging Stage(Situation situation, const Lineup& lineup) {
  return {WriteGame(situation, lineup),
          WriteLevels(situation, lineup) + '\n' + WriteBeginning(situation, lineup) + WriteEnding(situation, lineup)};
}

}  // namespace actorlife::unreal_source
