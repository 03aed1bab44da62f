// The actions that set, pause and clear timers and Delays.

#include "scenario/read/action_words.hpp"

#include <actorlife/base/text.hpp>

#include <array>

namespace actorlife::scenario {
namespace {

Action::What ReadTimer(const ArgumentReader& in) {
  constexpr double kShortestPeriod = 1e-6;
  const Fields fields = in.Keys();
  act::Timer timer{.name = in.Word(fields["name"], "name"), .body = ReadBodyOrCall(in, fields, in.Callback(), false)};
  fields.Read("owned", timer.owned);
  if (const YamlNode* first = fields["first"]) {
    timer.first = in.reader.Time(*first, "first");
    if (fields["after"] != nullptr) in.reader.Fail(*first, "'first' goes with 'every', and 'after' needs none.");
  }
  if (const YamlNode* every = fields["every"]) {
    timer.delay = in.reader.TimerDelay(*every, "every");
    fields.ReadCount("times", timer.times);
    if (timer.delay.max > 0 && timer.delay.max < kShortestPeriod)
      in.reader.Fail(*every, "'every' must be at least 0.000001 seconds.");
    if (fields["after"] != nullptr) in.reader.Fail(*every, "a timer takes 'after' or 'every', not both.");
  } else if (const YamlNode* after = fields.Require("after", "every")) {
    timer.delay = in.reader.TimerDelay(*after, "after");
    timer.times = 1;
    fields.ReadCount("times", timer.times);
  }
  return timer;
}

Action::What ReadNextTick(const ArgumentReader& in) {
  // It has no other key, but `do` is what every other list of actions stands under.
  const bool has_do =
      in.argument.entries.size() == 1 && detail::EqualsIgnoringCase(in.argument.entries[0].key->text, "do");
  if (in.argument.IsMissing()) in.reader.Expected(in.argument, in.verb, "a list of actions");
  return act::NextTick{has_do ? in.Body(in.Keys(), in.Callback()) : ReadActions(in.reader, in.argument, in.Callback())};
}

Action::What ReadDelay(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  const YamlNode* time = fields.Require("for");
  act::Delay delay{std::to_string(++in.reader.delays), time != nullptr ? in.reader.Time(*time, "for") : Seconds(),
                   in.Body(fields, in.Callback())};
  fields.Read("retriggerable", delay.is_retriggerable);
  return delay;
}

Action::What ReadClearTimers(const ArgumentReader& in) {
  return act::OnTimer{act::OnTimer::Verb::ClearAll, in.argument.IsMissing()
                                                        ? in.Self(PathRole::Object)
                                                        : in.PathIn(&in.argument, in.verb, PathRole::Object)};
}

template <act::OnTimer::Verb kVerb>
Action::What ReadOnTimer(const ArgumentReader& in) {
  if (!in.argument.IsMap()) return act::OnTimer{kVerb, in.Self(PathRole::Object), in.Word(&in.argument, in.verb)};
  const Fields fields = in.Keys();
  return act::OnTimer{kVerb, in.Who(fields, PathRole::Object), in.Word(fields.Require("name"), "name")};
}

constexpr auto kTimerActions = std::to_array<ActionWord>({
    {"timer", "", "after:time every:time first:time times:count owned:boolean do:actions call:call name:name",
     ReadTimer,
     "SetTimer: runs `do`, or the function `call`, once `after` some seconds or `every` so many (T5). `first` is a "
     "first delay (T8), and `times` limits the repeats. It replaces its owner's timer of the same `name`."},
    {"next_tick", "actions", "do:actions!", ReadNextTick,
     "SetTimerForNextTick: runs the actions in the next pass over the timers, which may be in this frame (K5)."},
    {"delay", "", "for:time! retriggerable:boolean do:actions!", ReadDelay,
     "A Blueprint's Delay, which never ends in the same frame. Reaching it again while it waits does nothing (K4), "
     "or restarts it if it is `retriggerable`."},
    {"clear_timer", "name", "who:path name:name!", ReadOnTimer<act::OnTimer::Verb::Clear>,
     "Cancels the owner's timer of that name."},
    {"clear_timers", "path|nothing", "", ReadClearTimers,
     "Cancels all the timers that an object owns, and an actor's lifespan (T8)."},
    {"pause_timer", "name", "who:path name:name!", ReadOnTimer<act::OnTimer::Verb::Pause>,
     "Stops a named timer, which keeps its remaining time (T8)."},
    {"resume_timer", "name", "who:path name:name!", ReadOnTimer<act::OnTimer::Verb::Resume>,
     "Starts a paused timer again."},
});

}  // namespace

std::span<const ActionWord> TimerActions() { return kTimerActions; }

}  // namespace actorlife::scenario
