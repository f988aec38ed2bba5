// Tests of the table of formats. Those that loop over the table also cover any format added to it.
#include "format/formats.h"

#include <fmt/format.h>

#include "support/support.h"

namespace life {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string setting_name(const ReadHint& hint) {
  return hint.format ? fmt::format("format={}", name(*hint.format)) : "rule=";
}

TEST(Formats, EachNameAndAliasSelectsItsOwnRow) {
  for (const FormatInfo& row : formats(FormatUse::read)) {
    EXPECT_EQ(name(row.format), row.name);
    EXPECT_EQ(parse_format(row.name), row.format);
    for (const std::string_view alias : row.aliases) EXPECT_EQ(parse_format(alias), row.format);
  }
  EXPECT_EQ(parse_format("Life 1.06"), Format::life106);
  EXPECT_THAT(error_of([] { static_cast<void>(parse_format("")); }), HasSubstr("use rle, mc, "));
}

TEST(Formats, OnlyWritableOnesAreOfferedForSaving) {
  EXPECT_EQ(format_for("a.LIFE.gz"), Format::life105);
  EXPECT_EQ(format_for("a.lif"), Format::life105);
  EXPECT_EQ(format_for("a.mcl"), std::nullopt);
  EXPECT_EQ(format_for("a.txt"), std::nullopt);
  EXPECT_THAT(format_names(FormatUse::read), Contains("mcell"));
  EXPECT_THAT(format_names(FormatUse::write), Not(Contains("mcell")));
  EXPECT_THAT(listed_save_extensions(), StartsWith(".rle, .mc, .cells, .lif, .pairs"));
  EXPECT_THAT(error_of([] { require_writable(Format::mcell); }), HasSubstr("write rle, mc, "));
}

TEST(Formats, WhatEachWritesIsDetectedAndReadBack) {
  const World world = world_of("B3/S23:T10,8", picture(".O. ..O OOO", {-1, -1}));
  for (const FormatInfo& row : formats(FormatUse::write)) {
    SCOPED_TRACE(row.name);
    EXPECT_NE(format_for("a" + std::string(row.extensions.at(0))), std::nullopt);
    std::string text;
    write_world(world, [&](std::string_view piece) { text += piece; }, {.format = row.format});
    const Loaded loaded = parse_world(text, "f", {.grid = {.grid = world.grid}});
    EXPECT_EQ(loaded.format, row.format);
    EXPECT_EQ(loaded.world.pattern, world.pattern);
  }
}

TEST(Hints, FollowTheirOwnNotesInTheCallersWords) {
  const Loaded loaded = parse_world("1 1\n0 1\n", "f");
  EXPECT_THAT(loaded.notes, ElementsAre("each pair was read as a row, then a column"));
  EXPECT_THAT(loaded.notes_with_hints(setting_name),
              ElementsAre(EndsWith("a column; format=life106 reads x, then y, and format=picture "
                                   "reads a board of 0s and 1s")));
  EXPECT_EQ(loaded.notes_with_hints([](const ReadHint&) { return ""; }), loaded.notes);
  EXPECT_THAT(parse_world("2 3\n-1 -1\n", "f").notes_with_hints(setting_name),
              ElementsAre(EndsWith("then y"), EndsWith("mark; format=pairs makes it a cell")));
  EXPECT_THAT(parse_world("!Rule: B36/S23\nOOO\n", "f").notes_with_hints(setting_name),
              ElementsAre(EndsWith("in plaintext; rule= sets the rule")));
}

TEST(Hints, ComeWithAnAmbiguousText) {
  try {
    static_cast<void>(parse_world("1,000 2,000\n", "f"));
    ADD_FAILURE() << "the text was accepted";
  } catch (const AmbiguousTextError& error) {
    EXPECT_THAT(error.what(), EndsWith("write numbers without commas"));
    EXPECT_THAT(error.message_with_hint(setting_name),
                EndsWith("commas, or give format=pairs if every comma separates two numbers"));
  }
}

}  // namespace
}  // namespace life
