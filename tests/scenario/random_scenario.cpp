#include "random_scenario.hpp"

#include <fmt/format.h>
#include <actorlife/base/random.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <array>
#include <initializer_list>
#include <map>
#include <string_view>

namespace actorlife::scenario {
namespace {

/// A class that only a scenario with a game has.
struct GameClass {
  std::string_view name;
  std::string_view body;
  std::array<std::string_view, 2> owners;  // The classes whose hooks it has, as the event table calls them.
  bool is_actor = true;
};

constexpr auto kGameClasses = std::to_array<GameClass>({
    {"Rules", "    extends: GameModeBase\n$", {"GameModeBase"}},
    {"Match", "    extends: GameMode\n    delayed_start: <false|false|true>\n$", {"GameModeBase", "GameMode"}},
    {"Pad", "    extends: PlayerController\n    tick: <true|false>\n", {"Controller", "PlayerController"}},
    {"Brain",
     "    extends: AIController\n    tick: <true|false>\n    wants_player_state: <false|false|true>\n",
     {"Controller"}},
    {"Stats", "    extends: PlayerState\n", {"PlayerState"}},
    {"Board", "    extends: GameState\n", {"GameStateBase", "GameState"}},
    {"Lobby", "    extends: GameSession\n", {"GameSession"}},
    {"Bars", "    extends: HUD\n", {}},
    {"Script", "    extends: LevelScriptActor\n", {}},
    {"App", "    extends: GameInstance\n", {"GameInstance"}, false},
    {"Audio", "    extends: EngineSubsystem\n", {"Subsystem"}, false},
    {"Saves", "    extends: GameInstanceSubsystem\n    tick: <true|false>\n", {"Subsystem"}, false},
    {"Keys", "    extends: LocalPlayerSubsystem\n", {"Subsystem"}, false},
    {"Sky", "    extends: TickableWorldSubsystem\n", {"Subsystem", "WorldSubsystem"}, false},
    {"Rain", "    extends: WorldSubsystem\n    create: <true|true|false>\n", {"Subsystem", "WorldSubsystem"}, false},
});
/// What `$` stands for above.
constexpr std::string_view kModeKeys =
    "    pawn: <Ant|Ant|Bee|Queen|null>\n    controller: Pad\n    player_state: Stats\n    game_state: Board\n"
    "    session: Lobby\n    hud: Bars\n    seamless: <true|true|true|false>\n";

std::string ReplaceDollars(std::string text, std::string_view with) {
  for (std::size_t at = text.find('$'); at != std::string::npos; at = text.find('$', at)) text.replace(at, 1, with);
  return text;
}

/// Writes one piece of a scenario. Everything that it picks follows from its seed.
class Author {
 public:
  Author(Conduct conduct, bool has_game, std::uint64_t seed)
      : careful_(conduct == Conduct::Careful), has_game_(has_game), random_(seed) {}

  bool OneIn(std::uint64_t chances) { return random_.Below(chances) == 0; }
  std::string Pick(std::initializer_list<std::string_view> words) {
    return std::string(words.begin()[random_.Below(words.size())]);
  }

  /// Replaces each `<a|b|c>` with one of its choices, from left to right.
  std::string Expand(std::string_view text) {
    std::string result;
    for (std::size_t open = text.find('<'); open != std::string_view::npos; open = text.find('<')) {
      const std::size_t close = text.find('>', open);
      std::vector<std::string_view> choices;
      for (std::size_t start = open + 1; start <= close; start += choices.back().size() + 1) {
        choices.push_back(text.substr(start, text.find_first_of("|>", start) - start));
      }
      result.append(text.substr(0, open)).append(choices[random_.Below(choices.size())]);
      text.remove_prefix(close + 1);
    }
    return result.append(text);
  }

