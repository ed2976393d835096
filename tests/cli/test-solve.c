#include "config.h"

#include "command.h"

#define ONE_WRONG "ABA\nBCB\nABA\n"
#define SHUFFLED "0110\n0110\n1001\n1001\n"

static void
test_number_alone (void)
{
  g_auto (Outcome) outcome = command_run ("solve", ONE_WRONG);

  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_cmpstr (outcome.out, ==, "1\n");
  g_assert_cmpstr (outcome.err, ==, "");
  assert_prints ("solve - --time-limit 1", ONE_WRONG, "1\n");
}

static void
test_several_files (void)
{
  g_auto (Outcome) outcome = { 0 };
  g_auto (Outcome) json = { 0 };

  write_file ("one.txt", ONE_WRONG);
  write_file ("ragged.txt", "ABA\nBAB\nAB\n");
  outcome = command_run ("solve one.txt absent.txt ragged.txt -", "AAA\nAAA\nAAA\n");
  g_assert_cmpint (outcome.status, ==, 1);
  g_assert_cmpstr (outcome.out, ==, "one.txt: 1\n-: 4\n");
  assert_contains (outcome.err, "absent.txt: ");
  assert_contains (outcome.err, "ragged.txt: ");

  write_file ("-a\"\tb", "AB\n");
  json = command_run ("solve --json one.txt -- '-a\"\tb'", NULL);
  assert_contains (json.out, "{\"file\": \"one.txt\", \"rows\": 3,");
  assert_contains (json.out, "}\n{\"file\": \"-a\\\"\\u0009b\", \"rows\": 1,");
}

static void
test_json_repaints (void)
{
  assert_prints (
      "solve --json", ONE_WRONG,
      "{\"rows\": 3, \"columns\": 3, \"feasible\": true, \"cost\": 1, "
      "\"optimal\": true, \"lower_bound\": 1, \"tile\": [[\"A\", \"B\"], [\"B\", \"A\"]], "
      "\"repaints\": [{\"row\": 2, \"column\": 2, \"from\": \"C\", \"to\": \"A\"}], "
      "\"swaps\": []}\n");
}

static void
assert_json_holds (const char *options, const char *board, const char *part)
{
  g_autofree char *arguments = g_strconcat ("solve --json ", options, NULL);
  g_auto (Outcome) outcome = command_run (arguments, board);

  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.out, part);
}

static void
test_json_members (void)
{
  assert_json_holds ("--moves swap", "AABBA\n",
                     "\"swaps\": [{\"axis\": \"column\", \"a\": 2, \"b\": 3}]}");
  assert_json_holds ("--moves swap", "A\nA\nB\nB\nA\n", "{\"axis\": \"row\", \"a\": 2, \"b\": 3}");
  assert_json_holds ("--window 2x2", "AAAA\nAAAB\nAABA\n",
                     "\"window\": {\"row\": 2, \"column\": 3, \"rows\": 2, \"columns\": 2}");
  assert_json_holds ("--moves swap", "ABC\n", "\"feasible\": false, \"cost\": -1, \"reason\": \"");
  assert_json_holds ("--moves swap", "ABC\n", "\"witness\": [{\"row\": 1, \"column\": 1}, {");
  assert_json_holds ("", "[[\"a\\\"\", \"b\\\\\"]]", "\"tile\": [[\"a\\\"\", \"b\\\\\"],");
}

/* Far more than one buffer, with numbers of one to three digits. */
static void
test_json_long_plan (void)
{
  g_autofree char *board = make_noise (120, 120, 5);
  g_auto (Outcome) outcome = command_run ("solve --json --colors Y,Z", board);
  g_autoptr (GString) expected = g_string_new ("\"repaints\": [");

  for (int row = 0; row < 120; row++)
    for (int column = 0; column < 120; column++)
      g_string_append_printf (expected,
                              "%s{\"row\": %d, \"column\": %d, \"from\": \"%c\", \"to\": \"%c\"}",
                              row + column > 0 ? ", " : "", row + 1, column + 1,
                              board[row * 121 + column], "YZ"[(row + column) % 2]);
  g_string_append (expected, "], \"swaps\": []}\n");
  g_assert_true (g_str_has_suffix (outcome.out, expected->str));
}

