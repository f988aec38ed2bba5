#include "life/notation.h"
#include "rule/family.h"
#include "rule/moore_rule.h"
#include "support/support.h"

namespace life {
namespace {

using testing::HasSubstr;

std::string canonical(std::string_view text) { return to_string(parse_rule(text).rule); }

/// Each cell takes the state of the cell some way to its west.
class Slide final : public RuleDefinition {
 public:
  explicit Slide(int distance) : distance_(distance) {}
  [[nodiscard]] std::string spelling() const override {
    return "Slide" + std::to_string(distance_);
  }
  [[nodiscard]] int range() const override { return distance_; }
  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    return cells[{-distance_, 0}];
  }

 private:
  int distance_;
};

Rule slide(int distance) { return rule_defined_by(std::make_shared<Slide>(distance)); }

TEST(RuleFamilies, RulesOfAnotherFamilyAreValues) {
  EXPECT_EQ(to_string(slide(2), Grid({5, 4}, Edges::wrap)), "Slide2:T5,4");
  EXPECT_EQ(slide(2), slide(2));
  EXPECT_NE(slide(2), slide(3));
  EXPECT_NE(slide(1), Rule(Rule::Table{}));
  EXPECT_TRUE(slide(2).runnable());
  EXPECT_FALSE(slide(2).births_from_nothing());
}

TEST(RuleFamilies, OnlyTablesConvertToMooreRules) {
  EXPECT_EQ(as_moore(parse_rule("/2/3").rule), MooreRule(BirthSurvival{.birth = 1 << 2}, 3));
  EXPECT_FALSE(as_moore(slide(1)));
  EXPECT_FALSE(as_moore(Rule::foreign("WireWorld")));
  EXPECT_THAT(error_of([] { require_moore(slide(1)); }), HasSubstr("'Slide1' is not"));
  EXPECT_THAT(error_of([] { static_cast<void>(slide(1).table()); }), HasSubstr("not a table"));
}

TEST(RuleFamilies, HaveOneSpelling) {
  for (const auto& [given, expected] : std::vector<std::pair<std::string, std::string>>{
           {"b2-as12", "B2-a/S12"},
           {"B2cekin_S", "B2-a/S"},
           {"B4-qjrtwz", "B4aceikny/S"},
           {"B3/S2aceikn3", "B3/S23"},
           {"B2ka2c/S5-y", "B2ack/S5-y"},
           {"34/2h", "B2/S34H"},
           {"b13s012v", "B13/S012V"},
           {"B2/S/3H", "/2/3H"},
           {"g4b2s345", "345/2/4"},
           {"B2-a/S12/G3", "12/2-a/3"},
           {"w22", "W22"},
           {"B/SV", "B/S"},
           {"b2os2m34h", "B2o/S2m34H"},
           {"b3s23history", "LifeHistory"},
           {"HighLifeSuper", "B36/S23Super"},
           {"2,6,7,5,9", "R2,C0,M1,S5..9,B6..7,NM"},
           {"g4r2b6t7s5t9", "R2,C4,M1,S5..9,B6..7,NM"},
           {"r2,c0,s8,4-7,b7,6,nm", "R2,C2,S4-8,B6-7"},
           {"jvn-32", "Nobili32"},
           {"wireworld", "WireWorld"},
           {"Life|HighLife", "B3/S23|B36/S23"},
           {"MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15",
            "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"}}) {
    EXPECT_EQ(canonical(given), expected);
  }
}

TEST(RuleFamilies, MistakesAreNamed) {
  const auto refusal = [](std::string_view text) { return error_of([&] { canonical(text); }); };
  EXPECT_THAT(refusal("B1a/S"), HasSubstr("only the letters ce can follow a 1"));
  EXPECT_THAT(refusal("B2a/S3V"), HasSubstr("no letters can follow"));
  EXPECT_THAT(refusal("R501,C2,S1,B1"), HasSubstr("a range from 1 to 500"));
  EXPECT_THAT(refusal("R2,C2,S1,B25"), HasSubstr("at most 24"));
  EXPECT_THAT(refusal("R2,C2,S5-4,B2"), HasSubstr("backwards"));
  EXPECT_THAT(refusal("R2,C2,S1,B2,N@FF"), HasSubstr("6 hexadecimal digits"));
  EXPECT_THAT(refusal("M0,1,2"), HasSubstr("16 numbers"));
  EXPECT_THAT(refusal("B3/S23|B03/S23"), HasSubstr("B0"));
  EXPECT_THAT(refusal("/2/3History"), HasSubstr("two states"));
  EXPECT_THAT(refusal("B5/SV"), HasSubstr("only 4 neighbours"));
  EXPECT_THAT(refusal("B3/S23-"), HasSubstr("letters after the '-'"));
  EXPECT_THAT(refusal("W256"), HasSubstr("even"));
  EXPECT_THAT(refusal("MAPAAA"), HasSubstr("86, 22 or 6 digits"));
}

TEST(RuleFamilies, TheNamesOfTablesAreKept) {
  for (const std::string_view name :
       {"Banks-I", "Sand-Margolus-emulated", "B3S23-marked", "WWEJ3", "Maple"})
    EXPECT_EQ(canonical(name), name);
}

TEST(RuleFamilies, OneRuleInManyNotationsIsEqual) {
  EXPECT_EQ(parse_rule("R2,C0,M1,S5..9,B6..7,NM").rule, parse_rule("R2,C2,S4-8,B6-7").rule);
  for (const char* life : {"R1,C2,S2-3,B3,N@FF", "r1b04s06", "R1,C0,M1,S3..4,B3..3,NM"})
    EXPECT_EQ(parse_rule(life).rule, Rule()) << life;
}

}  // namespace
}  // namespace life
