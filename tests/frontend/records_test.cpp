// Records, the JSON and CSV that are made from them, and the records of a sweep.
#include <limits>

#include "frontend/csv.h"
#include "frontend/json.h"
#include "frontend/reports.h"
#include "support/support.h"

namespace life {
namespace {

std::string json_of(const Record::Value& value) {
  std::string text;
  append_json(text, value);
  return text;
}

std::string csv_of(const Record::Value& value) {
  constexpr std::array<std::string_view, 1> columns{"a"};
  return csv_row(Record().add("a", value), columns);
}

TEST(Json, WritesEveryKindOfValueInOrder) {
  Record record;
  record.add("z", std::optional<int>()).add("yes", true).add("big", Count(-1) << 70);
  record.add("seed", std::numeric_limits<std::uint64_t>::max()).add("real", 0.1);
  record.add("time", Seconds(1.5)).add("text", "a").add("list", std::vector{1, 2});
  record.add("nested", Record().add("empty", Record()).add("none", std::vector<int>()));
  EXPECT_EQ(json_line(record),
            R"({"z":null,"yes":true,"big":-1180591620717411303424,"seed":18446744073709551615,)"
            R"("real":0.1,"time":1.500000000,"text":"a","list":[1,2],)"
            R"("nested":{"empty":{},"none":[]}})"
            "\n");
}

TEST(Json, WritesOnlyPrintableAscii) {
  EXPECT_EQ(json_of("\"\\/\b\f\n\r\t"), R"("\"\\/\b\f\n\r\t")");
  EXPECT_EQ(json_of(std::string("\0\x1b\x7f", 3)), R"("\u0000\u001b\u007f")");
  EXPECT_EQ(json_of("\xc3\xa9\xf0\x9f\x98\x80"), R"("\u00e9\ud83d\ude00")");
  EXPECT_EQ(json_line(Record().add("\n", 1)), "{\"\\n\":1}\n");
}

TEST(Json, ReplacesEachCutOffCharacterOnce) {
  EXPECT_EQ(json_of("\xf0\x9f\x98-\xe2\x82"), R"("\ufffd-\ufffd")");
  EXPECT_EQ(json_of("\xff\xed\xa0\x80"), R"("\ufffd\ufffd\ufffd\ufffd")");
}

TEST(Csv, TakesColumnsByNameEvenFromNestedRecords) {
  constexpr std::array<std::string_view, 5> columns{"x", "absent", "flag", "null", "list"};
  Record record;
  record.add("list", std::vector<std::string>{"a", "b"}).add("flag", false).add("null", nullptr);
  record.add("unused", 1).add("box", Record().add("x", -3));
  EXPECT_EQ(csv_header(columns), "x,absent,flag,null,list\n");
  EXPECT_EQ(csv_row(record, columns), "-3,,false,,a;b\n");
}

TEST(Csv, QuotesOnlyWhatItMust) {
  EXPECT_EQ(csv_of("B2-a/S12 x"), "B2-a/S12 x\n");
  EXPECT_EQ(csv_of("a,b"), "\"a,b\"\n");
  EXPECT_EQ(csv_of("a\"b"), "\"a\"\"b\"\n");
  EXPECT_EQ(csv_of("a\nb\x1b"), "\"a\nb\\x1b\"\n");
}

TEST(Csv, KeepsASpreadsheetFromRunningText) {
  for (const std::string text : {"=1", "+1", "-1", "@a"})
    EXPECT_EQ(csv_of(text), "'" + text + '\n');
  EXPECT_EQ(csv_of(std::vector<std::string>{"=a", "b,"}), "\"'=a;b,\"\n");
  EXPECT_EQ(csv_of(-1), "-1\n");
}

TEST(SweepRecords, ReadBackARowWhoseRuleHoldsCommas) {
  const Sweep sweep{.rules = {Rule::foreign("R2,C0,S3")},
                    .grids = {Grid({8, 6}, Edges::ring)},
                    .densities = {0.25},
                    .trials = 2};
  const SweepRecords records(sweep);
  Trial trial = sweep.trial(1);
  trial.period = 2;
  trial.generation = 7;
  trial.population = 3;
  const std::string start = "\"R2,C0,S3\",8,6,ring,0.25,1," + std::to_string(trial.seed);
  EXPECT_EQ(records.row(trial), start + ",7,2,7,3\n");
  EXPECT_EQ(records.parse_row(start + ",7,2,7,3", 1), trial);
  EXPECT_EQ(records.parse_row(start + ",7,2,7,3", 0), std::nullopt);
  for (const char* results : {"", ",6,2,7,3", ",7,0,7,3", ",7,2,7,-3", ",7,2,7,", ",7,,7,3"})
    EXPECT_EQ(records.parse_row(start + results, 1), std::nullopt) << results;

  trial.period.reset();
  EXPECT_EQ(records.parse_row(start + ",,,7,3", 1), trial);
}

}  // namespace
}  // namespace life
