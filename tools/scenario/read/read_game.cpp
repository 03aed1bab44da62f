// Reads the section `game`, and the keys that set up the engine's own classes.

#include "scenario/read/reader.hpp"

#include <actorlife/framework/game.hpp>

#include <algorithm>
#include <array>

namespace actorlife::scenario {
namespace {

struct SpawnedKey {
  std::string_view word;
  Spawned what;
  ClassId base;
  bool may_be_null;
};

constexpr auto kSpawnedKeys = std::to_array<SpawnedKey>({
    {"child", Spawned::Child, kActorClass, true},
    {"ai_controller", Spawned::AiController, kControllerClass, true},
    {"pawn", Spawned::Pawn, kPawnClass, true},
    {"controller", Spawned::Controller, kPlayerControllerClass, false},
    {"player_state", Spawned::PlayerState, kPlayerStateClass, false},
    {"hud", Spawned::Hud, kHudClass, true},
    {"session", Spawned::Session, kGameSessionClass, false},
    {"game_state", Spawned::GameState, kGameStateBaseClass, false},
});

void ListSubsystem(Reader& reader, const YamlNode& node, GameSpec& game) {
  const std::optional<ClassId> type = reader.FindClass(node, std::nullopt);
  if (!type) return;
  const ClassSpec& spec = reader.model.classes[*type];
  if (!reader.model.IsChildOf(*type, kSubsystemClass) || spec.built_in == kSubsystemClass) {
    return reader.Fail(node,
                       "{} is no kind of subsystem. Let it extend EngineSubsystem, GameInstanceSubsystem, "
                       "LocalPlayerSubsystem, WorldSubsystem or TickableWorldSubsystem.",
                       spec.name);
  }
  if (std::find(game.subsystems.begin(), game.subsystems.end(), *type) != game.subsystems.end()) {
    return reader.Fail(node, "the subsystem {} is listed already.", spec.name);
  }
  game.subsystems.push_back(*type);
  reader.NoteName(spec.name, type);
}

}  // namespace

void ReadGame(Reader& reader, const YamlNode& game) {
  if (!reader.model.game) return;
  GameSpec& spec = *reader.model.game;
  const Fields fields = reader.ReadKeys(game, "'game'", kGameKeys);
  for (const auto& [key, type] : {std::pair{"instance", &spec.instance}, std::pair{"mode", &spec.mode}}) {
    if (const YamlNode* node = fields[key]) *type = reader.FindSubclass(*node, key, *type).value_or(*type);
  }
  if (const YamlNode* subsystems = fields["subsystems"]) {
    for (const YamlNode* item : Reader::Items(*subsystems)) ListSubsystem(reader, *item, spec);
  }
  fields.ReadCount("players", spec.players, 0, Game::kMaxLocalPlayers);
  fields.Read("seamless_in_editor", spec.seamless_in_editor);
  fields.ReadCount("travel_frames", spec.travel_frames, 1);
}

void ReadBuiltInSettings(Reader& reader, const Fields& fields, ClassSpec& type) {
  for (const SpawnedKey& key : kSpawnedKeys) {
    const YamlNode* node = fields[key.word];
    if (node == nullptr) continue;
    if (node->IsNull() && !key.may_be_null) reader.Expected(*node, key.word, "the name of a class");
    type.spawns[key.what] = node->IsNull() ? std::nullopt : reader.FindSubclass(*node, key.word, key.base);
  }
  fields.Read("create", type.create);
  fields.Read("seamless", type.seamless);
  fields.Read("wants_player_state", type.wants_player_state);
  fields.Read("delayed_start", type.delayed_start);
  fields.ReadKeyword("auto_possess_ai", type.auto_possess_ai, kAutoPossessWords);
  if (const YamlNode* player = fields["auto_possess_player"]) {
    type.auto_possess_player.reset();
    if (player->IsNull()) return;
    const auto index = static_cast<std::size_t>(reader.Count(*player, "auto_possess_player", 0, SIZE_MAX));
    type.auto_possess_player = index;
    reader.player_indices.emplace_back(index, player->mark);
  }
}

void CheckPlayerIndices(Reader& reader) {
  if (!reader.model.game || reader.adds_local_players) return;
  const std::size_t players = reader.model.game->players;
  for (const auto& [index, mark] : reader.player_indices) {
    if (index < players) continue;
    reader.Add(mark, fmt::format("there is no local player {}: they are counted from 0, and the game has {}. Raise "
                                 "'players' under 'game'.",
                                 index, players));
  }
}

}  // namespace actorlife::scenario