static void
test_explain (void)
{
  g_autofree char *noise = make_noise (60, 3, 2);
  g_auto (Outcome) small =
      command_run ("solve --explain", "navy,red,navy\nred,,red\nnavy,red,red\n");
  g_auto (Outcome) large = command_run ("solve --explain", noise);
  g_auto (Outcome) impossible = command_run ("solve --explain --moves swap", ONE_WRONG);

  g_assert_true (g_str_has_prefix (small.out, "1\n\n"));
  assert_contains (small.out, "Target:\n  navy red  navy\n  red       red\n  navy red  navy\n");
  assert_contains (small.out, "Steps:\n  1. Row 3, column 3: red to navy\n");
  assert_contains (large.out, "Target, repeating from row 1, column 1:\n");
  g_assert_true (g_str_has_prefix (impossible.out, "-1\n\n"));
  g_assert_null (strstr (impossible.out, "Target"));
}

static void
test_impossible (void)
{
  g_auto (Outcome) outcome = command_run ("solve --moves swap", ONE_WRONG);

  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_cmpstr (outcome.out, ==, "-1\n");
  assert_contains (outcome.err, "color");
}

static void
test_goals (void)
{
  assert_prints ("solve", SHUFFLED, "8\n");
  assert_prints ("solve --moves swap", SHUFFLED, "2\n");
  assert_prints ("solve --moves both --swap-cost 3", SHUFFLED, "6\n");
  assert_prints ("solve --moves=both --swap-cost=100", SHUFFLED, "8\n");
  assert_prints ("solve --pattern blocks", SHUFFLED, "0\n");
  assert_prints ("solve --tile XYYX", SHUFFLED, "8\n");
  assert_prints ("solve --window 2×2", SHUFFLED, "0\n");
  assert_prints ("solve --lock 2,2", ONE_WRONG, "4\n");
  assert_prints ("solve --lock 2,2 --lock 1,1", ONE_WRONG, "-1\n");
}

static void
test_colors (void)
{
  assert_prints ("solve --colors b,c", ONE_WRONG, "4\n");
  assert_prints ("solve --colors b,c --case-sensitive", ONE_WRONG, "9\n");
  assert_prints ("solve --colors ' B , new '", ONE_WRONG, "5\n");
  assert_prints ("solve --colors '\"a,\"\"b\"\"\", é'", "[[\"a,\\\"b\\\"\", \"é\", \"x\"]]", "1\n");
}

static void
test_found_repeat (void)
{
  g_auto (Outcome) outcome = command_run (
      "solve --pattern auto", "AABAABAABAAB\nAABAABAABAAB\nAABAABBABAAB\nAABAABAABAAB\n");

  g_assert_cmpstr (outcome.out, ==, "1\n");
  assert_contains (outcome.err, "--tile AAB\n");
}

static void
test_stored_goal (void)
{
  assert_prints ("export - -o kept.chequer --moves both --swap-cost 3", SHUFFLED, "");
  assert_prints ("solve kept.chequer", NULL, "6\n");
  assert_prints ("solve kept.chequer --swap-cost 2", NULL, "4\n");
  assert_prints ("solve kept.chequer --moves repaint", NULL, "8\n");

  assert_prints ("export - -o stock.chequer --colors B,C --lock 1,2", ONE_WRONG, "");
  assert_prints ("solve stock.chequer", NULL, "4\n");
  assert_prints ("solve stock.chequer --colors A,B", NULL, "1\n");
  assert_prints ("solve stock.chequer --colors A,C", NULL, "-1\n");
  assert_fails ("solve stock.chequer --header yes", NULL, 2, "no header");
}

