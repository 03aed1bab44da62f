#include <actorlife/base/key_numbers.hpp>
#include <actorlife/base/recent_map.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/base/text_file.hpp>

#include <gmock/gmock.h>

#include <random>
#include <sstream>

#include "readers/input_helpers.hpp"

namespace actorlife::input_test {
namespace {

using namespace std::string_literals;
using detail::DecodeText;
using detail::LineReader;
using testing::HasSubstr;
using testing::StartsWith;

TEST(TextFile, EveryEncodingAndLineEndGivesTheSameText) {
  for (const std::string& bytes : {
           "first é\nsecond 문𝄞\n"s,
           "first é\nsecond 문𝄞"s,
           "first é\r\nsecond 문𝄞\r\n"s,
           "first é\rsecond 문𝄞\r"s,
           "\uFEFFfirst é\n\uFEFFsecond 문𝄞\n"s,
           Utf16Bytes(u"\uFEFFfirst é\r\nsecond 문𝄞\r\n"),
           Utf16Bytes(u"\uFEFFfirst é\nsecond 문𝄞", std::endian::big),
           Utf16Bytes(u"first é\nsecond 문𝄞"),
           Utf16Bytes(u"first é\nsecond 문𝄞", std::endian::big),
       }) {
    EXPECT_EQ(DecodeText(bytes, "f"), "first é\nsecond 문𝄞\n") << detail::Printable(bytes);
  }
  EXPECT_EQ(DecodeText("", "f"), "");
  EXPECT_EQ(DecodeText("\n\r\n", "f"), "\n\n");
}

TEST(TextFile, ACharacterOrLineEndMayStraddleTwoBlocks) {
  for (std::size_t before = 65'529; before <= 65'537; ++before) {
    const std::string padding(before, 'x');
    EXPECT_TRUE(DecodeText(padding + "𝄞\r\nz", "f") == padding + "𝄞\nz\n") << before;
    const std::u16string wide(before / 2, u'x');
    EXPECT_TRUE(DecodeText(Utf16Bytes(wide + u"𝄞\r\nz"), "f") == padding.substr(0, before / 2) + "𝄞\nz\n") << before;
  }
}

TEST(TextFile, WhatIsNotTextIsRefusedWithItsPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"ok\n문 caf\xE9 x", R"(f:2:6: the byte \xe9 is not UTF-8. The file seems to use a legacy encoding)"},
      {"\xC0\x80", R"(f:1:1: the byte \xc0 is not UTF-8)"},
      {"a\xED\xA0\x80", R"(f:1:2: the byte \xed is not UTF-8)"},
      {"\x7F"
       "ELF\2\1\0\0\0\0"s,
       "f:1:1: this is a binary file"},
      {"ok\nab\0\0\0"s, "f:2:3: a NUL byte"},
      {"\xC1\x83\x2A\x9E\xF8", "f:1:1: this is a binary Unreal package (.umap or .uasset), not text. To get a level"},
      {"\x1F\x8B\x08", "f:1:1: this is a compressed file"},
      {"\xFF\xFE\0\0a\0\0\0"s, "f:1:1: the file's encoding is UTF-32"},
      {Utf16Bytes(u"\uFEFFab") + "c", "f:1:3: the UTF-16 encoding is broken"},
      {Utf16Bytes(std::u16string{0xFEFF, 'a', 0xD800, 'b'}), "f:1:2: the UTF-16 encoding is broken"},
  };
  for (const auto& row : cases)
    EXPECT_THAT(RefusalOf([&] { return DecodeText(row.first, "f"); }), StartsWith(row.second));
}

TEST(TextFile, ATolerantReaderCutsAndMendsLines) {
  LineReader lines("abc문def\na\xFF\nfine", "f", {.max_line_length = 5, .tolerates_damage = true});
  EXPECT_EQ(lines.Next(), "abc");
  EXPECT_FALSE(lines.GetEncodingError());
  EXPECT_EQ(lines.Next(), "a\uFFFD");
  EXPECT_TRUE(lines.GetEncodingError());
  EXPECT_EQ(lines.Next(), "fine");
  EXPECT_EQ(lines.GetLineNumber(), 3U);
  EXPECT_EQ(lines.Next(), std::nullopt);
  EXPECT_EQ(RefusalOf([] { return LineReader("123456", "f", {.max_line_length = 5}).Next(); }),
            "f:1:1: the line is longer than the limit of 5 bytes.");
}

TEST(TextFile, AStreamIsCountedAgainstTheSizeLimit) {
  std::istringstream fits(std::string(1024, 'x'));
  EXPECT_EQ(detail::ReadText(fits, "-", 1024).size(), 1025U);
  std::istringstream too_long(std::string(1025, 'x'));
  EXPECT_THROW(static_cast<void>(detail::ReadText(too_long, "-", 1024)), detail::FileTooLargeError);
}

TEST(TextFile, PathsThatCannotBeReadSayWhy) {
  const auto folder =
      std::filesystem::path(testing::TempDir()) / ("text file 문 " + std::to_string(std::random_device()()));
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "a b.txt") << std::string(2048, 'x');
  std::ofstream(folder / "Hall.UMAP") << "version https://git-lfs.github.com/spec/v1\n";
  const auto refusal = [&](const char* name, std::uint64_t limit) {
    return RefusalOf([&] { return detail::ReadTextFile(folder / name, limit); });
  };
  EXPECT_EQ(refusal("a b.txt", 2048), "accepted");
  EXPECT_THAT(refusal("a b.txt", 1024), HasSubstr("a b.txt: the file is larger than the limit of 1 KiB."));
  EXPECT_THAT(refusal("missing.txt", 2048), HasSubstr("missing.txt: no such file."));
  EXPECT_THAT(refusal(".", 2048), HasSubstr("this is a folder"));
  EXPECT_THAT(refusal("Hall.UMAP", 2048), HasSubstr("File > Export All"));
  std::filesystem::remove_all(folder);
}

TEST(KeyNumbers, KeepsEachKeysNumberAsItGrows) {
  constexpr std::uint32_t kKeys = 1000;
  const auto key_of = [](std::uint32_t number) { return std::uint64_t{number} << 32U; };
  detail::KeyNumbers<std::uint64_t> numbers;
  for (std::uint32_t number = 0; number < kKeys; ++number) {
    ASSERT_EQ(numbers.Find(key_of(number)), std::nullopt);
    ASSERT_EQ(numbers.Add(key_of(number)), number);
    ASSERT_EQ(numbers.Add(key_of(number / 2)), number / 2);
  }
  ASSERT_EQ(numbers.GetKeys().size(), kKeys);
  for (std::uint32_t number = 0; number < kKeys; ++number) EXPECT_EQ(numbers.Find(key_of(number)), number);
}

TEST(RecentMap, KeepsWhatIsInUseAndForgetsTheRest) {
  detail::RecentMap<int, int> map(4);
  for (int key = 1; key <= 100; ++key) {
    ++map[0];
    map[key] = key;
  }
  EXPECT_EQ(map[0], 100);
  EXPECT_EQ(map[98], 98);
  EXPECT_FALSE(map.Contains(90));
}

}  // namespace
}  // namespace actorlife::input_test
