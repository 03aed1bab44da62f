#include "scenario_support.hpp"

#include <actorlife/base/text_file.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace actorlife::scenario {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string ErrorOf(std::string_view text) {
  const LoadOptions options{.fetch = [](const std::string& name) {
    return detail::ReadTextFile(SourcePath("tests/scenario/actions") / name);
  }};
  try {
    static_cast<void>(ParseScenario(text, "s.yaml", options));
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::string Repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

struct Refusal {
  std::string text;
  std::string_view place;
  std::string_view cause;
};

void ExpectRefusals(const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    SCOPED_TRACE(refusal.text.substr(0, 300));
    const std::string error = ErrorOf(refusal.text);
    EXPECT_THAT(error, StartsWith("s.yaml:" + std::string(refusal.place)));
    EXPECT_THAT(error, HasSubstr(refusal.cause));
    EXPECT_EQ(error.find('\n'), std::string::npos) << "one mistake should give one message: " << error;
  }
}

TEST(ScenarioReader, NamesTheCauseOfBrokenYaml) {
  ExpectRefusals({
      {"", "1:1", "empty"},
      {"# only a comment\n---\n", "1:1", "empty"},
      {"just some words", "1:1", "must be a map"},
      {"title: x", "1:1", "needs 'steps'"},
      {"steps:\n\t- gc\n", "2:1", "tab"},
      {"classes:\n  A:\n  \ttick: true\nsteps: []", "3:", "tab"},
      {"steps: []\nsteps: [gc]", "2:1", "duplicate key 'steps'. It is first given on line 1"},
      {"steps: []\nSteps: [gc]", "2:1", "duplicate key 'Steps'"},
      {"steps:\n  - wait: 0,5", "2:11", "decimal comma"},
      {"steps: [timer: {after: 0,5, do: [gc]}]", "1:26", "such as 0.5"},
      {"steps: [wait: 0,5]", "1:17", "decimal comma"},
      {"classes:\n  A:\n    properties:\n      speed: 1,5\nsteps: []", "4:14", "decimal comma"},
      {"steps: []\nexpect:\n  - never: *.BeginPlay", "3:12", "in quotes: \"*.BeginPlay\""},
      {"steps: []\nexpect: [order: [A.Tick, *.*.Tick]]", "2:26", "in quotes: \"*.*.Tick\""},
      {"steps: *more", "1:8", "no anchor &more"},
      {"steps: &a [*a]", "1:12", "inside its own anchor"},
      {"steps: [gc\n", "1:8", "not closed"},
      {"steps:\n  - print: \"open\n", "2:12", "closing quote"},
      {"steps:\n  - print: a: b", "2:", "in quotes"},
      {"steps:\n  - print: {self.key}", "2:12", "in quotes"},
      {"steps: [print: hello, world]", "1:23", "put that text in quotes"},
      {"steps:\n  - print: !important", "2:12", "as a tag"},
      {"steps: [gc]\n---\nsteps: [gc]", "3:1", "second YAML document"},
      {",", "1:1", "quotes"},
      {"steps: [gc]\n\x04 more", "2:1", "control character"},
      {"steps:\n  - spawn:Actor", "2:5", "a space after 'spawn'"},
      {"steps:\n  - repeat:\n    times: 2", "3:5", "Indent it"},
      {"steps: [print: 문, opne: x]", "1:19", "Did you mean 'open'?"},
      {R"(steps: ["\e[31m"])", "1:9", "'\\x1b[31m'"},
  });
}

TEST(ScenarioReader, OffersTheNearestWord) {
  const std::string door = "classes: {Door: {properties: {key: 0}, components: {Hinge: Component}}}\n";
  ExpectRefusals({
      {"stpes: []", "1:1", "Did you mean 'steps'?"},
      {"settings: {fsp: 1}\nsteps: []", "1:12", "Did you mean 'fps'?"},
      {door + "steps: [spawn: Dor]", "2:16", "unknown class 'Dor'. Did you mean 'Door'?"},
      {door + "steps: [spawn: {clas: Door}]", "2:17", "Did you mean 'class'?"},
      {door + "steps: [spawn: {class: Door, set: {kye: 1}}]", "2:36", "Did you mean 'key'?"},
      {door + "steps: [spawn: {class: Door, name: A}, destroy: A.Hing]", "2:49", "Did you mean 'Hinge'?"},
      {door + "levels: {L: [{name: A, class: Door, set: {ky: 1}}]}\nsteps: []", "2:43", "Did you mean 'key'?"},
      {"levels: {Hall: []}\nsteps: [open: Hal]", "2:15", "unknown level 'Hal'. Did you mean 'Hall'?"},
      {"classes: {A: {hooks: {BeginPaly: []}}}\nsteps: []", "1:23", "Did you mean 'BeginPlay'?"},
      {"classes: {A: {extends: Componet, auto_activate: true}}\nsteps: []", "1:24", "Did you mean 'Component'?"},
      {"game: {mode: A}\nclasses: {A: {extends: GameModeBaes, seamless: true, hooks: {InitGame: []}}}\nsteps: []",
       "2:24", "Did you mean 'GameModeBase'?"},
      {"classes: {A: {extends: Hnge, keep_on_reuse: [angle]}, Hinge: {properties: {angle: 0}}}\nsteps: []", "1:24",
       "Did you mean 'Hinge'?"},
      {"classes: {A: {refs: {r: week}}}\nsteps: []", "1:25", "Did you mean 'weak'?"},
      {"classes: {A: {tick: {group: PrePhysic}}}\nsteps: []", "1:29", "Did you mean 'PrePhysics'?"},
      {"classes: {A: {refs: {r: weak}}}\nlevels: {L: [{name: Gate, class: A, set: {r: Gaet}}]}\nsteps: []", "2:46",
       "Did you mean 'Gate'?"},
      {"steps: [check: self is vaild]", "1:16", "Did you mean 'valid'?"},
      {"steps: [bind: {to: A.OnEndPly, do: []}]", "1:20", "Did you mean 'OnEndPlay'?"},
      {"steps: []\nexpect: [never: A.BeginPly]", "2:17", "'BeginPlay'"},
      {"steps: []\nexpect: [ordr: [Tick]]", "2:10", "Did you mean 'order'?"},
      {"steps: []\nexpect: [diagnostics: [runway]]", "2:24", "Did you mean 'runaway'?"},
  });
}

TEST(ScenarioReader, RefusesWhatCouldNeverRun) {
  const std::string box = "classes: {Box: {properties: {n: 0, on: true}, refs: {r: weak}}}\n";
  const std::string with_a = box + "steps:\n  - spawn: {class: Box, name: A}\n  - ";
  ExpectRefusals({
      {"classes: {A: {extends: A}}\nsteps: []", "1:24", "extends itself"},
      {"classes: {A: {extends: B}, B: {extends: A}}\nsteps: []", "1:41", "extends itself, through A"},
      {"classes: {Actor: {}}\nsteps: []", "1:11", "built in"},
      {"classes: {A: {components: {B: A}}}\nsteps: []", "1:31", "a component is needed"},
      {"classes: {A: {wants_initialize: true}}\nsteps: []", "1:33", "is for a component"},
      {"classes: {A: {extends: Object, tick: {interval: 1}}}\nsteps: []", "1:38", "has no settings for it"},
      {"classes: {A: {extends: UserWidget, tick: true}}\nsteps: []", "1:42", "It gets NativeTick"},
      {"steps: [timer: {after: 1, first: 2, do: []}]", "1:34", "'first' goes with 'every'"},
      {"steps: [create_widget: Object]", "1:24", "a class that extends UserWidget"},
      {"steps: [spawn: {class: Actor, name: A}, add_to_viewport: A]", "1:58", "a UserWidget is needed here"},
      {"steps: [spawn: {class: Actor, name: A}, register: A]", "1:51", "a Component is needed here"},
      {"classes: {A: {extends: Object, hooks: {BeginPlay: []}}}\nsteps: []", "1:40", "has no hook BeginPlay"},
      {"classes: {A: {hooks: {OnDestroyed: []}}}\nsteps: []", "1:23", "is a delegate"},
      {"classes: {A: {properties: {x: 1}, refs: {x: weak}}}\nsteps: []", "1:42", "already has"},
      {"classes: {A: {properties: {x: [1]}}}\nsteps: []", "1:31", "not a list"},
      {"classes: {A: {properties: {x: .nan}}}\nsteps: []", "1:31", "not a finite number"},
      {"classes: {A: {properties: {x: 1}}, B: {extends: A, properties: {x: big}}}\nsteps: []", "1:68", "not its type"},
      {"classes: {A: {lifespan: -1}}\nsteps: []", "1:25", "cannot be negative"},
      {"classes: {A: {lifespan: [2, 1]}}\nsteps: []", "1:25", "backwards"},
      {"classes: {A: {lifespan: {min: 1}}}\nsteps: []", "1:25", "needs 'max'"},
      {"classes: {A: {tick: often}}\nsteps: []", "1:21", "true or false"},
      {"classes: {A: {hooks: {Tick: [wait: 1]}}}\nsteps: []", "1:30", "belongs in 'steps'"},
      {"classes: {A: {hooks: {BeginPlay: [print: '{delta}']}}}\nsteps: []", "1:42", "only in a Tick"},
      {"steps: [timer: {after: 1, do: [tick: 1]}]", "1:32", "belongs in 'steps'"},
      {"steps: [super]", "1:9", "belongs in a hook"},
      {"steps: [destroy: it]", "1:18", "only inside 'for_each'"},
      {"steps: [wait: .inf]", "1:15", "finite"},
      {"steps: [wait: 1e999]", "1:15", "finite"},
      {"steps: [wait: 1e30]", "1:15", "at most"},
      {"steps: [wait: soon]", "1:15", "must be a number"},
      {"steps: [tick: 1.5]", "1:15", "whole number"},
      {"steps: [tick: -1]", "1:15", "whole number"},
      {"steps: [gc: 3]", "1:13", "takes no value"},
      {"steps: [spawn: Component]", "1:16", "an actor is needed"},
      {"steps: [new: Actor]", "1:14", "a plain object is needed"},
      {"steps: [spawn: {class: Actor, name: a.b}]", "1:37", "holds '.'"},
      {"steps: [spawn: {class: Actor, name: self}]", "1:37", "cannot be a name"},
      {"steps: [timer: {do: []}]", "1:16", "needs 'after' or 'every'"},
      {"steps: [timer: {after: 1, every: 1, do: []}]", "1:34", "not both"},
      {"steps: [timer: {every: 1e-12, do: []}]", "1:24", "at least"},
      {"steps: [finish_spawning: self]", "1:26", "is the world"},
      {"settings: {fps: 0}\nsteps: []", "1:17", "from 0.001"},
      {"pools: {Actor: {prewarm: 5, max_total: 2}}\nsteps: []", "1:26", "more than 'max_total'"},
      {"pools: {Actor: {prewarm: 5, max_idle: 2}}\nsteps: []", "1:26", "more than 'max_idle'"},
      {"levels: {L: [{name: A, class: Actor}, {name: A, class: Actor}]}\nsteps: []", "1:46", "already has an actor"},
      {"levels: {L: missing.t3d}\nsteps: [open: L]", "1:13", "missing.t3d"},
      {"classes: {SensorComponent: {}}\nlevels: {L: yard.t3d}\nsteps: []", "2:13", "must extend Component"},
      {with_a + "set: {A.n: many}", "4:16", "is an integer"},
      {with_a + "add: {A.n: 0.5}", "4:16", "write the default with a point"},
      {with_a + "add: {A.on: 1}", "4:11", "not a number"},
      {with_a + "set: {A.r: 3}", "4:16", "an object or null"},
      {with_a + "set: {A: 3}", "4:11", "cannot be changed"},
      {with_a + "destroy: A.n", "4:14", "an object is needed"},
      {with_a + "new: {class: Object, into: A.n}", "4:32", "not a reference"},
      {with_a + "check: A.n = 1", "4:12", "cannot read the condition"},
      {with_a + "check: A.n.x == 1", "4:12", "so it has no 'x'"},
      {with_a + "check: A.r.nothing == 1", "4:12", "no class has"},
      {"steps: []\nexpect: [before: [Tick]]", "2:18", "two patterns"},
      {"steps: []\nexpect: [order: []]", "2:17", "at least one"},
      {"steps: []\nexpect: [count: {Tick: -1}]", "2:24", "whole number"},
  });
}

TEST(ScenarioReader, HasLimits) {
  std::string bomb = "about: &a0 [x, x, x, x, x, x, x, x]\n";
  std::string ancestry = "steps: []\nclasses:\n  C0: {}\n";
  for (int level = 1; level < 70; ++level) {
    const std::string last = std::to_string(level - 1);
    bomb += "k" + last + ": &a" + std::to_string(level) + " [" + Repeated("*a" + last + ", ", 8) + "]\n";
    ancestry += "  C" + std::to_string(level) + ": {extends: C" + last + "}\n";
  }
  ExpectRefusals({
      {bomb, "", "aliases expand past the limit"},
      {ancestry, "", "at most 64 ancestors"},
      {"steps: " + Repeated("[", 5000) + Repeated("]", 5000), "1:", "nested deeper than the limit"},
  });
  EXPECT_THAT(ErrorOf("steps:\n" + Repeated("  - nonsense\n", 500)), testing::EndsWith("stopped after 100 errors."));
  EXPECT_THROW(static_cast<void>(ParseScenario("steps: []", "s.yaml", {.max_file_size = 5})),
               detail::FileTooLargeError);
}

TEST(ScenarioReader, ReportsAllErrorsAtOnceInTheOrderOfTheFile) {
  EXPECT_EQ(ErrorOf("steps:\n  - spawn: Dor\n  - wait: -1\nclasses:\n  Door: {tik: true}\n"),
            "s.yaml:2:12: unknown class 'Dor'. Did you mean 'Door'?\n"
            "s.yaml:3:11: 'wait' cannot be negative, but is -1.\n"
            "s.yaml:5:10: unknown key 'tik' in class Door. Did you mean 'tick'?");
}

TEST(ScenarioReader, ReadsFilesAsPeopleSaveThem) {
  const std::string clean =
      "classes:\n  A: {tick: true, lifespan: 0.05, properties: {n: 1}, hooks: {Tick: [add: {self.n: 2}, "
      "print: '{self.n}']}}\nsteps:\n  - spawn: A\n  - tick: 4\nexpect: [count: {Tick: 3}]\n";
  std::string utf16 = "\xFF\xFE";
  for (const char byte : clean) utf16 += {byte, '\0'};
  const std::string other_case =
      "CLASSES:  \n  A: {Tick: Yes, LifeSpan: '5e-2', Properties: {n: \"1\"}, Hooks: {tick: [Add: {Self.n: \"2\"}, "
      "PRINT: '{SELF.n}']}, Extends: actor}\nSteps:\n- Spawn: A\n- Tick:\t'4'\nExpect: {Count: {tick: '3'}}";
  const std::string merged =
      "classes:\n  Base: &base {tick: True, lifespan: 9, properties: {n: 1}}\n"
      "  A: {lifespan: 0.05, <<: [*base], hooks: {Tick: [[add: {self.n: +2}], print: '{self.n}']}}\n"
      "steps: [\n\tspawn: {class: A},\n\ttick: 4.0]\n";
  const std::vector<std::string> variants = {
      utf16,
      "```yaml\n" + clean + "```",
      clean.substr(0, clean.find("  - tick")) + "\u00A0\u00A0-\u00A0tick:\u00A0 4\n",
      "\xEF\xBB\xBF%YAML 1.2\r\n---\r\n" + clean + "...\r\n---\r\n",
      other_case,
      merged,
  };
  const TracedRun expected = RunText(clean);
  EXPECT_EQ(expected.Faults(), "");
  for (const std::string& variant : variants) EXPECT_TRUE(RunText(variant).trace == expected.trace) << variant;
}

TEST(ScenarioReader, AcceptsWhatMayBeValidWhenItRuns) {
  const TracedRun run = RunText(R"(
classes:
  Base: {hooks: {BeginPlay: [print: "{self.only_in_child}"]}}
  Child: {extends: Base, properties: {only_in_child: null text}}
steps:
  - spawn: {class: Child, name: 문 1}
  - check: Ghost is null
  - print: null
expect: [exactly: [문 1.Print(null text), Print(null)]]
)");
  EXPECT_EQ(run.Faults(), "");
  EXPECT_THAT(run.result.warnings, testing::ElementsAre(StartsWith("s.yaml:7:12: no object is ever named 'Ghost'")));
}

}  // namespace
}  // namespace actorlife::scenario