  std::string Hook(bool of_component) {
    if (!careful_ && OneIn(4)) {
      return Expand(
          "<Constructor|PostInitProperties|PostDuplicate|BeginDestroy|IsReadyForFinishDestroy|FinishDestroy|"
          "Destructor>");
    }
    if (OneIn(6))
      return Expand(of_component || OneIn(2) ? "Receive<BeginPlay|Tick|EndPlay>"
                                             : "<UserConstructionScript|ReceiveDestroyed>");
    if (OneIn(2)) return Expand("<BeginPlay|Tick|EndPlay>");
    if (of_component) {
      return Expand(
          "<PostLoad|OnComponentCreated|OnRegister|Activate|InitializeComponent|UninitializeComponent|"
          "Deactivate|OnUnregister|OnComponentDestroyed>");
    }
    if (!careful_ && OneIn(6)) return Expand("<Recycle|Reuse>");
    return Expand(
        "<PostLoad|PreRegisterAllComponents|PostRegisterAllComponents|PostActorCreated|OnConstruction|"
        "PreInitializeComponents|PostInitializeComponents|Destroyed>");
  }

  const GameClass& PickGameClass() { return kGameClasses.at(random_.Below(OneIn(2) ? 3 : kGameClasses.size())); }

  /// Mostly one of the hooks that the event table gives to the class, and otherwise one that any actor has.
  std::string GameHook(const GameClass& type) {
    std::vector<std::string_view> hooks;
    for (const EventInfo& info : AllEvents()) {
      const detail::EventTraits& traits = detail::TraitsOf(info.event);
      if (traits.IsOwnedBy(type.owners[0]) || traits.IsOwnedBy(type.owners[1])) hooks.push_back(info.name);
    }
    if (hooks.empty() || (type.is_actor && OneIn(4))) return Hook(false);
    return std::string(hooks[random_.Below(hooks.size())]);
  }

  /// `own` is a path to the actor whose hook this is in, or empty in the steps.
  std::string Action(const std::string& own, int depth = 0) {
    if (has_game_ && OneIn(4)) return GameAction(own);
    if (OneIn(4)) return Spawn();
    if (!careful_ && OneIn(6)) return Mischief();
    if (depth < 2 && OneIn(4)) return Later(own, depth + 1);
    if (OneIn(8)) return Expand("<gc|broadcast: Bell|{for_each: {class: Ant, do: [destroy: it]}}|broadcast: Bell>");
    const std::string who =
        own.empty() || OneIn(2) ? Expand("<Hub.last|Hub.last|Hub.kept|P1|P2|S1>") : own + Expand("<||.link>");
    std::string action = Expand(Pick({
        "destroy: $",
        "destroy: $",
        "destroy: $",
        "destroy: {who: $, after: <0|0.1|[0.1, 0.3]>}",
        "{if: {test: $.Part is valid, do: [destroy: $.Part]}}",
        "add_component: {to: $, class: Limb}",
        "{if: {test: $.Part is valid, do: [add_component: {to: $, class: Mount}]}}",
        "{if: {test: $.Part is valid, do: [<unregister|unregister|register>: $.Part]}}",
        "{if: {test: $.Part is valid, do: [unregister: $.Part, if: {test: $ is valid, do: "
        "[if: {test: $.Part is valid, do: [register: $.Part]}]}]}}",
        "<pause|resume>_timer: {who: $, name: beat}",
        "clear_timers: $",
        "add: {$.n: 1}",
        "{if: {test: $.Part is valid, do: [add: {$.Part.n: 1}]}}",
        "<enable|disable>_tick: $",
        "set_lifespan: {who: $, to: <0|0.1|[0.1, 0.4]>}",
        "<add|remove>_tag: {who: $, tag: red}",
        "set: {Hub.kept: $}",
        "{if: {test: Hub.last is valid, do: [set: {$.link: Hub.last}]}}",
        "{if: {test: Hub.last is valid, do: [append: {to: $.pack, item: Hub.last}]}}",
        "<append: {to|append: {to|remove: {from>: Hub.all, item: $}",
        "for_each: {in: <$.pack|Hub.all>, do: [if: {test: it is valid, do: [<destroy: it|add: {it.n: 1}>]}]}",
        "bind: {to: $.OnEndPlay, do: [if: {test: reason != Quit, do: [print: '{reason}']}]}",
        "dilate: {who: $, by: <0.5|2>}",
        "move: {who: $, to: [<1|2>, 0, 0]}",
        "<root|unroot>: $",
        "{if: {test: $ is a Bug, do: [call: {who: $, function: Poke<|, with: Hub.last>}]}}",
        "{if: {test: $ is a Bug, do: [<broadcast|broadcast|unbind>: $.OnPoked]}}",
        "{if: {test: $ is a Bug, do: [bind: {to: $.OnPoked, unique: true, do: [print: poked, return]}]}}",
        "{if: {test: $.Part is valid, do: [<activate|deactivate>: $.Part]}}",
        "find: {<class: Ant|tag: red>, into: $.link}",
        "find_component: {of: $, class: Limb, into: Hub.part}",
        "bind: {to: $.<OnEndPlay|OnDestroyed>, do: [print: heard]}",
        "{if: {test: P2 is valid, do: [{if: {test: $ != P2, do: [tick_after: {who: $, after: P2}]}}]}}",
        "{if: {test: P2 is valid, do: [{if: {test: $ != P2, do: [<attach|set_owner>: {who: $, to: P2}]}}]}}",
    }));
    action = ReplaceDollars(action, who);
    return careful_ || OneIn(2) ? "if: {test: " + who + " is valid, do: [" + action + "]}" : action;
  }

