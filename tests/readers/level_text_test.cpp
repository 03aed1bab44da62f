#include <actorlife/lifecycle/level_text.hpp>

#include <gmock/gmock.h>

#include "readers/input_helpers.hpp"

namespace actorlife::input_test {
namespace {

using testing::ElementsAre;
using Rows = std::vector<std::pair<std::string, std::string>>;

/// Unlike Value::ToString, this tells text from a link.
std::string Spell(const Value& value) {
  if (const auto* text = value.GetIf<std::string>()) return "<" + *text + ">";
  if (const auto* link = value.GetIf<Value::Link>()) return "->" + link->path;
  std::string inside;
  if (const auto* list = value.GetIf<Value::List>()) {
    for (const Value& element : *list) inside += Spell(element) + ";";
    return "[" + inside + "]";
  }
  if (const auto* record = value.GetIf<Value::Record>()) {
    for (const auto& [name, field] : *record) inside += name + ":" + Spell(field) + ";";
    return "{" + inside + "}";
  }
  return "null";
}

std::string Spell(const SavedValue& saved) {
  const std::string index = saved.index ? "#" + std::to_string(*saved.index) : "";
  return saved.property + index + (saved.removes ? " removed" : "=" + Spell(saved.value));
}

std::string SpellTree(const SavedObject& object) {
  std::string text = object.name + ":" + object.class_name + (object.is_component ? "*" : "");
  for (const SavedObject& subobject : object.subobjects) text += "(" + SpellTree(subobject) + ")";
  return text;
}

std::string InMap(const std::string& actors) { return "Begin Map\nBegin Level\n" + actors + "\nEnd Level\nEnd Map\n"; }
std::string InDoor(const std::string& lines) {
  return InMap("Begin Actor Class=D Name=Door\n" + lines + "\nEnd Actor");
}

/// A level in which `line` is the last value of the actor Door.
LevelDescription LevelAround(const std::string& line) {
  return ParseLevel(R"(Begin Map Name=/Game/Maps/Hall
    Begin Actor Class=D Name=Door
      Begin Object Class=Hinge Name="Top Hinge"
        Begin Object Class=Pin Name="Pin"
        End Object
      End Object
      Begin Object Class=Sensor Name="Plate"
      End Object
      Begin Brush Name=Model_3
      End Brush
      )" + line + R"(
    End Actor
    Begin Actor Class=/Game/P.BP_Plate_C Name=Plate
      Begin Object Class=Box Name="Box"
      End Object
    End Actor
    Begin Actor Class=Lamp Name=Lamp-2
    End Actor
    End Map)",
                    "f.t3d");
}

TEST(LevelText, ReadsAnExportWithEveryKindOfBlock) {
  LevelDescription level = ReadLevel(ACTORLIFE_SOURCE_DIR "/tests/fuzz/corpus/level/hall.t3d");
  EXPECT_EQ(level.GetName(), "Hall");
  EXPECT_EQ(level.GetExternalReferenceCount(), 1U);
  ASSERT_EQ(level.GetActors().size(), 2U);
  const SavedObject& door = *level.Find("Front Door");
  EXPECT_EQ(SpellTree(door), "Door_1:BP_Door(Root:SceneComponent*(Body:BodySetup))(Lock:Lock*)");
  std::vector<std::string> values;
  values.reserve(door.values.size());
  for (const SavedValue& saved : door.values) values.push_back(saved.from_unreal ? Spell(saved) : "not from Unreal");
  EXPECT_THAT(values, ElementsAre("Transform={Location:{X:<1.000000>;Y:<-2.500000>;Z:<0.000000>;};"
                                  "Rotation:{Pitch:<0>;Yaw:<90>;Roll:<0>;};}",
                                  "AttachParentActor=->Wall_1", "Brush=null", "Sign=<Keep \"out\">",
                                  "Keys#0=[{Name:<gold>;Uses:[<1>;<2>;];};null;]", "Keys#1 removed", "Tags#0=<Lock>",
                                  "Wall=->Wall_1", "RootComponent=->Door_1.Root", "ActorLabel=<Front Door>"));
  EXPECT_THAT(ToString(door.values.back().position), testing::EndsWith("hall.t3d:31:10"));
  EXPECT_EQ(Spell(level.Find("Wall_1")->values.front()), "AttachParentActor=->Door_1");
}

TEST(LevelText, ReadsValues) {
  const Rows rows = {
      {"Speed = 3.5  ", "Speed=<3.5>"},
      {"\u00A0\u00A0Pasted\u00A0=\"a\\\"\u00A0!\"", "Pasted=<a\"\u00A0!>"},
      {"Empty=", "Empty=<>"},
      {R"(Say="a \"b\", c\\d\n=")", "Say=<a \"b\", c\\d\n=>"},
      {"Ref=None", "Ref=null"},
      {R"(Word="None")", "Word=<None>"},
      {"Items=()", "Items=[]"},
      {R"x(Map=(("a,b", 1),("c)", 2),))x", "Map=[[<a,b>;<1>;];[<c)>;<2>;];]"},
      {R"(S=(T=INVTEXT("x, y"),p[0]=AA==,"A b"=1))", "S={T:<x, y>;p[0]:<AA==>;A b:<1>;}"},
      {"Open=(X=1,Y=(2)", "Open=<(X=1,Y=(2)>"},
      {"Comma=(X=1,5,Y=2)", "Comma=<(X=1,5,Y=2)>"},
      {"Deep=" + Repeated("(", 9999) + Repeated(")", 9999), "Deep=<" + Repeated("(", 9999) + Repeated(")", 9999) + ">"},
      {"Max Speed (m/s)=2", "Max Speed (m/s)=<2>"},
      {R"("열쇠 수"(2)=1)", "열쇠 수#2=<1>"},
      {"End Location=1", "End Location=<1>"},
      {"Begin Play Delay=1", "Begin Play Delay=<1>"},
      {"Begin Object Count=1", "Begin Object Count=<1>"},
  };
  for (const auto& [line, expected] : rows) EXPECT_EQ(Spell(LevelAround(line).Find("Door")->values.back()), expected);
}

