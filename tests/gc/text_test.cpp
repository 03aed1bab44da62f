#include <actorlife/base/number.hpp>
#include <actorlife/base/shared_text.hpp>
#include <actorlife/base/text.hpp>

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <locale>
#include <optional>
#include <random>

namespace actorlife::gc_test {
namespace {

TEST(SharedText, CopiesShareOneTextThatOutlivesTheFirst) {
  std::optional<SharedText> first(std::string("lifecycle/src/rules/load.cpp:LoadMap"));
  const SharedText copy = *first;
  EXPECT_EQ(static_cast<const void*>(std::string_view(copy).data()), std::string_view(*first).data());
  first.reset();
  EXPECT_EQ(copy, "lifecycle/src/rules/load.cpp:LoadMap");
  EXPECT_EQ(copy, SharedText("lifecycle/src/rules/load.cpp:LoadMap"));
  EXPECT_NE(copy, SharedText());
  EXPECT_TRUE(SharedText("").empty());
}

TEST(Printable, KeepsTextAndSpellsOutWhatCouldDriveATerminal) {
  const std::string right_to_left_override = {'\xe2', '\x80', '\xae'};
  EXPECT_EQ(detail::Printable("문 é"), "문 é");
  EXPECT_EQ(detail::Printable("\x1b[2J\n\xc2\x9b\xff"), R"(\x1b[2J\n\xc2\x9b\xff)");
  EXPECT_EQ(detail::Printable(right_to_left_override), R"(\xe2\x80\xae)");
}

TEST(Shorten, NeverSplitsACharacter) {
  EXPECT_EQ(detail::Shorten("문문", 6), "문문");
  EXPECT_EQ(detail::Shorten("문문", 5), "문...");
  EXPECT_EQ(detail::Shorten("문문", 3), "문...");
  EXPECT_EQ(detail::Shorten("문문", 2), "...");
  EXPECT_EQ(detail::Shorten("door", 3), "doo...");
}

double RealOf(std::string_view text) {
  double number = 0;
  EXPECT_EQ(detail::ParseNumber(text, number), std::errc{}) << text;
  return number;
}

TEST(ParseNumber, RoundsToTheNearestDouble) {
  EXPECT_EQ(RealOf("9007199254740993"), 0x1p53);
  EXPECT_EQ(RealOf("9007199254740993.0000000000000000001"), 0x1p53 + 2);
  EXPECT_EQ(RealOf("5e-324"), std::numeric_limits<double>::denorm_min());
  std::mt19937_64 random(1);
  for (int count = 0; count < 1000; ++count) {
    const auto number = std::bit_cast<double>(random());
    if (std::isnan(number)) continue;
    EXPECT_EQ(RealOf(detail::FormatReal(number)), number);
  }
}

TEST(ParseNumber, ReadsWhatUnrealWritesForValuesThatAreNotFinite) {
  EXPECT_EQ(RealOf("-inf"), -std::numeric_limits<double>::infinity());
  EXPECT_TRUE(std::isnan(RealOf("-nan(ind)")));
}

TEST(ParseNumber, TellsWhatIsNoNumberFromWhatDoesNotFit) {
  double real = 0;
  for (const std::string_view text :
       {"", "-", ".", "1e", "+1", "--1", " 1", "1 ", "1,5", "0x10", "1.5f", "+inf", "infinite"}) {
    EXPECT_EQ(detail::ParseNumber(text, real), std::errc::invalid_argument) << text;
  }
  EXPECT_EQ(detail::ParseNumber("-1e999", real), std::errc::result_out_of_range);
  EXPECT_EQ(detail::ParseNumber("1e-999", real), std::errc::result_out_of_range);
  EXPECT_EQ(detail::ParseNumber("0.0e-999", real), std::errc{});
  std::uint8_t byte = 0;
  EXPECT_EQ(detail::ParseNumber("256", byte), std::errc::result_out_of_range);
  EXPECT_EQ(detail::ParseNumber("2.5", byte), std::errc::invalid_argument);
}

TEST(ParseNumber, IgnoresTheProgramsLocale) {
  struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
  EXPECT_EQ(RealOf("1.5"), 1.5);
  std::locale::global(before);
}

}  // namespace
}  // namespace actorlife::gc_test