  std::string Step() {
    if (OneIn(3)) return Expand("tick: <1|1|2|4>");
    if (OneIn(12)) return WhileHidden();
    if (!OneIn(4)) return Action("");
    std::string change = Expand(
        "<open: One|open: Two|play_in_editor: One|stream_in: Side|stream_out: Side|stream_in: Side|stream_out: Side|"
        "load_level: Side|show_level: Side|hide_level: Side|hide_level: Side|pause|resume|dilate: 2>");
    if (has_game_ && OneIn(2))
      change = Expand(careful_ ? "[travel: <One|Two>, tick: 3]" : "[travel: <One|Two>, tick: <1|2|3>]");
    // A hook that spawns while the world ends would raise a diagnostic, which is what the reckless want.
    return careful_ ? "[set: {Hub.fuel: 0}, " + change + ", set: {Hub.fuel: 30}]"
                    : "[set: {Hub.fuel: 20}, " + change + "]";
  }

 private:
  /// Sets a timer going in the streamed level, and lets things happen while that level is hidden.
  std::string WhileHidden() {
    return Expand(
        "[stream_in: Side, broadcast: Alarm, hide_level: Side, tick: 1, "
        "if: {test: S1 is valid, do: [<destroy: S1|add: {S1.n: 1}>]}, tick: 1, <show_level|stream_out>: Side]");
  }

  std::string GameAction(const std::string& own) {
    if (!careful_ && OneIn(3)) {
      return ReplaceDollars(
          Expand(
              Pick({"travel: <One|Two>", "<open_in_editor: Two|edit: {P1.n: 2}|start_match>",
                    "destroy: game.<mode|state|controller|controller.player_state|controller.hud|instance|Sky>",
                    "bind: {to: <PreLoadMap|PostLoadMap|SeamlessTravelStart|LevelAddedToWorld|LevelRemovedFromWorld>, "
                    "do: [$]}"})),
          Fuelled(Action(own, 2)));
    }
    if (OneIn(5)) return Expand("if: {test: game.mode is valid, do: [<join: local|join: remote|spawn: Brain>]}");
    const std::string pawn = own.empty() || OneIn(2) ? Expand("<game.pawn|Hub.last|P1>") : own;
    const std::string who = OneIn(2) ? "game.controller" : Expand("<Hub.last|P1|P2>.controller");
    const std::string action =
        Pick({"possess: {who: $, pawn: " + pawn + "}", "possess: {who: $, pawn: " + pawn + "}", "unpossess: $",
              "restart_player: $", "[destroy: " + pawn + ", if: {test: $ is valid, do: [restart_player: $]}]",
              "for_each: {class: Pad, do: [if: {test: it != game.controller, do: [leave: it]}]}", "destroy: $"});
    return "if: {test: " + pawn + " is valid, do: [if: {test: " + who + " is valid, do: [" +
           ReplaceDollars(action, who) + "]}]}";
  }