TEST(LevelText, ResolvesReferencesAndCountsThoseThatLeave) {
  const Rows rows = {
      {"Top Hinge", "->Door.Top Hinge"},
      {R"("Top Hinge")", "->Door.Top Hinge"},
      {"Pin'Top Hinge.Pin'", "->Door.Top Hinge.Pin"},
      {R"(Hinge'"top hinge"')", "->Door.Top Hinge"},
      {R"("/Script/Game.Lamp'Lamp-2'")", "->Lamp-2"},
      {"Sensor'Plate'", "->Door.Plate"},
      {"BP_Plate_C'Plate'", "->Plate"},
      {"Box'PersistentLevel.Plate.Box'", "->Plate.Box"},
      {R"("/Script/E.Box'Hall:PersistentLevel.Plate.Box'")", "->Plate.Box"},
      {R"("/Game/Maps/Hall.Hall:PersistentLevel.Lamp-2")", "->Lamp-2"},
      {"(To=Lamp'Lamp-2')", "{To:->Lamp-2;}"},
      {"Lamp-2", "<Lamp-2>"},
      {"plate", "<plate>"},
      {R"("/Game/Notes/a.txt")", "</Game/Notes/a.txt>"},
      {R"("She said 'Plate'")", "<She said 'Plate'>"},
      {"Model_3", "null"},
      {R"("/Script/Engine.Model'Brush'")", "null"},
      {"Lamp'/Game/Maps/Cave.Cave:PersistentLevel.Lamp-2'", "null, 1 outside"},
      {"Lamp'Lamp-3'", "null, 1 outside"},
      {R"((Mesh'"/Game/M.M"',/Game/N.N))", "[null;null;], 2 outside"},
      {"(Mesh'/Game/M.M',", "<(Mesh'/Game/M.M',>"},
  };
  for (const auto& [text, expected] : rows) {
    LevelDescription level = LevelAround("Key=" + text);
    const std::size_t outside = level.GetExternalReferenceCount();
    EXPECT_EQ(Spell(level.Find("Door")->values.back().value) +
                  (outside == 0 ? "" : ", " + std::to_string(outside) + " outside"),
              expected)
        << text;
  }
}

TEST(LevelText, KnowsComponentsByTheirSigns) {
  const Rows rows = {
      {"Begin Object Class=X Name=A\nEnd Object", "(A:X)"},
      {"Begin Object Class=/Game/L.LockComponent_C Name=A\nEnd Object", "(A:LockComponent*)"},
      {"Begin Object Class=X Name=A\nEnd Object\nBegin Object Name=A\nCreationMethod=Instance\nEnd Object", "(A:X*)"},
      {"Begin Object Class=X Name=A\nAttachParent=None\nEnd Object", "(A:X*)"},
      {"Begin Object Archetype=\"/G.X'/G.D:A_GEN_VARIABLE'\" Name=A Class=X\nEnd Object", "(A:X*)"},
      {"Begin Object Class=X Name=A\nEnd Object\nRootComponent=A", "(A:X*)"},
      {"Begin Object Class=X Name=A\nEnd Object\nBlueprintCreatedComponents=(\"A\")", "(A:X*)"},
      {"Begin Object Class=X Name=A\nBegin Object Class=YComponent Name=B\nEnd Object\nEnd Object",
       "(A:X(B:YComponent))"},
      {"Begin Object Name=A\nEnd Object\nInstanceComponents(0)=A", "(A:Component*)"},
  };
  for (const auto& [lines, tree] : rows) {
    EXPECT_EQ(SpellTree(ParseLevel(InDoor(lines), "f").GetActors().at(0)), "Door:D" + tree) << lines;
  }
}

