#include "gc/nodes.hpp"

namespace actorlife::gc_test {
namespace {

enum class Mode { Shut = 0, Ajar = 5 };
void Describe(EnumBuilder<Mode>& names) {
  names.Name("Shut", Mode::Shut);
  names.Name("Ajar", Mode::Ajar);
}

enum class Nameless : std::uint8_t { First };

class Settings : public Cell {
  ACTORLIFE_CLASS(Settings, Cell);
  static void Describe(ClassBuilder<Settings>& properties) {
    properties.Property("Flag", &Settings::flag);
    properties.Property("Small", &Settings::small);
    properties.Property("Real", &Settings::real);
    properties.Property("Text", &Settings::text);
    properties.Property("Mode", &Settings::mode);
    properties.Property("Nameless", &Settings::nameless);
    properties.Property("Bits", &Settings::bits);
    properties.Property("Scores", &Settings::scores);
    properties.Property("Pocket", &Settings::pocket);
  }

  bool flag = false;
  std::uint8_t small = 0;
  float real = 0;
  std::string text;
  Mode mode = Mode::Shut;
  Nameless nameless = Nameless::First;
  std::vector<bool> bits;
  std::map<std::string, int> scores;
  Pocket pocket;
};

TEST(Properties, ConvertWhatIsWrittenAndRefuseWhatDoesNotFit) {
  struct Row {
    std::string path;
    Value written;
    std::string outcome;
  };
  const std::vector<Row> rows = {
      {"Flag", "True", "true"},
      {"Flag", "maybe", "'maybe' is not true or false"},
      {"small", "3.000000", "3"},
      {"Small", 256, "'256' is not between 0 and 255"},
      {"Small", 0.5, "'0.5' is not a whole number"},
      {"Real", 0.1, "0.1"},
      {"Real", "1,5", "'1,5' is not a number"},
      {"Real", 1e300, "is not a finite number that fits"},
      {"Text", 7, "7"},
      {"Mode", "EMode::ajar", "Ajar"},
      {"Mode", "Ajr", "Did you mean 'Ajar'?"},
      {"Mode", 3, "is not one of the enum's names"},
      {"Nameless", 255, "255"},
      {"Nameless", 256, "'256' is not between 0 and 255"},
      {"Bits", Value::List{true, nullptr}, "[true, false]"},
      {"Scores", Value::Record{{"b", 2}, {"a", "1"}}, "[[a, 1], [b, 2]]"},
      {"Pocket.Count", 4, "4"},
      {"Pocket.Cuont", 4, "Did you mean 'Count'?"},
      {"Next", 3, "'3' is not an object"},
      {"Nxet", 3, "declares no property 'Nxet'. Did you mean 'Next'?"},
  };
  Heap heap;
  for (const Row& row : rows) {
    const Ref<Settings> object = heap.New<Settings>();
    const std::string error = ErrorFrom([&] { object->SetProperty(row.path, row.written); });
    if (error == "nothing thrown") {
      EXPECT_EQ(object->GetProperty(row.path).ToString(), row.outcome) << row.path;
    } else {
      EXPECT_THAT(error, HasSubstr(row.outcome));
    }
  }
  EXPECT_THAT(ErrorFrom([&] { heap.New<Settings>()->SetProperty("Next", heap.New<Node>()); }),
              HasSubstr("It is a Node"));
}

TEST(Classes, OneBuiltAtRunTimeIsMarkedLikeAnyOther) {
  Heap heap;
  const Class& base =
      heap.DefineClass({.name = "Base",
                        .parent = &heap.GetClass<Cell>(),
                        .properties = {{.name = "hp", .initial = 3}, {.name = "title", .initial = "none"}}});
  const Class& derived = heap.DefineClass(
      {.name = "Derived",
       .parent = &base,
       .properties = {{.name = "hp", .initial = 9}, {.name = "friend", .strength = Strength::Strong}}});
  const Root<Object> object = heap.New(derived);
  const Weak<Object> held = heap.New(base);
  object->SetProperty("friend", held);
  heap.Collect();

  EXPECT_EQ(object->GetName(), "Derived_0");
  EXPECT_EQ(object->GetProperty("hp"), Value(9));
  EXPECT_EQ(held->GetProperty("hp"), Value(3));
  EXPECT_EQ(heap.FindClass("Derived"), &derived);
  EXPECT_THAT(ErrorFrom([&] { heap.DefineClass({.name = "Base"}); }), HasSubstr("is taken"));
  EXPECT_THAT(ErrorFrom([&] { Heap().New(base); }), HasSubstr("belongs to another heap"));
}

TEST(Names, NumberedOnesPassOverThoseThatWereSpeltOut) {
  Heap heap;
  heap.New<Cell>({.name = "Cell_0"});
  EXPECT_EQ(heap.New<Cell>()->GetName(), "Cell_1");
  heap.New<Cell>({.name = "Cell_2"});
  heap.New<Cell>({.name = "Cell_03"});
  EXPECT_EQ(heap.New<Cell>()->GetName(), "Cell_3");
}

class Whole : public Object {
  ACTORLIFE_CLASS(Whole, Object);
  explicit Whole(ObjectInitializer& init) : Super(init), part(CreateDefaultSubobject<Node>("Part")) {
    if (GetName() == "Bad") throw std::runtime_error("no luck");
  }
  static void Describe(ClassBuilder<Whole>& properties) { properties.Property("Part", &Whole::part); }
  void AddLate() { CreateDefaultSubobject<Node>("Late"); }

  Ref<Node> part;
};

TEST(Construction, FollowsRuleB1AfterTheDefaultObject) {
  Heap heap;
  TraceRecorder recorder;
  heap.AddSink(recorder);
  const Ref<Whole> whole = heap.New<Whole>({.name = "A"});
  EXPECT_EQ(recorder.GetTrace().front().object, "Default__Whole");
  EXPECT_EQ(Lines(recorder),
            (Strings{"A.Constructor", "A.Part.Constructor", "A.Part.PostInitProperties", "A.PostInitProperties"}));
  EXPECT_THAT(ErrorFrom([&] { whole->AddLate(); }), HasSubstr("after its construction"));
}

TEST(Construction, AConstructorThatThrowsGivesNullAndLeaksNothing) {
  Heap heap;
  heap.New<Whole>()->AddToRoot();
  const std::size_t objects = heap.GetStats().objects;
  TraceRecorder recorder;
  heap.AddSink(recorder);

  EXPECT_FALSE(heap.New<Whole>({.name = "Bad"}));
  heap.Collect();
  EXPECT_EQ(Lines(recorder),
            (Strings{"Bad.Constructor", "Bad.Part.Constructor", "Bad.Part.PostInitProperties",
                     "Bad.Diagnostic(hook-threw)", "Bad.Destructor", "Bad.Part.BeginDestroy",
                     "Bad.Part.IsReadyForFinishDestroy(true)", "Bad.Part.FinishDestroy", "Bad.Part.Destructor"}));
  EXPECT_THAT(heap.GetDiagnostics().front().message, HasSubstr("Bad's Constructor threw \"no luck\""));
  EXPECT_EQ(heap.GetStats().objects, objects);
}

TEST(Construction, ASubobjectKeepsItsPathAfterItsOuterIsFreed) {
  Heap heap;
  heap.New<Whole>({.name = "A"})->part->not_ready = 1;
  heap.Collect();
  TraceRecorder recorder;
  heap.AddSink(recorder);
  heap.Collect();
  EXPECT_EQ(Lines(recorder).back(), "A.Part.Destructor");
}

}  // namespace
}  // namespace actorlife::gc_test
