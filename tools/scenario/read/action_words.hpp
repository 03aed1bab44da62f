#pragma once

#include "scenario/read/argument_reader.hpp"

#include <span>
#include <string_view>

namespace actorlife::scenario {

/// One action of the language. The reader, the schema and the manual's tables all come from these rows.
struct ActionWord {
  std::string_view word;
  std::string_view shape;  ///< As a Key's. Empty if its argument is always the map of `keys`.
  std::string_view keys;   ///< For SplitKeys. Empty if its argument is never a map with fixed keys.
  Action::What (*read)(const ArgumentReader& in);
  std::string_view about;
};

// Each topic's rows stand beside their readers, in a file read_*_actions.cpp.
[[nodiscard]] std::span<const ActionWord> WorldActions();
[[nodiscard]] std::span<const ActionWord> ObjectActions();
[[nodiscard]] std::span<const ActionWord> FlowActions();
[[nodiscard]] std::span<const ActionWord> CallActions();
[[nodiscard]] std::span<const ActionWord> TimerActions();
[[nodiscard]] std::span<const ActionWord> GameActions();
[[nodiscard]] std::span<const ActionWord> NetworkActions();

// The readers that several topics share.

/// The actions under `do`, or else the one that `call` stands for. With `passes_it`, that call is given `it`.
[[nodiscard]] Actions ReadBodyOrCall(const ArgumentReader& in, const Fields& fields, const Scope& scope,
                                     bool passes_it);

template <act::Command::Verb kVerb>
Action::What ReadCommand(const ArgumentReader& in) {
  in.RefuseValue();
  if (kVerb == act::Command::Verb::Super || kVerb == act::Command::Verb::SkipSuper) in.NoteSuper();
  return act::Command{kVerb};
}

template <act::OnLevel::Verb kVerb>
Action::What ReadOnLevel(const ArgumentReader& in) {
  if (in.argument.IsMissing()) in.reader.Expected(in.argument, in.verb, "the name of a level");
  return act::OnLevel{kVerb, in.argument.IsMissing() ? 0 : in.reader.FindLevel(in.argument).value_or(0)};
}

/// The object's class must extend `kBase`.
template <act::OnObject::Verb kVerb, PathRole kRole, ClassId kBase = kAnyClass>
Action::What ReadOnObject(const ArgumentReader& in) {
  if (kVerb == act::OnObject::Verb::EnableTick) in.reader.enables_ticks = true;
  return act::OnObject{kVerb, in.PathIn(&in.argument, in.verb, kRole, kBase)};
}

}  // namespace actorlife::scenario
