// The actions that only a game or a network has.

#include "scenario/model/machines.hpp"
#include "scenario/read/action_words.hpp"

#include <array>

namespace actorlife::scenario {
namespace {

Action::What ReadPossess(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  return act::Possess{in.Who(fields, PathRole::Actor, "who", kControllerClass),
                      in.PathIn(fields.Require("pawn"), "pawn", PathRole::Actor, kPawnClass)};
}

template <act::OnPlayer::Verb kVerb>
Action::What ReadOnPlayer(const ArgumentReader& in) {
  return act::OnPlayer{kVerb,
                       in.PathIn(&in.argument, in.verb, PathRole::Actor,
                                 kVerb == act::OnPlayer::Verb::Leave ? kPlayerControllerClass : kControllerClass)};
}

Action::What ReadJoin(const ArgumentReader& in) {
  if (in.argument.IsMissing()) {
    in.reader.Expected(in.argument, in.verb, "local or remote");
    return act::OnGame{};
  }
  const bool is_local = in.reader.Keyword(in.argument, "kind of player", kPlayerKinds) == 0U;
  in.reader.adds_local_players |= is_local;
  return act::OnGame{is_local ? act::OnGame::Verb::JoinLocal : act::OnGame::Verb::JoinRemote};
}

Action::What ReadStartMatch(const ArgumentReader& in) {
  in.RefuseValue();
  return act::OnGame{act::OnGame::Verb::StartMatch};
}

Action::What ReadRefuse(const ArgumentReader& in) {
  in.RefuseValue();
  in.RequireHook(Event::PreLogin, "a game mode's");
  return act::OnGame{act::OnGame::Verb::Refuse};
}

Action::What ReadDependOn(const ArgumentReader& in) {
  in.RequireHook(Event::Initialize, "a subsystem's");
  return act::DependOn{in.SubsystemIn(in.argument)};
}

Action::What ReadKeep(const ArgumentReader& in) {
  in.RequireHook(Event::GetSeamlessTravelActorList, "a game mode's or a player controller's");
  return act::Keep{in.PathIn(&in.argument, in.verb, PathRole::Actor)};
}

/// Reads a machine's name, and notes that the action needs that machine.
std::size_t MachineIn(const ArgumentReader& in, const YamlNode* node, std::string_view what, bool may_be_server) {
  if (node == nullptr) return 0;
  const std::optional<std::size_t> machine = ParseMachine(node->text);
  if (!machine || (*machine == 0 && !may_be_server)) {
    in.reader.Expected(*node, what,
                       may_be_server ? "Server, or a client such as Client 1" : "a client such as Client 1");
  } else if (*machine != 0) {
    in.reader.model.network_uses.push_back({in.reader.PositionOf(node->mark), std::string(in.verb), *machine});
  }
  return machine.value_or(0);
}

Action::What ReadRunOn(const ArgumentReader& in) {
  if (in.scope.in_callback) {
    in.reader.Fail(in.verb_node, "'run_on' belongs in 'steps'. From a hook, reach another machine with a remote call.");
  }
  const Fields fields = in.Keys();
  // Its scope is a new one, because `it` would be an object of another machine.
  return act::RunOn{MachineIn(in, fields.Require("machine"), "machine", true), in.Body(fields, Scope())};
}

Action::What ReadConnect(const ArgumentReader& in) {
  in.RefuseValue();
  in.reader.model.network_uses.push_back({in.reader.PositionOf(in.verb_node.mark), std::string(in.verb)});
  return act::Connect{};
}

Action::What ReadDisconnect(const ArgumentReader& in) {
  return act::Disconnect{MachineIn(in, &in.argument, in.verb, false)};
}

Action::What ReadSetRelevant(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  act::SetRelevant action{in.Who(fields, PathRole::Actor), MachineIn(in, fields.Require("to"), "to", false)};
  fields.Read("is", action.is_relevant);
  return action;
}

constexpr auto kGameActions = std::to_array<ActionWord>({
    {"possess", "", "who:path pawn:path!", ReadPossess,
     "Makes a controller take the pawn, after both have let go of any other (F10)."},
    {"unpossess", "path", "", ReadOnPlayer<act::OnPlayer::Verb::UnPossess>,
     "Makes a controller let go of its pawn, which stays in play (F11)."},
    {"restart_player", "path", "", ReadOnPlayer<act::OnPlayer::Verb::Restart>,
     "Spawns the mode's pawn if the controller has none, and possesses it (F8). Nothing respawns by itself."},
    {"join", "player_kind", "", ReadJoin, "Adds a `local` or a `remote` player, who logs in (F7)."},
    {"leave", "path", "", ReadOnPlayer<act::OnPlayer::Verb::Leave>, "Makes the player of that controller leave (F16)."},
    {"refuse", "nothing", "", ReadRefuse, "In PreLogin, turns the remote player away."},
    {"start_match", "nothing", "", ReadStartMatch, "Starts a GameMode's match that is waiting (F9)."},
    {"depend_on", "class", "", ReadDependOn,
     "InitializeDependency: in a subsystem's Initialize, creates another of the same owner first (F1)."},
    {"travel", "level", "", ReadOnLevel<act::OnLevel::Verb::Travel>,
     "ServerTravel: is seamless if the playing mode has `seamless` (S2), and is otherwise `open`."},
    {"keep", "path", "", ReadKeep, "In GetSeamlessTravelActorList, keeps a spawned actor through this hop (S3)."},
});

constexpr auto kNetworkActions = std::to_array<ActionWord>({
    {"run_on", "", "machine:machine! do:actions!", ReadRunOn,
     "As a step, runs the actions on that machine: `Server`, `Client 1` and so on."},
    {"connect", "nothing", "", ReadConnect, "Has one more client start to join."},
    {"disconnect", "machine", "", ReadDisconnect, "Makes that client leave."},
    {"set_relevant", "", "who:path to:machine! is:boolean", ReadSetRelevant,
     "Says whether one of the server's actors is relevant to a client (N9)."},
});

}  // namespace

std::span<const ActionWord> GameActions() { return kGameActions; }
std::span<const ActionWord> NetworkActions() { return kNetworkActions; }

}  // namespace actorlife::scenario
