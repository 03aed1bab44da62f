#include "scenario/schema.hpp"

#include "scenario/model/argument_word.hpp"
#include "scenario/read/keys.hpp"

#include <fmt/format.h>
#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/finding.hpp>
#include <nlohmann/json.hpp>

#include <cctype>
#include <set>

namespace actorlife::scenario {
namespace {

using Schema = nlohmann::ordered_json;

/// The shapes that no table of the reader's describes. The reader takes a number in quotes too.
constexpr std::string_view kPlainDefinitions = R"json({
  "null": {"type": "null"},
  "nothing": {"type": ["null", "object"], "maxProperties": 0},
  "text": {"type": ["string", "number", "boolean", "null"]},
  "name": {"type": ["string", "number", "boolean"]},
  "function_name": {"type": ["string", "number", "boolean"], "description": "One of a class's 'functions'."},
  "file": {"type": "string", "description": "A .t3d file beside the scenario."},
  "class": {"type": "string", "description": "A built-in class, or one from 'classes'."},
  "level": {"type": ["string", "number"], "description": "A level from 'levels'."},
  "path": {"type": "string", "description": "A way to an object, such as self, Door or self.plate.",
           "examples": ["self", "it"]},
  "value": {"description": "A number, a boolean, text, a path or null.",
            "anyOf": [{"$ref": "#/definitions/path"}, {"type": ["number", "boolean", "null"]}]},
  "delegate": {"type": ["string", "number"], "description": "One of the engine's or an object's delegates, or a channel that you name.",
             "examples": ["OnActorSpawned", "OnActorDestroyed", "self.OnEndPlay", "self.OnDestroyed"]},
  "machine": {"type": "string", "description": "A machine of the network.", "examples": ["Server", "Client 1"]},
  "condition": {"type": "string", "description": "A comparison such as self.key == 3, or a test such as Door is valid."},
  "pattern": {"type": "string", "description": "Events, as [Machine:][World/][Object.]Event[(detail)][@frame]: Door.BeginPlay."},
  "two_patterns": {"type": "array", "items": {"$ref": "#/definitions/pattern"}, "minItems": 2, "maxItems": 2},
  "count": {"type": ["integer", "string"], "minimum": 0, "pattern": "^ *\\+?[0-9][0-9.eE+]* *$",
            "description": "A whole number."},
  "amount": {"type": ["number", "string"], "minimum": 0, "pattern": "^ *\\+?[0-9.][0-9.eE+-]* *$"},
  "point": {"type": "array", "minItems": 3, "maxItems": 3, "description": "A location, as [x, y, z].",
            "items": {"type": ["number", "string"], "pattern": "^ *[+-]?[0-9.][0-9.eE+-]* *$"}},
  "two_amounts": {"type": "array", "items": {"$ref": "#/definitions/amount"}, "minItems": 2, "maxItems": 2}
})json";

Schema Holding(const std::string& keyword, Schema value) {
  Schema schema;
  schema[keyword] = std::move(value);
  return schema;
}

Schema Either(Schema::array_t choices) {
  return choices.size() == 1 ? choices.front() : Holding("anyOf", std::move(choices));
}

Schema Described(Schema schema, std::string_view about) {
  if (!about.empty()) schema["description"] = about;
  return schema;
}

/// Key::shape explains the notation.
Schema OfShape(std::string_view shape) {
  if (shape.ends_with('!')) shape.remove_suffix(1);
  if (shape.empty()) return Schema::object();
  if (const std::size_t bar = shape.find('|'); bar != std::string_view::npos) {
    return Either({OfShape(shape.substr(0, bar)), OfShape(shape.substr(bar + 1))});
  }
  if (!shape.ends_with("[]") && !shape.ends_with("{}")) return Holding("$ref", fmt::format("#/definitions/{}", shape));

  const Schema element = OfShape(shape.substr(0, shape.size() - 2));
  // A lone value counts as a list of one, and an empty list as an empty map.
  if (shape.ends_with("[]")) return Either({{{"type", {"array", "null"}}, {"items", element}}, element});
  return {{"type", {"object", "null", "array"}}, {"additionalProperties", element}, {"maxItems", 0}};
}

/// A keyword may be in any letter case, for which JSON Schema's patterns have no flag.
std::string InAnyCase(std::span<const std::string_view> words) {
  std::string pattern;
  for (const std::string_view word : words) {
    if (!pattern.empty()) pattern += '|';
    for (const char letter : word) {
      const auto upper = static_cast<char>(std::toupper(letter));
      const auto lower = static_cast<char>(std::tolower(letter));
      pattern += upper == lower ? std::string{letter} : std::string{'[', upper, lower, ']'};
    }
  }
  return "^(" + pattern + ")$";
}

Schema Spelling(std::span<const std::string_view> words) { return {{"type", "string"}, {"pattern", InAnyCase(words)}}; }

Schema OneOf(std::span<const std::string_view> words) {
  return Either({Holding("enum", std::vector<std::string>(words.begin(), words.end())), Spelling(words)});
}

