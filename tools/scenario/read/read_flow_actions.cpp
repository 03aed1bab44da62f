// The actions on values, and those that steer a list: queries, loops, tests and output.

#include "scenario/read/action_words.hpp"
#include "scenario/read/expressions.hpp"

#include <actorlife/base/text.hpp>

#include <array>

namespace actorlife::scenario {
namespace {

template <PathRole kRole>
Action::What ReadAssign(const ArgumentReader& in) {
  if (in.argument.IsNull()) in.reader.Expected(in.argument, in.verb, "a map such as {self.key: 1}");
  return act::Assign{kRole == PathRole::Add, in.Assignments(in.argument, kRole, std::nullopt)};
}

template <bool kAppends>
Action::What ReadChangeList(const ArgumentReader& in) {
  constexpr std::string_view kList = kAppends ? "to" : "from";
  const Fields fields = in.Keys();
  act::ChangeList change{kAppends, in.PathIn(fields.Require(kList), kList, PathRole::List)};
  if (detail::EqualsIgnoringCase(change.list.ToString(), "game.state.players"))
    in.reader.Fail(in.verb_node, "only the engine changes game.state.players.");
  if (const YamlNode* item = fields.Require("item")) {
    change.item = ReadOperand(in.reader, *item, "item");
    if (item->IsMissing() || !change.item.literal.IsNull()) in.PathIn(item, "item", PathRole::Object);
  }
  return change;
}

Action::What ReadFind(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  const YamlNode* class_name = fields["tag"] != nullptr ? fields["class"] : fields.Require("class", "tag");
  return act::Find{in.ClassIn(class_name, ObjectKind::Actor).value_or(kActorClass), in.Word(fields["tag"], "tag"),
                   in.PathIn(fields.Require("into"), "into", PathRole::Reference)};
}

Action::What ReadFindComponent(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  return act::FindComponent{in.Who(fields, PathRole::Actor, "of"),
                            in.ClassIn(fields.Require("class"), ObjectKind::Component).value_or(kComponentClass),
                            in.PathIn(fields.Require("into"), "into", PathRole::Reference)};
}

Action::What ReadForEachIn(const ArgumentReader& in, const Fields& fields, const YamlNode& list) {
  if (fields["class"] != nullptr || fields["tag"] != nullptr) {
    in.reader.Fail(list,
                   "'for_each' goes through a list with 'in', or through actors with 'class' and 'tag', not both.");
  }
  Scope inner = in.Loop();
  inner.it = kAnyClass;
  inner.keeps_it = true;
  return act::ForEachIn{in.PathIn(&list, "in", PathRole::List), in.Body(fields, inner)};
}

Action::What ReadForEach(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  if (const YamlNode* list = fields["in"]) return ReadForEachIn(in, fields, *list);
  const YamlNode* class_name = fields["tag"] != nullptr ? fields["class"] : fields.Require("class");
  const ClassId type = in.ClassIn(class_name, ObjectKind::Actor).value_or(kActorClass);
  Scope inner = in.Loop();
  inner.it = type;
  inner.keeps_it = true;
  return act::ForEach{type, in.Word(fields["tag"], "tag"), in.Body(fields, inner)};
}

Action::What ReadRepeat(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  const YamlNode* times = fields.Require("times");
  return act::Repeat{times != nullptr ? in.reader.Count(*times, "times") : 0, in.Body(fields, in.Loop())};
}

Action::What ReadIf(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  const YamlNode* otherwise = fields["else"];
  const bool only_else = otherwise != nullptr && fields["do"] == nullptr;
  return act::If{in.Test(fields.Require("test")), only_else ? Actions() : in.Body(fields, in.scope),
                 otherwise != nullptr ? ReadActions(in.reader, *otherwise, in.scope) : Actions()};
}

Action::What ReadCheck(const ArgumentReader& in) { return act::Check{in.Test(&in.argument)}; }

Action::What ReadPrint(const ArgumentReader& in) {
  act::Print print = ReadPrintedText(in.reader, in.argument);
  for (const auto& piece : print.pieces) {
    if (const Path* path = std::get_if<Path>(&piece)) in.Use(*path, in.argument, PathRole::Anything);
    if (std::holds_alternative<act::Print::Delta>(piece) &&
        !(in.scope.hook && detail::ComesEveryFrame(*in.scope.hook))) {
      in.reader.Fail(in.argument, "{{delta}} has a value only in a Tick hook.");
    }
  }
  in.reader.model.prints.push_back({in.scope.self, in.argument.text, print});
  return print;
}

constexpr auto kFlowActions = std::to_array<ActionWord>({
    {"set", "value{}", "", ReadAssign<PathRole::Set>,
     "Sets a property, or a reference to a path or `null`. A number or a boolean may be copied from a path, and so "
     "may text if the path starts with `self.` or `it.`"},
    {"add", "value{}", "", ReadAssign<PathRole::Add>, "Adds to a number."},
    {"append", "", "to:path! item:path|null!", ReadChangeList<true>, "Adds a path or `null` to the end of a list."},
    {"remove", "", "from:path! item:path|null!", ReadChangeList<false>,
     "Takes out a list's entries that refer to `item` or, for `null`, that read null."},
    {"find", "", "class:class tag:name into:path!", ReadFind,
     "GetActorOfClass: sets `into` to the first actor that `for_each` would come to, or to null."},
    {"find_component", "", "of:path class:class! into:path!", ReadFindComponent,
     "FindComponentByClass: sets `into` to the actor's first such component, or to null."},
    {"for_each", "", "class:class tag:name in:path do:actions!", ReadForEach,
     "Runs `do`, with `it`, for each entry of the list `in`, or for each actor of the world that has that class, tag"
     " or both (B9). They are chosen at the start, and an actor that is destroyed by its turn is passed over."},
    {"repeat", "", "times:count! do:actions!", ReadRepeat, "Runs `do` that many times."},
    {"if", "", "test:condition! do:actions else:actions", ReadIf,
     "Runs `do` if the condition `test` holds, and otherwise `else`."},
    {"check", "condition", "", ReadCheck, "Raises `check-failed` unless the condition holds."},
    {"print", "text", "", ReadPrint,
     "Adds a `Print` event. `{PATH}` gives a value, `{delta}` a tick's seconds, and `{{` and `}}` braces."},
    {"use", "path", "", ReadOnObject<act::OnObject::Verb::Use, PathRole::Object>,
     "Goes through the reference as C++'s `->` does, and so raises a diagnostic unless it is valid."},
    {"inspect", "path", "", ReadOnObject<act::OnObject::Verb::Inspect, PathRole::Object>,
     "Adds an `Inspect` event with the object's state, values and holders. It never raises a diagnostic."},
});

}  // namespace

std::span<const ActionWord> FlowActions() { return kFlowActions; }

}  // namespace actorlife::scenario
