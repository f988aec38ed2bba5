#include "life/notation.h"

#include "support/support.h"

namespace life {
namespace {

using testing::HasSubstr;

std::string canonical(std::string_view text) {
  const World world = world_of(text);
  return to_string(world.rule, world.grid);
}

TEST(RuleText, HasManySpellingsAndOneCanonicalForm) {
  for (const char* life : {"B3/S23", "b3s23", "S23/B3", "s32b3", "23/3", "B33/S23", "B3 / S23",
                           "Life", "B3/23", "23/3/2", "B3/S23:T0,0"}) {
    EXPECT_EQ(world_of(life).rule, Rule()) << life;
    EXPECT_EQ(canonical(life), "B3/S23");
  }
  EXPECT_EQ(canonical("HighLife"), "B36/S23");
  EXPECT_EQ(canonical("Day & Night"), "B3678/S34678");
  EXPECT_EQ(canonical("B3"), "B3/S");
  EXPECT_EQ(canonical("/2"), "B2/S");
  EXPECT_EQ(canonical("S23"), "B/S23");
  EXPECT_EQ(canonical("B2/S345/C4"), "345/2/4");
}

TEST(RuleText, KeepsWhatCannotRunAsItIs) {
  for (const char* text : {"NoSuchTable:T9,8", "B4/S345L", "none"}) {
    EXPECT_FALSE(world_of(text).rule.runnable());
    EXPECT_EQ(canonical(text), text);
  }
}

TEST(RuleText, WritesAnyTableAsMap) {
  Rule::Table table = Rule().table();
  EXPECT_EQ(Rule(table), Rule());
  table.flip(0b100'000'000);
  EXPECT_FALSE(Rule(table).birth_survival());
  EXPECT_EQ(world_of(to_string(Rule(table, 5))).rule, Rule(table, 5));
}

TEST(RuleText, ReadsGollysGrids) {
  EXPECT_EQ(canonical("B3/S23:t10"), "B3/S23:T10,10");
  EXPECT_EQ(canonical("B3/S23:T10+13,8"), "B3/S23:T10+3,8");
  EXPECT_EQ(canonical("B3/S23:K10,8"), "B3/S23:K10,8*");
  EXPECT_EQ(canonical("B3/S23:K10*+5,8"), "B3/S23:K10*+1,8");
  for (const char* text : {"B3/S23:P5,0", "B3/S23:C3,4", "B3/S23:S7", "B3/S23:T4,9-2"})
    EXPECT_EQ(canonical(text), text);
}

TEST(RuleText, RefusesWhatIsMalformed) {
  EXPECT_EQ(error_of([] { world_of("B9/S23"); }),
            "'B9/S23' is not a rule: a cell has only 8 neighbours");
  for (const char* text : {"", "B3/S23-", "B3/B3", "323", "B3/S23/", "/2/257", "B3/S23:X5",
                           "B3/S23:T5,", "B3/S23:T-5,5", "B3/S23:S5,5", "B3/S23:P5+1,5",
                           "B3/S23:T5+1,5+1", "B3/S23:K0,5", "B3/S23:T2000000001,1"}) {
    EXPECT_NE(error_of([&] { world_of(text); }), "no error") << text;
  }
}

TEST(CountText, ReadsEveryUsualForm) {
  for (const char* million :
       {"1000000", "1,000,000", "1_000_000", "1e6", "0.1E7", "1.000e+6", "10^6"}) {
    EXPECT_EQ(parse_count(million), 1'000'000) << million;
  }
  EXPECT_EQ(parse_count("3e21").to_string(), "3000000000000000000000");
  EXPECT_EQ(parse_count("2^4096"), Count(1) << 4096);
  EXPECT_EQ(parse_count("1^99999999999999999999"), 1);
}

TEST(CountText, RefusesTheRest) {
  const auto refusal = [](const char* text) {
    return error_of([&] { std::ignore = parse_count(text); });
  };
  for (const char* text :
       {"", "abc", "1k", "1,5", "1.5", "1.25e1", "1e-3", "2^", "e5", "2^3^4", "0x10"}) {
    EXPECT_THAT(refusal(text), HasSubstr("is not a whole number")) << text;
  }
  for (const char* text : {"2^4097", "1e1234", "9^99999999999999999999"})
    EXPECT_THAT(refusal(text), HasSubstr("too large"));
  EXPECT_EQ(refusal("-1"), "'-1' is negative");
}

}  // namespace
}  // namespace life