/// A key in another letter case than the manual's is let through, with its value unchecked.
Schema MapOf(std::span<const Key> keys) {
  Schema map = {{"type", {"object", "null"}}, {"additionalProperties", false}};
  std::vector<std::string_view> words;
  for (const Key& key : keys) {
    words.push_back(key.word);
    const std::string about = fmt::format("{}{}", key.about, key.is_of_game ? " It turns the game on." : "");
    map["properties"][std::string(key.word)] = Described(OfShape(key.shape), about);
    if (!key.shape.ends_with('!')) continue;
    map["type"] = "object";
    map["allOf"].push_back({{"if", Holding("propertyNames", Holding("not", Spelling({&key.word, 1})))},
                            {"then", Holding("required", Schema::array({key.word}))}});
  }
  map["patternProperties"][InAnyCase(words)] = true;
  return map;
}

Schema ActionSchema() {
  const std::vector<ActionKey> actions = ListActions();
  std::vector<Key> keys;
  keys.reserve(actions.size());
  for (const ActionKey& action : actions) keys.push_back(action.key);
  Schema map = MapOf(keys);
  map.update({{"type", "object"}, {"minProperties", 1}, {"maxProperties", 1}});

  Schema::array_t choices;
  std::vector<std::string_view> bare;
  for (const auto& [key, arguments, topic] : actions) {
    if (key.shape.ends_with("nothing")) {
      choices.push_back(Described(Holding("const", key.word), key.about));
      bare.push_back(key.word);
    }
    if (arguments.empty()) continue;
    Schema& property = map["properties"][std::string(key.word)];
    const std::string about = property["description"];
    property = Described(key.shape.empty() ? MapOf(arguments) : Either({MapOf(arguments), OfShape(key.shape)}), about);
  }
  choices.insert(choices.begin(), map);
  choices.push_back(Spelling(bare));
  choices.push_back({{"type", "array"}, {"items", OfShape("action")}});
  return Either(choices);
}

Schema HooksSchema() {
  // The reader also takes the two of a pool as C++ spells them.
  std::vector<Key> hooks = {{"OnRecycle", "The same as Recycle.", "actions"},
                            {"OnReuse", "The same as Reuse.", "actions"}};
  for (const EventInfo& info : AllEvents()) {
    if (!detail::TraitsOf(info.event).owners.empty()) hooks.push_back({info.name, info.explanation, "actions"});
  }
  Schema map = MapOf(hooks);
  map["patternProperties"]["^[Oo][Nn][Rr][Ee][Pp]_."] =
      Described(OfShape("actions"), "Runs on a client when that value has changed.");
  return map;
}

Schema Definitions() {
  constexpr std::string_view kAlways = "always";
  Schema all = Schema::parse(kPlainDefinitions);
  for (const BuiltIn& type : kBuiltIns) all["class"]["examples"].push_back(type.name);
  for (const BuiltInMember& member : GameMembers())
    all["path"]["examples"].push_back(fmt::format("game.{}", member.word));
  std::set<std::string_view> members;
  for (const BuiltInMember& member : BuiltInMembers()) members.insert(member.word);
  for (const std::string_view word : members) all["path"]["examples"].push_back(fmt::format("self.{}", word));
  for (const EventInfo& info : AllEvents()) {
    if (IsLevelSignal(info.event)) all["delegate"]["examples"].push_back(info.name);
  }
  all["boolean"] = Either({{{"type", "boolean"}, {"examples", {true, false}}}, Spelling(kBooleanWords)});
  all["call"] = Either({OfShape("function_name"), MapOf(SplitKeys(kCallKeys))});
  all["range"] = MapOf(SplitKeys("min:amount! max:amount!"));
  all["time"] = Described(OfShape("amount|two_amounts|range"), "Seconds, or a range of them: [min, max].");

  all["always"] = OneOf({&kAlways, 1});
  all["strength"] = OneOf(kStrengths);
  all["tick_group"] = OneOf(kTickGroups);
  all["auto_possess"] = OneOf(kAutoPossessWords);
  all["when_exhausted"] = OneOf(kExhaustedWords);
  all["reuse_order"] = OneOf(kReuseOrders);
  all["reset_mode"] = OneOf(kResetModes);
  all["player_kind"] = OneOf(kPlayerKinds);
  all["server_kind"] = OneOf(kServerKinds);
  all["rpc_kind"] = OneOf(kRpcKinds);
  all["finding_code"] = OneOf(detail::AllFindingCodeNames());

  all["settings"] = MapOf(kSettingKeys);
  all["game"] = MapOf(kGameKeys);
  all["network"] = MapOf(kNetworkKeys);
  all["class_definition"] = MapOf(kClassKeys);
  all["tick"] = MapOf(kTickKeys);
  all["hooks"] = HooksSchema();
  all["level_definition"] =
      Either({MapOf(kLevelKeys), {{"type", "array"}, {"items", OfShape("placed_actor")}}, OfShape("file")});
  all["placed_actor"] = MapOf(kPlacedActorKeys);
  all["pool"] = MapOf(kPoolKeys);
  all["expectation"] = MapOf(kExpectationKeys);
  all["action"] = ActionSchema();
  all["actions"] = Described(OfShape("action|null"), "A list of actions.");
  return all;
}

}  // namespace

std::string MakeSchema() {
  Schema schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "An actorlife scenario"}};
  schema.update(MapOf(kSectionKeys));
  schema["definitions"] = Definitions();
  return schema.dump(2) + '\n';
}

}  // namespace actorlife::scenario
