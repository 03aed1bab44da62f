// The actions on levels, time and the engine.

#include "scenario/read/action_words.hpp"

#include <array>

namespace actorlife::scenario {
namespace {

Action::What ReadTick(const ArgumentReader& in) {
  in.RefuseInCallback();
  return act::Tick{in.argument.IsMissing() ? 1 : in.reader.Count(in.argument, in.verb)};
}

Action::What ReadWait(const ArgumentReader& in) {
  in.RefuseInCallback();
  return act::Wait{in.reader.Time(in.argument, in.verb)};
}

Action::What ReadDilate(const ArgumentReader& in) {
  if (!in.argument.IsMap()) return act::Dilate{.by = in.reader.Amount(in.argument, in.verb)};
  const Fields fields = in.Keys();
  const YamlNode* by = fields.Require("by");
  return act::Dilate{in.OptionalPath(fields["who"], "who", PathRole::Object),
                     by != nullptr ? in.reader.Amount(*by, "by") : 1};
}

Action::What ReadEdit(const ArgumentReader& in) {
  if (in.argument.IsNull()) in.reader.Expected(in.argument, in.verb, "a map such as {Door.key: 1}");
  return act::Edit{in.Assignments(in.argument, PathRole::Set, std::nullopt)};
}

constexpr auto kWorldActions = std::to_array<ActionWord>({
    {"open", "level", "", ReadOnLevel<act::OnLevel::Verb::Open>,
     "OpenLevel: ends the playing world with the reason LevelTransition (E3), and loads and plays this one (B2)."},
    {"play_in_editor", "level", "", ReadOnLevel<act::OnLevel::Verb::PlayInEditor>,
     "Loads the level in the editor if need be, and plays a copy of it (B3)."},
    {"stop", "nothing", "", ReadCommand<act::Command::Verb::Stop>,
     "Stops Play in Editor, with the reason EndPlayInEditor. The editor's world stays."},
    {"open_in_editor", "level", "", ReadOnLevel<act::OnLevel::Verb::OpenInEditor>,
     "Loads the level in the editor, which constructs its actors and does not play (K6)."},
    {"edit", "value{}", "", ReadEdit, "Sets a value of one of the editor's actors, which is then constructed again."},
    {"stream_in", "level", "", ReadOnLevel<act::OnLevel::Verb::StreamIn>,
     "LoadStreamLevel: is `load_level` and then `show_level` (E4)."},
    {"stream_out", "level", "", ReadOnLevel<act::OnLevel::Verb::StreamOut>,
     "UnloadStreamLevel: hides the level if need be, and unloads it."},
    {"load_level", "level", "", ReadOnLevel<act::OnLevel::Verb::Load>,
     "Builds the level's actors as far as PostLoad. No query finds them yet (S5)."},
    {"show_level", "level", "", ReadOnLevel<act::OnLevel::Verb::Show>,
     "Makes a loaded level's actors register, initialise and begin play."},
    {"hide_level", "level", "", ReadOnLevel<act::OnLevel::Verb::Hide>,
     "Ends their play with the reason RemovedFromWorld. They stay loaded, with their values."},
    {"unload_level", "level", "", ReadOnLevel<act::OnLevel::Verb::StreamOut>, "Is the same as `stream_out`."},
    {"tick", "count|nothing", "", ReadTick, "Runs that many frames, or one. Only `steps` may do that."},
    {"wait", "time", "", ReadWait, "Runs frames for that many seconds, rounded up to a whole frame."},
    {"pause", "nothing", "", ReadCommand<act::Command::Verb::Pause>,
     "Stops game time: no timer fires, and only ticks with `when_paused` run (T6)."},
    {"resume", "nothing", "", ReadCommand<act::Command::Verb::Resume>, "Starts game time again."},
    {"dilate", "amount", "who:path by:amount!", ReadDilate,
     "Sets the time dilation of the world, or of one actor's ticks. 0.5 is half speed (T6)."},
    {"gc", "nothing", "", ReadCommand<act::Command::Verb::Gc>, "Collects garbage (G3)."},
    {"quit", "nothing", "", ReadCommand<act::Command::Verb::Quit>,
     "Ends every world with the reason Quit, and frees every object."},
});

}  // namespace

std::span<const ActionWord> WorldActions() { return kWorldActions; }

}  // namespace actorlife::scenario