static void
test_reading_options (void)
{
  g_auto (Outcome) folded = command_run ("solve", "aAB\nAaB\n");

  g_assert_cmpstr (folded.out, ==, "3\n");
  assert_contains (folded.err, "standard input: ");
  assert_prints ("solve --case-sensitive", "aAB\nAaB\n", "2\n");
  assert_prints ("solve", "aA\nAa\n", "0\n");

  assert_fails ("solve", "2 2\n1 2\n2 1\n", 1, "--header yes");
  assert_fails ("solve", "AB\nBA\n\nAB\nBB\n", 1, "--board joined");
  assert_prints ("solve --board joined", "AB\nBA\n\nAB\nBB\n", "1\n");
  assert_fails ("solve", "ABAB\nBABA\n\n2024\n", 1, "--board joined");
  assert_prints ("solve", "ABAB\nBABA\n\nABAB\n", "0\n");
  assert_prints ("solve --board all", "AB\nBA\n\nAB\nBB\n", "0\n1\n");
  assert_prints ("solve", "x,,x\n,,\n,x,x\n", "3\n");
  assert_prints ("solve --blank hole", "x,,x\n", "0\n");
  assert_prints ("solve --header yes", "2 2\n1 2\n2 1\n", "0\n");
  assert_prints ("solve --header no", "2 2\n1 2\n2 1\n", "1\n");
}

static void
test_hurried_search (void)
{
  g_autofree char *board = make_noise (80, 80, 2);
  g_auto (Outcome) outcome = command_run ("solve --moves both --time-limit 0.01 --json", board);

  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.out, "\"optimal\": false");
  assert_contains (outcome.err, "not proved the cheapest");
}

/* The table in docs/command.md, each on input as its problem gives it. */
static void
test_contest_problems (void)
{
  assert_prints ("solve", "{\"AAA\", \"AAA\", \"AAA\"}", "4\n");
  assert_prints ("solve --colors B,W", "{\"BWB\", \"BBW\", \"BWW\"}", "2\n");
  assert_prints ("solve --colors B,W --window 2x2", "3 4 2\nBBBB\nBBWB\nBBBB\n", "1\n");
  assert_prints ("solve --moves swap", "Input: board = [[0,1],[0,1]]", "-1\n");
  assert_prints ("solve --colors 0,1", "Input: s = \"1111\"", "2\n");
  assert_prints ("solve", "Input: nums = [7,20,7,20,20,20]", "1\n");
  assert_prints ("solve", "4\n5 5 5 5\n", "2\n");
}

static void
test_spellings_in_options (void)
{
  assert_prints ("solve --tile aA/Aa --case-sensitive", "AB\nBA\n", "0\n");
  assert_prints ("solve --tile aA/Aa", "AB\nBA\n", "2\n");
  assert_prints ("solve --colors ⬛,⬜", "⬛\ufe0f⬜\ufe0f\n⬜\ufe0f⬛\ufe0f\n", "0\n");
  assert_prints ("solve --colors é,b --case-sensitive", "e\u0301b\nbe\u0301\n", "0\n");
}

static void
test_empty_file_name (void)
{
  assert_fails ("solve ''", NULL, 1, "chequer-cli: The file name is empty");
}

static void
test_pieces (void)
{
  assert_json_holds ("--moves rearrange --spare a=1 --spare A=2", "ABABABCACB\n",
                     "\"buy\": {\"B\": 1}, \"left_over\": {\"A\": 2, \"C\": 2}");
  assert_json_holds (
      "--moves rearrange --spare A=1", "ABABABCACB\n",
      "\"source\": \"spare\"}, {\"row\": 1, \"column\": 7, \"from\": \"C\", \"to\": \"A\", "
      "\"source\": {\"row\": 1, \"column\": 8}}, {\"row\": 1, \"column\": 8, "
      "\"from\": \"A\", \"to\": \"B\", \"source\": \"new\"}]");
  assert_json_holds ("--moves rearrange", "ABABBA\n",
                     "\"source\": {\"row\": 1, \"column\": 6}}, {\"row\": 1, \"column\": 6, "
                     "\"from\": \"A\", \"to\": \"B\", \"source\": {\"row\": 1, \"column\": 5}}]");
  assert_json_holds ("--moves rearrange --reuse no --buy no", "ABABBA\n",
                     "\"short\": {\"A\": 1, \"B\": 1}}");
  assert_fails ("solve --spare A=1", ONE_WRONG, 2, "--spare is only for --moves rearrange");
  assert_fails ("solve --moves swap --buy no", SHUFFLED, 2, "--buy is only for");
  assert_fails ("solve --moves rearrange --window 2x2", ONE_WRONG, 2, "best part");
}

