#include <actorlife/base/error.hpp>
#include <actorlife/trace/pattern.hpp>

#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <vector>

namespace actorlife {
namespace {

std::string PartsOf(const Pattern& pattern) {
  return pattern.GetWorld().value_or("-") + "|" + pattern.GetObjectGlob().value_or(ObjectGlob("-")).GetText() + "|" +
         std::string(ToString(pattern.GetEvent())) + "|" + pattern.GetDetail().value_or("-") + "|" +
         (pattern.GetFrame() ? std::to_string(*pattern.GetFrame()) : "-");
}

std::string RefusalOf(std::string_view text) {
  try {
    return "accepted as " + PartsOf(Pattern(text));
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Pattern, IsSplitIntoItsParts) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"Tick", "-|-|Tick|-|-"},
      {"Hall/Tick@7", "Hall|-|Tick|-|7"},
      {"Hall/Door.Hinge.EndPlay(Quit)@12", "Hall|Door.Hinge|EndPlay|Quit|12"},
      {"A.Print(1/2 is 0.5 (about)@3)", "-|A|Print|1/2 is 0.5 (about)@3|-"},
      {"A.Print(a@b)@4", "-|A|Print|a@b|4"},
      {"A.Print()", "-|A|Print||-"},
      {"Front Door@2.Tick", "-|Front Door@2|Tick|-|-"},
      {"*.*.BeginPlay", "-|*.*|BeginPlay|-|-"},
  };
  for (const auto& [text, parts] : cases) EXPECT_EQ(PartsOf(Pattern(text)), parts) << text;
}

TEST(Pattern, RefusesWhatIsWrongAndSaysWhy) {
  const std::vector<std::pair<std::string_view, std::string>> cases = {
      {"A.BeginPaly", "There is no event called 'BeginPaly'. Did you mean 'BeginPlay'?"},
      {"A.beginplay", "Did you mean 'BeginPlay'?"},
      {"A.\x1b[2J", "There is no event called '\\x1b[2J'."},
      {"Diagnostic(missing_super)",
       "There is no diagnostic or warning called 'missing_super'. Did you mean 'missing-super'?"},
      {"A.EndPlay(Destoyed)", "EndPlay never has the detail 'Destoyed'. Did you mean 'Destroyed'?"},
      {"A.IsReadyForFinishDestroy(True)", "Did you mean 'true'?"},
      {"", "the event is missing. The form is [Machine:][World/][Object.]Event[(detail)][@frame]."},
      {"A.", "'A.' is not a pattern: the event is missing"},
      {".Tick", "a name is missing before '.'"},
      {"/A.Tick", "a name is missing before '/'"},
      {"A.*", "'*' may stand only in the object"},
      {"A.Print(x", "the detail must end with ')'"},
      {"A.Print(x)y", "the detail must end with ')'"},
      {"A.Tick@", "'@' must be followed by a frame number"},
      {"A.Tick@-1", "'@' must be followed by a frame number"},
      {"A.Tick@99999999999999999999", "'@' must be followed by a frame number"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(RefusalOf(text), testing::HasSubstr(cause)) << text;
}

TEST(ObjectGlob, StarMatchesWithinOneName) {
  const std::vector<std::tuple<std::string, std::string_view, bool>> cases = {
      {"Door", "Door", true}, {"Door", "Door_1", false},  {"Door", "Door.Hinge", false},
      {"*", "Door", true},    {"*", "Door.Hinge", false}, {"*.*", "Door.Hinge", true},
      {"*.*", "Door", false}, {"D*r_*", "Door_12", true}, {"ab*ba", "aba", false},
      {"*ab*b", "ab", false}, {"**", "x", true},
  };
  for (const auto& [glob, name, matches] : cases) EXPECT_EQ(ObjectGlob(glob).Matches(name), matches) << glob << name;
}

TEST(ObjectGlob, PassesOverADefaultObjectUnlessItAsksForOne) {
  const TraceEvent defaults{.object = "Default__Door", .subject = EventSubject::DefaultObject};
  EXPECT_FALSE(ObjectGlob("*").Matches(defaults));
  EXPECT_FALSE(ObjectGlob("D*").Matches(defaults));
  EXPECT_TRUE(ObjectGlob("Default__*").Matches(defaults));
  EXPECT_TRUE(
      ObjectGlob("Default__*.*").Matches(TraceEvent{.object = "Default__Door.Hinge", .subject = defaults.subject}));
  EXPECT_TRUE(ObjectGlob("*").Matches(TraceEvent{.object = "Default__Door"}));
}

TEST(ObjectGlob, DoesNotBacktrack) {
  std::string stars;
  for (int star = 0; star < 200; ++star) stars += "*a";
  EXPECT_FALSE(ObjectGlob(stars + "*b").Matches(std::string(10'000, 'a')));
}

TEST(Pattern, EveryPartMustMatchAndALabelServesAsAName) {
  const TraceEvent event{
      .frame = 3, .event = Event::EndPlay, .world = "Hall", .object = "Actor_7", .detail = "Quit", .label = "Door"};
  for (const char* text : {"EndPlay", "Actor_7.EndPlay", "Door.EndPlay", "Hall/D*.EndPlay(Quit)@3"}) {
    EXPECT_TRUE(Pattern(text).Matches(event)) << text;
  }
  for (const char* text : {"Tick", "Gate.EndPlay", "Cave/EndPlay", "EndPlay(Destroyed)", "EndPlay@4"}) {
    EXPECT_FALSE(Pattern(text).Matches(event)) << text;
  }
}

}  // namespace
}  // namespace actorlife
