// The actions that lead to a function or a listener, or out of one.

#include "scenario/read/action_words.hpp"
#include "scenario/read/expressions.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <array>
#include <utility>

namespace actorlife::scenario {
namespace {

/// Takes the last word off the path.
std::string TakeLastMember(Path& path) {
  std::string last = std::move(path.members.back());
  path.members.pop_back();
  return last;
}

/// The node with its aliases expanded, as text that is the same for nodes that say the same.
std::string SpellNode(const YamlNode& node) {
  std::string text = std::to_string(node.text.size()) + ':' + node.text + '(';
  for (const YamlNode* item : node.items) text += SpellNode(*item);
  for (const YamlNode::Entry& entry : node.entries) text += SpellNode(*entry.key) + SpellNode(*entry.value);
  return text + ')';
}

Action::What ReadCall(const ArgumentReader& in) {
  act::Call call;
  const YamlNode* name = &in.argument;
  std::optional<Path> who;
  if (in.argument.IsMap()) {
    const Fields fields = in.Keys();
    name = fields.Require("function");
    const YamlNode* named = in.scope.self ? fields["who"] : fields.Require("who");
    who = named != nullptr ? ReadPath(in.reader, *named, "who") : std::nullopt;
    if (const YamlNode* with = fields["with"]; with != nullptr && !with->IsNull())
      call.with = in.OptionalPath(with, "with", PathRole::Object);
    if (!who && (named != nullptr || !in.scope.self)) return call;
  }
  call.function = in.Word(name, "function");
  if (name == nullptr || call.function.empty()) return call;
  if (const std::size_t dot = call.function.rfind('.'); dot != std::string::npos) {
    in.reader.Fail(*name, "a function's name holds no '.'. Write call: {{who: {}, function: {}}}.",
                   call.function.substr(0, dot), call.function.substr(dot + 1));
    return call;
  }
  call.who = who.value_or(Path{.name = "self"});
  in.Use(call.who, *name, PathRole::Function).member = call.function;
  return call;
}

Action::What ReadReturn(const ArgumentReader& in) {
  in.RefuseValue();
  if (!in.scope.in_callback)
    in.reader.Fail(in.verb_node, "'return' belongs in a function, a hook, a timer or a listener.");
  return act::Command{act::Command::Verb::Return};
}

void ReadSignal(const ArgumentReader& in, const YamlNode& to, act::Bind& bind) {
  const std::optional<Path> path = ReadPath(in.reader, to, "to");
  if (!path) return;
  bind.to = path->ToString();
  if (path->members.empty()) {
    if (detail::EqualsIgnoringCase(bind.to, "OnActorSpawned")) bind.signal = act::Bind::Signal::OnActorSpawned;
    if (detail::EqualsIgnoringCase(bind.to, "OnActorDestroyed") && !in.reader.delegate_classes.contains(bind.to))
      bind.signal = act::Bind::Signal::OnActorDestroyed;
    if (FindWord(bind.to, kActorsDelegates) || in.reader.delegate_classes.contains(bind.to))
      in.reader.Fail(to, "say whose {} this is, as in self.{}.", bind.to, bind.to);
    if (bind.signal == act::Bind::Signal::Channel) in.reader.bound_channels.emplace(bind.to, to.mark);
    bind.game_signal = FindGameSignal(bind.to);
    return;
  }
  bind.source = *path;
  bind.to = TakeLastMember(bind.source);
  if (const std::optional<std::size_t> built_in = FindWord(bind.to, kActorsDelegates)) {
    bind.signal = *built_in == 1 ? act::Bind::Signal::OnDestroyed : act::Bind::Signal::OnEndPlay;
    in.Use(bind.source, to, PathRole::Actor);
  } else {
    bind.signal = act::Bind::Signal::Delegate;
    in.Use(bind.source, to, PathRole::Delegate).member = bind.to;
  }
}

// Rule T7. A function is known by its name, and a list of actions by its place or, if it has no owner or is to be
// unique, by what it says.
void IdentifyListener(const ArgumentReader& in, const Fields& fields, act::Bind& bind) {
  std::string identity = ToString(in.reader.PositionOf(in.verb_node.mark));
  if (fields["call"] != nullptr) {
    const auto& call = std::get<act::Call>(bind.body.front().what);
    identity = fmt::format("call {} {}", call.who.ToString(), call.function);
    bind.holds_it = call.who.start == Path::Start::It;
  } else if (fields["do"] != nullptr && (!bind.owned || bind.verb == act::Bind::Verb::AddUnique)) {
    identity = SpellNode(*fields["do"]);
  }
  bind.holds_it &= !bind.sets_it || fields["call"] == nullptr;
  bind.identity = &*in.reader.model.binding_texts.insert(identity).first;
}

Action::What ReadBind(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  act::Bind bind;
  if (const YamlNode* to = fields.Require("to")) ReadSignal(in, *to, bind);
  fields.Read("owned", bind.owned);
  bool is_unique = false;
  fields.Read("unique", is_unique);
  if (is_unique) bind.verb = act::Bind::Verb::AddUnique;

  Scope inner = in.Callback();
  const bool is_delegate = bind.signal == act::Bind::Signal::Delegate;
  bind.sets_it = is_delegate || (bind.signal != act::Bind::Signal::Channel && !inner.keeps_it);
  if (bind.sets_it) inner.it = is_delegate ? kAnyClass : kActorClass;
  inner.keeps_it |= bind.sets_it;
  if (bind.game_signal) inner.argument = ArgumentWordOf(*bind.game_signal);
  if (bind.signal == act::Bind::Signal::OnEndPlay) inner.argument = ArgumentWordOf(Event::EndPlay);
  bind.body = ReadBodyOrCall(in, fields, inner, inner.it.has_value());
  IdentifyListener(in, fields, bind);
  return bind;
}

Action::What ReadUnbind(const ArgumentReader& in) {
  act::Bind bind{.verb = act::Bind::Verb::RemoveAll, .body = {}};
  ReadSignal(in, in.argument, bind);
  return bind;
}

Action::What ReadBroadcast(const ArgumentReader& in) {
  const std::string word = in.Word(&in.argument, in.verb);
  std::optional<Path> source = ParsePath(word);
  const bool has_a_dot = source && !source->members.empty();
  if (has_a_dot && source->start == Path::Start::Name && in.reader.delegate_classes.empty()) {
    // Only a warning, because scenarios that were stored before classes had delegates may hold such a channel.
    in.reader.Warn(
        in.argument.mark,
        fmt::format(
            "no class has a delegate '{}', so nothing can hear this. Declare it under 'delegates' in the class.",
            source->members.back()));
  } else if (has_a_dot) {
    const std::string name = TakeLastMember(*source);
    in.Use(*source, in.argument, PathRole::Delegate).member = name;
    return act::Broadcast{name, source};
  }
  if (in.reader.delegate_classes.contains(word))
    in.reader.Fail(in.argument, "say whose {} this is, as in self.{}.", word, word);
  return act::Broadcast{*in.reader.model.channels.insert(word).first};
}

constexpr auto kCallActions = std::to_array<ActionWord>({
    {"call", "function_name", kCallKeys, ReadCall,
     "Runs an object's function, inside the event `Call(Name)`. In it, `it` is `with`, or null."},
    {"return", "nothing", "", ReadReturn,
     "Leaves this class's version of the function or hook, or the timer or listener."},
    {"super", "nothing", "", ReadCommand<act::Command::Verb::Super>,
     "`Super::`: runs the parent's version of the hook or function here, once."},
    {"skip_super", "nothing", "", ReadCommand<act::Command::Verb::SkipSuper>,
     "Leaves out the `Super::` call, as a `return` before `super` also does (E9)."},
    {"bind", "", "to:delegate! owned:boolean unique:boolean do:actions call:call", ReadBind,
     "AddDynamic: runs `do`, or the function `call`, whenever the delegate fires. With `unique: true` it is "
     "AddUniqueDynamic."},
    {"unbind", "delegate", "", ReadUnbind, "RemoveAll: removes all of `self`'s listeners from the delegate."},
    {"broadcast", "delegate", "", ReadBroadcast,
     "Fires an object's delegate or a channel. Its listeners run in the order of their binding, unless a seed "
     "shuffles them (B9)."},
});

}  // namespace

Actions ReadBodyOrCall(const ArgumentReader& in, const Fields& fields, const Scope& scope, bool passes_it) {
  const YamlNode* argument = fields["call"];
  if (argument == nullptr) {
    const YamlNode* body = fields.Require("do", "call");
    return body != nullptr ? ReadActions(in.reader, *body, scope) : Actions();
  }
  if (fields["do"] != nullptr) in.reader.Fail(*argument, "'{}' takes 'do' or 'call', not both.", in.verb);
  const YamlNode& key = *fields.KeyNode("call");
  const ArgumentReader of_call{in.reader, scope, "call", kCallKeys, key, *argument};
  Action::What what = ReadCall(of_call);
  auto& call = std::get<act::Call>(what);
  if (passes_it && !call.with) call.with = Path{.start = Path::Start::It, .name = "it"};
  return {{in.reader.PlaceOf(key.mark), std::move(what)}};
}

std::span<const ActionWord> CallActions() { return kCallActions; }

}  // namespace actorlife::scenario
