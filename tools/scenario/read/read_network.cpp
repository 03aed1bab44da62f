// Reads the section `network`, and what a class replicates.

#include "scenario/read/reader.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <utility>

namespace actorlife::scenario {
namespace {

bool Replicates(const Model& model, ClassId type) {
  const auto extends = [&](ClassId base) { return model.IsChildOf(type, base); };
  return model.classes[type].replicates.value_or(extends(kPawnClass) || extends(kPlayerControllerClass) ||
                                                 extends(kPlayerStateClass) || extends(kGameStateBaseClass));
}

bool HasReplicatingKind(const Model& model, ClassId ancestor) {
  for (ClassId type = ancestor; type < model.classes.size(); ++type) {
    if (model.IsChildOf(type, ancestor) && Replicates(model, type)) return true;
  }
  return false;
}

}  // namespace

void ReadNetwork(Reader& reader, const YamlNode& network) {
  const Fields fields = reader.ReadKeys(network, "'network'", kNetworkKeys);
  NetworkOptions& options = reader.model.network.emplace();
  fields.ReadKeyword("server", options.dedicated, kServerKinds);
  fields.ReadCount("clients", options.clients, 0, Network::kMaxClients);
  fields.ReadCount("lag", options.lag, 1, Network::kMaxDelay);
  fields.ReadCount("jitter", options.jitter, 0, Network::kMaxDelay);
}

void ReadReplication(Reader& reader, const Fields& fields, ClassSpec& type) {
  for (const std::string_view key : {"replicates", "replicated", "rpcs"}) {
    if (fields[key] == nullptr || type.kind != ObjectKind::Object) continue;
    return reader.Fail(*fields[key], "only actors and their components replicate, but {} is a plain object.",
                       type.name);
  }
  if (const YamlNode* node = fields["replicates"]) {
    type.replicates = reader.Bool(*node, "replicates");
    const auto extends = [&](ClassId base) { return reader.model.IsChildOf(type.built_in, base); };
    const bool is_players = extends(kPlayerControllerClass);
    if (type.kind == ObjectKind::Component && !*type.replicates) {
      reader.Fail(*node, "a component replicates with its actor. To send nothing of it, leave 'replicated' out.");
    } else if (*type.replicates && (extends(kGameModeBaseClass) || extends(kGameSessionClass) ||
                                    (extends(kControllerClass) && !is_players))) {
      reader.Fail(*node, "{} exists only on the server. Put what clients need in the game state or a pawn.", type.name);
    }
  }
  if (fields["rpcs"] == nullptr) return;
  for (const YamlNode::Entry& entry : reader.Entries(*fields["rpcs"], "rpcs")) {
    const std::size_t kind = reader.Keyword(*entry.value, "kind of remote call", kRpcKinds).value_or(0);
    type.rpcs.insert_or_assign(reader.Name(*entry.key, "function"), static_cast<RemoteKind>(kind));
  }
}

void CheckReplication(Reader& reader, ClassId type, const Fields& fields) {
  const Model& model = reader.model;
  const ClassSpec& spec = model.classes[type];
  if (const YamlNode* rpcs = fields["rpcs"]) {
    for (const YamlNode::Entry& entry : rpcs->entries) {
      if (model.FindFunction(type, Trim(entry.key->text)) != nullptr) continue;
      const std::string nearest = spec.functions.empty() ? "" : SuggestKey(entry.key->text, spec.functions);
      reader.Fail(*entry.key, "{} has no function '{}'.{}", spec.name, entry.key->text,
                  nearest.empty() ? " Declare it under 'functions'." : nearest);
    }
  }
  const YamlNode* declared = fields["replicated"] != nullptr ? fields["replicated"] : fields["rpcs"];
  if (declared == nullptr || spec.kind != ObjectKind::Actor || spec.replicates || HasReplicatingKind(model, type))
    return;
  reader.Warn(declared->mark,
              fmt::format("{} does not replicate, so nothing of it is sent. Give it 'replicates: true'.", spec.name));
}

bool ReadOnRep(Reader& reader, ClassId type, const YamlNode::Entry& entry) {
  constexpr std::string_view kPrefix = "OnRep_";
  const std::string_view key = Trim(entry.key->text);
  if (!detail::EqualsIgnoringCase(key.substr(0, kPrefix.size()), kPrefix)) return false;
  ClassSpec& spec = reader.model.classes[type];
  const std::string_view word = key.substr(kPrefix.size());
  Hook hook{.origin = reader.OriginOf(entry.key->mark)};
  hook.actions =
      ReadActions(reader, *entry.value,
                  {.self = type, .hook = Event::OnRep, .in_callback = true, .places_super = &hook.places_super});

  const std::vector<std::string_view> names = reader.model.ListReplicatedValues(type);
  const bool is_own = spec.FindProperty(word) != nullptr;
  const std::optional<std::size_t> found = FindWord(word, names);
  if (is_own && !spec.FindProperty(word)->options.replicated && (!found || names[*found] != word)) {
    reader.Fail(*entry.key, "'{}' does not replicate, so {} would never run. List it under 'replicated'.", word, key);
  } else if (!found) {
    reader.Fail(*entry.key, "{} has no replicated value '{}'.{}", spec.name, word,
                names.empty() ? "" : Suggest(word, names));
  } else if (!spec.on_reps.emplace(is_own ? word : names[*found], std::move(hook)).second) {
    reader.Fail(*entry.key, "duplicate key '{}': {} already has this hook.", key, spec.name);
  }
  return true;
}

}  // namespace actorlife::scenario