static void
test_area_and_order (void)
{
  assert_json_holds ("--area 3,3:2,2", ONE_WRONG,
                     "\"area\": {\"row\": 2, \"column\": 2, \"rows\": 2, \"columns\": 2}");
  assert_prints ("solve --tile ABC --colors C,B,A --keep-order", "ABCABC\n", "4\n");
  assert_fails ("solve --area 1,1:4,3", ONE_WRONG, 2, "outside this board of 3 × 3");
  assert_fails ("solve --area 1,1:2,2 --moves swap", SHUFFLED, 2, "whole board");
  assert_fails ("solve --area 1,1:2,2 --window 2x2", SHUFFLED, 2, "whole board");
  assert_fails ("solve --keep-order", ONE_WRONG, 2, "--colors");
  assert_fails ("solve --keep-order --colors A,B,C", ONE_WRONG, 2, "2 colors in order");
  assert_fails ("solve --keep-order --colors A,a", ONE_WRONG, 2, "twice");
}

static void
test_no_two_alike (void)
{
  g_auto (Outcome) outcome = command_run ("solve --pattern scatter --explain", "AAB\nBCA\n");

  assert_contains (outcome.out, "There is 1 pair");
  assert_contains (outcome.out, "  1,1 and 1,2\n");
  assert_json_holds (
      "--pattern scatter", "AAB\nBCA\n",
      "\"lower_bound\": 1, \"pairs\": [[{\"row\": 1, \"column\": 1}, {\"row\": 1, \"column\": 2}]], \"repaints\"");
  assert_json_holds ("--pattern scatter --lock 1,1 --lock 1,2", "AAB\n", "neither may change");
}

static void
test_name_is_no_label (void)
{
  g_auto (Outcome) outcome =
      command_run ("solve --moves rearrange --spare black=1", "#000000,#ffffff\n#ffffff,#ffffff\n");

  assert_contains (outcome.err, "give its label, #000000");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  command_add_test ("/solve/number-alone", test_number_alone);
  command_add_test ("/solve/several-files", test_several_files);
  command_add_test ("/solve/json/repaints", test_json_repaints);
  command_add_test ("/solve/json/members", test_json_members);
  command_add_test ("/solve/json/long-plan", test_json_long_plan);
  command_add_test ("/solve/explain", test_explain);
  command_add_test ("/solve/impossible", test_impossible);
  command_add_test ("/solve/goals", test_goals);
  command_add_test ("/solve/colors", test_colors);
  command_add_test ("/solve/found-repeat", test_found_repeat);
  command_add_test ("/solve/stored-goal", test_stored_goal);
  command_add_test ("/solve/reading-options", test_reading_options);
  command_add_test ("/solve/hurried-search", test_hurried_search);
  command_add_test ("/solve/contest-problems", test_contest_problems);
  command_add_test ("/solve/spellings-in-options", test_spellings_in_options);
  command_add_test ("/solve/empty-file-name", test_empty_file_name);
  command_add_test ("/solve/pieces", test_pieces);
  command_add_test ("/solve/area-and-order", test_area_and_order);
  command_add_test ("/solve/no-two-alike", test_no_two_alike);
  command_add_test ("/solve/name-is-no-label", test_name_is_no_label);
  return g_test_run ();
}