  std::string Spawn() {
    if (OneIn(4)) {
      return Expand(
          "[spawn: {class: <Ant|Bee>, deferred: true, into: Hub.last, set: {n: 5}}, "
          "if: {test: Hub.last is valid, do: [finish_spawning: Hub.last]}]");
    }
    return Expand("spawn: {class: <Ant|Ant|Bee|Queen>, into: Hub.last<||||||, blocked: true>}");
  }

  std::string Mischief() {
    return Expand(
        Pick({"<open: One|open: Two|play_in_editor: One|stop|stream_in: Side|stream_out: Side>",
              "<stream_in: Side|stream_out: Side|gc|gc|gc|quit>", "<load|show|hide|unload>_level: Side",
              "spawn: {class: <Ant|Bee>, name: <P1|N>}", "spawn: {class: Ant, deferred: true, into: Hub.last}",
              "finish_spawning: Hub.last", "new: {class: Note, into: Hub.note<|, outer: self|, outer: Hub.last>}",
              "destroy: <self|Hub.note>", "<clear_pool: Ant|reserve_pool: {class: Ant, total: 3}>",
              "[create_widget: {class: Menu, into: Hub.menu}, add_to_viewport: Hub.menu]",
              "<add_to_viewport|remove_from_parent|destroy>: Hub.menu",
              "add_component: {to: Hub.last, class: Limb, register: false}", "inspect: <self|Hub.last|P1>"}));
  }

  std::string Later(const std::string& own, int depth) {
    if (OneIn(4))
      return Expand(
                 "<next_tick: {|delay: {for: 0.2, retriggerable: true, |delay: {for: 0, |delay: {for: [0.1, 0.3], >do: "
                 "[") +
             Fuelled(Action(own, depth)) + "]}";
    std::string head = Expand(
        Pick({"timer: {after: <0|0.1|[0.1, 0.3]>",
              "timer: {every: <0.1|[0.05, 0.2]>, <|first: 0, |first: 0.2, >name: beat, times: 3",
              "bind: {to: <Bell|Bell|OnActorSpawned|OnActorDestroyed|OnWorldBeginTearDown|OnWorldInitializedActors>",
              "for_each: {<class: Ant|tag: red>"}));
    if (!careful_ && !head.starts_with("for_each") && OneIn(3)) head += ", owned: false";
    return head + ", do: [" + Fuelled(Action(own, depth)) + "]}";
  }

 public:
  /// Each action outside the steps uses up fuel, so that every scenario comes to an end.
  static std::string Fuelled(const std::string& action) {
    return "if: {test: Hub is valid, do: [if: {test: Hub.fuel > 0, do: [add: {Hub.fuel: -1}, " + action + "]}]}";
  }

