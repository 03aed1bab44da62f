#include "scenario/read/argument_reader.hpp"

#include "scenario/read/conditions.hpp"
#include "scenario/read/expressions.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

namespace actorlife::scenario {

Fields ArgumentReader::Keys() const {
  std::vector<std::string_view> words;
  for (const Key& key : SplitKeys(keys)) words.push_back(key.word);
  return {reader, argument, fmt::format("'{}'", verb), std::move(words)};
}

Scope ArgumentReader::Loop() const {
  Scope inner = scope;
  inner.places_super = nullptr;
  return inner;
}

Scope ArgumentReader::Callback() const {
  Scope inner = Loop();
  inner.in_callback = true;
  inner.runs_later = true;
  return inner;
}

Actions ArgumentReader::Body(const Fields& fields, const Scope& inner) const {
  const YamlNode* body = fields.Require("do");
  return body != nullptr ? ReadActions(reader, *body, inner) : Actions();
}

void ArgumentReader::RefuseInCallback() const {
  if (!scope.in_callback) return;
  reader.Fail(verb_node,
              "'{}' runs frames, so it belongs in 'steps' and not in a hook, timer or listener. To act later, use "
              "timer: {{after: SECONDS, do: [...]}}.",
              verb);
}

void ArgumentReader::RefuseValue() const {
  if (!argument.IsNull() && !(argument.IsMap() && argument.entries.empty()))
    reader.Fail(argument, "'{}' takes no value.", verb);
}

void ArgumentReader::RequireHook(Event hook, std::string_view whose) const {
  if (scope.hook == hook && !scope.runs_later) return;
  reader.Fail(verb_node, "'{}' belongs in {} {} hook{}.", verb, whose, ToString(hook),
              scope.hook == hook ? " itself, and not in actions that run later" : "");
}

void ArgumentReader::NoteSuper() const {
  if (scope.places_super != nullptr) {
    *scope.places_super = true;
    const std::optional<ClassId> parent = reader.model.classes[scope.self.value_or(kActorClass)].parent;
    if (verb == "super" && !scope.function.empty() && reader.model.FindFunction(parent, scope.function) == nullptr) {
      reader.Warn(verb_node.mark,
                  fmt::format("no parent class has a function '{}', so this 'super' does nothing.", scope.function));
    }
  } else {
    reader.Fail(verb_node, "'{}' belongs in a hook's own list, or a function's, or in an 'if' there.", verb);
  }
}

PathUse& ArgumentReader::Use(const Path& path, const YamlNode& node, PathRole role, ClassId base) const {
  reader.path_uses.push_back({.role = role,
                              .path = path,
                              .mark = node.mark,
                              .self = scope.self,
                              .it = scope.it,
                              .argument = scope.argument,
                              .base = base});
  return reader.path_uses.back();
}

std::optional<Path> ArgumentReader::OptionalPath(const YamlNode* node, std::string_view what, PathRole role,
                                                 ClassId base) const {
  std::optional<Path> path = node != nullptr ? ReadPath(reader, *node, what) : std::nullopt;
  if (path) Use(*path, *node, role, base);
  return path;
}

Path ArgumentReader::PathIn(const YamlNode* node, std::string_view what, PathRole role, ClassId base) const {
  return OptionalPath(node, what, role, base).value_or(Path());
}

Path ArgumentReader::Self(PathRole role, ClassId base) const {
  return Use({.name = "self"}, verb_node, role, base).path;
}

Path ArgumentReader::Who(const Fields& fields, PathRole role, std::string_view key, ClassId base) const {
  if (fields[key] == nullptr && scope.self) return Self(role, base);
  return PathIn(fields.Require(key), key, role, base);
}

std::string ArgumentReader::Word(const YamlNode* node, std::string_view what) const {
  return node != nullptr && reader.IsScalar(*node, what, "a name") ? std::string(Trim(node->text)) : std::string();
}

std::string ArgumentReader::NameIn(const Fields& fields, std::optional<ClassId> type) const {
  return fields["name"] != nullptr ? reader.GiveName(*fields["name"], type) : std::string();
}

std::optional<ClassId> ArgumentReader::ClassIn(const YamlNode* node, ObjectKind kind) const {
  if (node == nullptr || !reader.IsScalar(*node, node == &argument ? verb : "class", "the name of a class"))
    return std::nullopt;
  return reader.FindClass(*node, kind);
}

ClassId ArgumentReader::SubsystemIn(const YamlNode& node) const {
  const Model& model = reader.model;
  const std::optional<ClassId> type = reader.FindSubclass(node, verb, kSubsystemClass);
  if (!type || !model.game || !scope.self || scope.hook != Event::Initialize) return kSubsystemClass;
  ClassId kind = model.classes[*scope.self].built_in;
  if (kind == kTickableSubsystemClass) kind = model.classes[kind].parent.value_or(kind);
  if (!model.IsChildOf(*type, kind) && *type != kSubsystemClass) {
    reader.Fail(node, "a subsystem can depend only on one of the same owner, but {} does not extend {}.", node.text,
                model.classes[kind].name);
  } else if (!model.ListsSubsystem(*type)) {
    reader.Fail(node, "the game has no subsystem {}. List it under 'subsystems' in 'game'.", node.text);
  }
  return *type;
}

ClassId ArgumentReader::PooledClass(const YamlNode* node) const {
  const std::optional<ClassId> type = ClassIn(node, ObjectKind::Actor);
  if (node != nullptr && type && !reader.pooled_classes.contains(*type)) {
    reader.Warn(node->mark, node->text + " has no pool, so this does nothing. Give it one under 'pools'.");
  }
  return type.value_or(kActorClass);
}

std::vector<Assignment> ArgumentReader::Assignments(const YamlNode& map, PathRole role,
                                                    std::optional<ClassId> spawned) const {
  std::vector<Assignment> assignments;
  for (const YamlNode::Entry& entry : reader.Entries(map, spawned ? "set" : verb)) {
    std::optional<Path> target = ReadPath(reader, *entry.key, verb);
    if (!target) continue;
    if (spawned) target = Path{.name = reader.model.classes[*spawned].name, .members = SplitPath(entry.key->text)};
    assignments.push_back({*target, ReadOperand(reader, *entry.value, entry.key->text)});
    PathUse& use = Use(*target, *entry.key, role);
    use.spawned = spawned;
    use.operand = assignments.back().value;
    use.operand_mark = entry.value->mark;
  }
  return assignments;
}

Condition ArgumentReader::Test(const YamlNode* node) const {
  if (node == nullptr) return {};
  const std::optional<Condition> condition = ReadCondition(reader, *node);
  if (!condition) return {};
  std::vector<const PathTest*> tests;
  condition->ListTests(tests);
  for (const PathTest* test : tests) {
    PathRole role = PathRole::Order;
    if (test->AsksAboutObject()) role = PathRole::Object;
    if (test->AsksEquality()) role = PathRole::Compare;
    PathUse& use = Use(test->left, *node, role);
    use.operand = test->right;
    use.operand_mark = node->mark;
  }
  return *condition;
}

}  // namespace actorlife::scenario
