// Reads a class's own functions and delegates, and checks their uses.

#include "scenario/read/reader.hpp"
#include "scenario/read/unreal_words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace actorlife::scenario {
namespace {

void DeclareDelegate(Reader& reader, ClassId type, const YamlNode& node) {
  ClassSpec& spec = reader.model.classes[type];
  const std::string name = reader.Name(node, "delegates");
  if (FindWord(name, kActorsDelegates)) {
    reader.Fail(node, "{} is built in, and every actor has it. Leave it out, or choose another name.", name);
  } else if (reader.model.HasDelegate(type, name)) {
    reader.Fail(node, "{} already has a delegate called '{}'.", spec.name, name);
  } else {
    spec.delegates.insert(name);
    reader.delegate_classes[name].push_back(type);
  }
}

/// Why no class at all has the member.
std::string DescribeUnknown(const Reader& reader, const PathUse& use) {
  const bool is_function = use.role == PathRole::Function;
  const std::optional<Event> event = FindEvent(use.member);
  if (is_function && event && !detail::TraitsOf(*event).owners.empty())
    return fmt::format("{} is a hook, which only the engine calls. Move its actions to 'functions'.", use.member);
  if (!is_function && FindWord(use.member, kActorsDelegates))
    return fmt::format("only the engine broadcasts {}.", use.member);
  std::vector<std::string_view> names;
  if (!is_function) names.assign(kActorsDelegates.begin(), kActorsDelegates.end());
  for (const auto& entry : is_function ? reader.function_classes : reader.delegate_classes)
    names.push_back(entry.first);
  const std::string nearest = Advise(use.member, names);
  return fmt::format("no class has a {0} '{1}'.{2}", is_function ? "function" : "delegate", use.member,
                     nearest.empty()
                         ? fmt::format(" Declare it under '{}' in the class.", is_function ? "functions" : "delegates")
                         : nearest);
}

}  // namespace

void DeclareFunctions(Reader& reader, ClassId type, const Fields& fields) {
  ClassSpec& spec = reader.model.classes[type];
  if (const YamlNode* delegates = fields["delegates"]) {
    for (const YamlNode* item : Reader::Items(*delegates)) DeclareDelegate(reader, type, *item);
  }
  if (fields["functions"] == nullptr) return;
  for (const YamlNode::Entry& entry : reader.Entries(*fields["functions"], "functions")) {
    const std::string name = reader.Name(*entry.key, "function");
    if (!spec.functions.try_emplace(name).second)
      reader.Fail(*entry.key, "{} already has a function called '{}'.", spec.name, name);
    reader.function_classes[name].push_back(type);
    const std::optional<Event> hook = FindEvent(name);
    if (hook && reader.model.Gets(type, *hook)) {
      reader.Warn(entry.key->mark,
                  fmt::format("the engine never calls a function. For the hook {}, move this to 'hooks'.", name));
    }
  }
}

void ReadFunctions(Reader& reader, ClassId type, const YamlNode& functions) {
  auto& declared = reader.model.classes[type].functions;
  for (const YamlNode::Entry& entry : functions.entries) {
    const auto found = declared.find(Trim(entry.key->text));
    if (found == declared.end()) continue;
    Hook& function = found->second;
    function.origin = reader.OriginOf(entry.key->mark);
    function.actions = ReadActions(reader, *entry.value,
                                   {.self = type,
                                    .it = kAnyClass,
                                    .function = found->first,
                                    .in_callback = true,
                                    .places_super = &function.places_super});
  }
}

void CheckFunctionUse(Reader& reader, const PathUse& use, std::optional<ClassId> type, bool exact) {
  const Model& model = reader.model;
  const bool is_function = use.role == PathRole::Function;
  const auto& declarers = is_function ? reader.function_classes : reader.delegate_classes;
  const auto found = declarers.find(use.member);
  if (found == declarers.end()) return reader.Add(use.mark, DescribeUnknown(reader, use));
  if (!type) return;
  const auto would_do = [&](ClassId declarer) {
    return model.IsChildOf(*type, declarer) || (!exact && model.IsChildOf(declarer, *type));
  };
  if (std::any_of(found->second.begin(), found->second.end(), would_do)) return;
  reader.Add(use.mark, fmt::format("'{}' is of class {}, which has no {} '{}'. {} has one.", use.path.ToString(),
                                   model.classes[*type].name, is_function ? "function" : "delegate", use.member,
                                   model.classes[found->second.front()].name));
}

}  // namespace actorlife::scenario