TEST(LevelText, ReadsTextAsPeopleSaveIt) {
  const std::string actor = "Begin Actor Class=D Name=앞 문 Archetype=D'/a b'\nEnd Actor";
  for (const std::string& text : {
           InMap(actor),
           "Begin Map export is below\nBegin Object of my question\n\n" + InMap(actor) + "Thanks!\n",
           InMap("// a note\n\tbegin  actor NAME=\"앞 문\" class=D  \r\nEND ACTOR "),
           InMap("Begin Foliage Component=A\nLocation=1,2,3\nwhatever\nEnd Foliage") + InMap(actor),
           Utf16Bytes(u"\uFEFFBegin Map\r\nBegin Actor Class=D Name=앞 문\r\nEnd Actor\r\nEnd Map"),
       }) {
    const LevelDescription level = ParseLevel(text, "my maps/Front Hall.t3d");
    EXPECT_EQ(level.GetName() + " " + SpellTree(level.GetActors().at(0)), "Front Hall 앞 문:D") << text;
  }
  EXPECT_EQ(ParseLevel(InMap(""), "<stdin>").GetName(), "Untitled");
}

TEST(LevelText, RefusesWithThePlaceAndTheCause) {
  const Rows rows = {
      {"", "f:1:1: the file is empty. To get a level as text"},
      {"steps: []", "f:1:1: there is no 'Begin Map' line"},
      {"\n Begin Object Class=Item Name=\"Sword\"\nEnd Object", "f:2:2: this is an asset export, not a level"},
      {"Begin Actor Class=D Name=Door\nEnd Actor\nEnd Map", "f:1:1: this actor is outside 'Begin Map'"},
      {"Begin Map\nBegin Actor Class=D Name=Door\nA=1",
       "f:3:1: the level is truncated: the file ends with no 'End Actor' for the 'Begin Actor' of 'Door' on line 2."},
      {InDoor("Begin Actor Class=D Name=Other"), "f:4:1: expected 'End Actor' for the 'Begin Actor' of 'Door'"},
      {InDoor("Begin Object Class=X Name=A"), "f:5:1: expected 'End Object' for the 'Begin Object' of 'Door.A'"},
      {InDoor("  <<<<<<< \x1b[2J"), R"(f:4:3: expected Key=Value, Begin or End, but found '<<<<<<< \x1b[2J'.)"},
      {InMap("Begin Actor Name=Door"), "f:3:1: 'Begin Actor Name=Door' has no Class=."},
      {InMap("Begin Actor Class=D"), "f:3:1: 'Begin Actor Class=D' has no Name=."},
      {InDoor("End Actor\nBegin Actor Class=D Name=DOOR"), "f:5:1: duplicate name: 'Door' is already used on line 3."},
      {InDoor("Begin Object Class=X Name=A\nEnd Object\nBegin Object Class=Y Name=A"),
       "f:6:1: duplicate name: 'Door.A' is already used on line 4."},
      {InDoor("Keys(1000001)=1"), "f:4:6: the array index '1000001' is not between 0 and the limit of 1000000."},
      {InDoor("Keys(-1)=1"), "f:4:6: the array index '-1'"},
      {InDoor("Keys(99999999999999999999999)=1"), "f:4:6: the array index"},
      {InDoor(Repeated("Begin Object Class=X Name=A\n", 65)),
       "f:68:1: objects are nested deeper than the limit of 64."},
      {InDoor("Begin Object Class=X Name=" + Repeated("a", 5000)), "f:4:1: this object's full name is longer"},
  };
  for (const auto& row : rows) {
    EXPECT_THAT(RefusalOf([&] { return ParseLevel(row.first, "f"); }), testing::StartsWith(row.second));
  }
}

TEST(LevelText, NoticesACutAtAnyByte) {
  const std::string text = InDoor("Begin Object Class=X Name=\"A\"\nKey=(X=1)\nEnd Object");
  for (std::size_t size = std::string_view("Begin Map").size(); size + 1 < text.size(); ++size) {
    EXPECT_THAT(RefusalOf([&] { return ParseLevel(text.substr(0, size), "f"); }), testing::HasSubstr("truncated"))
        << size;
  }
}

}  // namespace
}  // namespace actorlife::input_test