 private:
  bool careful_;
  bool has_game_;
  Random random_;
};

std::string WriteHooks(const std::map<std::string, std::string>& hooks) {
  std::string text = "    hooks:\n";
  for (const auto& [hook, actions] : hooks) text.append("      ").append(hook).append(":\n").append(actions);
  return text;
}

using HooksByClass = std::map<std::string, std::map<std::string, std::string>>;

/// Adds one action to a hook of one class.
void AddToAHook(Author& author, Conduct conduct, bool has_game, HooksByClass& hooks) {
  const bool careful = conduct == Conduct::Careful;
  const bool forgetful = conduct == Conduct::Forgetful;
  std::string type = author.Pick({"Ant", "Ant", "Bee", "Queen", "Limb", "Limb", "Mount"});
  const bool is_component = type == "Limb" || type == "Mount";
  std::string hook = author.Hook(is_component);
  std::string own = is_component ? "self.owner" : "self";
  if (has_game && author.OneIn(2)) {
    const GameClass& picked = author.PickGameClass();
    type = picked.name;
    hook = author.GameHook(picked);
    own.clear();
  } else if (has_game && !is_component && author.OneIn(2)) {
    hook = author.GameHook({.name = type, .body = {}, .owners = {"Pawn"}});
  }
  if (!careful && author.OneIn(10)) {
    type = "Menu";
    hook = author.Expand("Native<OnInitialized|PreConstruct|Construct|Tick|Destruct>");
    own.clear();
  }
  std::string action = author.Action(own);
  if (hook == "PreLogin" && author.OneIn(2)) action = "refuse";
  if (hook == "Initialize" && type == "Sky" && author.OneIn(2)) action = "depend_on: Rain";
  std::string& list = hooks[type][hook];
  action = Author::Fuelled(action);
  // After a level has gone, this hook runs inside BeginDestroy, where rule P4 lets it touch nothing else.
  if (careful && hook == "OnComponentDestroyed") action = "if: {test: self.owner is valid, do: [" + action + "]}";
  list += "        - " + action + "\n";
  if (!author.OneIn(forgetful ? 1 : 4)) return;
  // A component that is left in play ends it at a time that depends on the pool (rule E9).
  const bool may_skip = !careful || (hook != "EndPlay" && hook != "Destroyed");
  list += may_skip && (forgetful || author.OneIn(3)) ? "        - skip_super\n" : "        - super\n";
}

}  // namespace

std::string WriteRandomScenario(Conduct conduct, std::uint64_t setup, const std::vector<std::uint64_t>& lines) {
  const bool careful = conduct == Conduct::Careful;
  const bool has_game = Random(~setup).Below(2) == 0;  // Its bugs are then pawns.
  HooksByClass hooks;
  // A new life shows its values, so that anything left from the last one changes the trace.
  hooks["Bug"]["PostActorCreated"] = "        - print: '{self.n} {self.location} {self.pack.count}'\n";
  for (const std::string_view reference : {"self.link", "self.owner", "self.attach_parent"}) {
    hooks["Bug"]["PostActorCreated"] +=
        fmt::format("        - if: {{test: {0} is valid, do: [print: '{{{0}}}']}}\n", reference);
  }
  hooks["Limb"]["OnRegister"] = "        - print: '{self.n}'\n";
  hooks["Bug"]["EndPlay"] = "        - print: '{reason}'\n";
  hooks["Bug"]["Tick"] = "        - print: '{delta}'\n";
  hooks["Bug"]["PostLoad"] = "        - bind: {to: Alarm, do: [timer: {after: 0.2, do: [print: alarm]}]}\n";
  if (Random(setup + 1).Below(3) == 0) {
    hooks["Bug"]["EndPlay"] += "        - if: {test: self.link is valid, do: [destroy: self.link]}\n";
  }
  if (has_game) {
    hooks["Bug"]["PostActorCreated"] += "        - print: '{self.controller}'\n";
    hooks["Rules"]["GetSeamlessTravelActorList"] = "        - if: {test: Hub.last is valid, do: [keep: Hub.last]}\n";
    hooks["Match"]["GetSeamlessTravelActorList"] = "        - if: {test: game.pawn is valid, do: [keep: game.pawn]}\n";
  }
  std::string steps;
  for (const std::uint64_t seed : lines) {
    Author author(conduct, has_game, seed);
    if (author.OneIn(2)) {
      steps += "  - " + author.Step() + "\n";
    } else {
      AddToAHook(author, conduct, has_game, hooks);
    }
  }

  Author author(conduct, has_game, setup);
  const std::string tick = "    tick: <true|true|false|{group: PostPhysics}|{interval: 0.2}|{when_paused: true}>\n";
  const std::string limits = careful
                                 ? ""
                                 : "<|, reset: manual><||, max_total: 3|, max_total: 2, when_exhausted: steal_oldest|"
                                   ", max_total: 2, when_exhausted: steal_newest>";
  const std::string pool =
      "{prewarm: <0|0|2>, order: <lifo|fifo><||, max_idle: 2><|, persistent: true>" + limits +
      (has_game && !careful ? "<|, keep_active: true>}" : "}");  // Without its pool, such an actor would not travel.
  // A pool changes how many objects there are, and so in which frame a marking over frames ends.
  const std::string marking = careful ? "" : "mark_budget: <0|9>, ";
  std::string text = author.Expand(
      "settings: {fps: 10, gc_interval: <0|0.3|61.1>, gc_after_stream_out: <true|false>, purge_budget: <0|0|4>, " +
      marking +
      "show_budget: <0|0|1>, "
      "garbage_elimination: <true|true|true|false>, verify: true, stress: <false|false|false|true>}\n"
      "pools: {Ant: " +
      pool + ", Bee: " + pool + (has_game ? "<|, Brain: {}, Stats: {}|, Pad: {}, Bars: {}, Rules: {}>" : "") +
      "}\n"
      "levels:\n"
      "  One: [{name: P1, class: <Ant|Bee>, set: {link: P2, pack: [P2, P1]}}, {name: P2, class: <Bee|Queen>}]\n"
      "  Two: {add: [{name: P1, class: Queen}]" +
      (has_game ? ", script: Script<|, mode: Rules|, mode: Match>" : "") +
      "}\n"
      "  Side: [{name: S1, class: <Ant|Bee>}, {name: S2, class: Queen, set: {link: S1}}]\n"
      "classes:\n"
      "  Store: {extends: Object, properties: {fuel: 30}, refs: {last: weak, kept: <weak|raw>, note: strong, menu: "
      "<strong|weak>, part: weak, all: "
      "[<weak|raw>]}}\n"
      "  Note: {extends: Object, not_ready: <0|2>, tick: <true|false>}\n");
  const auto add_class = [&](const std::string& name, const std::string& body) {
    text += "  " + name + ":\n" + author.Expand(body) + WriteHooks(hooks[name]);
  };
  add_class(
      "Limb",
      "    extends: Component\n    auto_activate: true\n    wants_initialize: true\n    properties: {n: 0}\n" + tick);
  add_class("Menu", "    extends: UserWidget\n");
  add_class("Mount", "    extends: ChildActorComponent\n    child: <Bee|Bee|Ant>\n");
  const std::string as_pawn = "    extends: Pawn\n    ai_controller: Brain\n    auto_possess_ai: <placed|both|never>\n";
  add_class(
      "Bug",
      (has_game ? as_pawn : "") +
          "    properties: {n: 0}\n    refs: {link: <strong|weak|raw>, pack: [<strong|weak|raw>]}\n    components: "
          "{Part: Limb}\n    delegates: [OnPoked]\n"
          "    functions: {Poke: [broadcast: self.OnPoked, if: {test: self.n == 5, do: [return]}, add: {self.n: "
          "1}]}\n");
  add_class("Ant",
            "    extends: Bug\n    lifespan: <0|0.2|[0.1, 0.4]>\n    functions: {Poke: [<super|super, destroy: "
            "self|print: poke>]}\n" +
                tick);
  add_class("Bee", "    extends: Bug\n    <|blueprint_>components: {Wing: Limb}\n    not_ready: <0|0|1>\n" + tick);
  add_class(
      "Queen",
      std::string("    extends: Ant\n<|    components: {Seat: Mount}\n|    blueprint_components: {Seat: Mount}\n>") +
          (has_game ? "<||    auto_possess_player: 0\n>" : ""));
  if (has_game) {
    for (const GameClass& type : kGameClasses)
      add_class(std::string(type.name), ReplaceDollars(std::string(type.body), kModeKeys));
    text += author.Expand(
        "game: {instance: App, mode: <Rules|Match>, players: <1|1|2>, travel_frames: <1|2>, subsystems: [Sky, Rain, "
        "Keys, Saves, Audio]}\n");
  }
  return text +
         author.Expand(
             "steps:\n  - repeat: {times: 1, do: [new: {class: Store, name: Hub}, root: Hub]}\n"
             "  - <open|open|play_in_editor>: One\n") +
         steps + "  - [for_each: {class: Bug, do: [destroy: it]}, spawn: Ant, spawn: Bee, tick: 2]\n" +
         (careful ? "  - set: {Hub.fuel: 0}\n" : "");
}

}  // namespace actorlife::scenario
