#include "config.h"

#include "command.h"

static void
test_version (void)
{
  assert_prints ("--version", NULL, "chequer-cli " PACKAGE_VERSION "\n");
  assert_prints ("solve --version", NULL, "chequer-cli " PACKAGE_VERSION "\n");
}

static void
test_help (void)
{
  g_auto (Outcome) overview = command_run ("--help", NULL);
  g_auto (Outcome) solve = command_run ("solve --help", NULL);
  g_auto (Outcome) generate = command_run ("generate -h", NULL);

  g_assert_cmpint (overview.status | solve.status | generate.status, ==, 0);
  assert_contains (overview.out, "export");
  assert_contains (solve.out, "--explain");
  assert_contains (solve.out, "houndstooth");
  g_assert_null (strstr (solve.out, "--seed"));
  assert_contains (generate.out, "--seed");
  g_assert_null (strstr (generate.out, "--explain"));
}

static void
assert_documents_options (const char *command, const char *manual, const char *reference)
{
  g_autofree char *arguments = g_strconcat (command, " --help", NULL);
  g_auto (Outcome) help = command_run (arguments, NULL);
  g_autoptr (GRegex) regex = g_regex_new ("--[a-z-]+", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (regex, help.out, 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *option = g_match_info_fetch (match, 0);
      g_autoptr (GString) escaped = g_string_new (option);

      g_string_replace (escaped, "-", "\\-", 0);
      assert_contains (manual, escaped->str);
      assert_contains (reference, option);
    }
}

/* Completes the last of @words in Bash, and compares the choices. */
static void
assert_completes (const char *words, const char *expected)
{
  g_autofree char *script = g_strdup_printf (
      "source \"$0\"; COMP_WORDS=(\"$1\" %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
      "_chequer_cli; echo \"${COMPREPLY[*]}\"",
      words);
  const char *file = SOURCE_DIR "/data/chequer-cli.bash";
  const char *argv[] = { "bash", "-c", script, file, CLI_PATH, NULL };
  g_autofree char *out = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out,
                               NULL, NULL, NULL));
  g_assert_cmpstr (g_strchomp (out), ==, expected);
}

static void
test_completion (void)
{
  assert_completes ("ex", "export");
  assert_completes ("solve --ca", "--case-sensitive");
  assert_completes ("solve --pattern hou", "houndstooth");
  assert_completes ("export --paper =", "a4 letter");
  assert_completes ("judge --format t", "txt topcoder");
  assert_completes ("generate --moves ''", "repaint swap");
  assert_completes ("generate --cost ''", "");
}

static void
test_documented (void)
{
  g_autofree char *manual = read_file (MANUAL_PATH);
  g_autofree char *reference = read_file (SOURCE_DIR "/docs/command.md");

  assert_documents_options ("solve", manual, reference);
  assert_documents_options ("export", manual, reference);
  assert_documents_options ("generate", manual, reference);
  assert_documents_options ("judge", manual, reference);
}

typedef struct
{
  const char *arguments;
  const char *cause;
} Refusal;

static void
assert_refuses (const Refusal *refusals, gsize n_refusals)
{
  write_file ("board.txt", "ABA\nBCB\nABA\n");
  write_file ("holed.csv", "A,B,A\nB,,B\nA,B,A\n");
  for (gsize i = 0; i < n_refusals; i++)
    assert_fails (refusals[i].arguments, NULL, 2, refusals[i].cause);
}

static void
test_bad_words (void)
{
  static const Refusal refusals[] = {
    { "", "solve, export, generate or judge" },
    { "board.txt", "“board.txt” is not a command" },
    { "solve --nonsense", "--nonsense" },
    { "solve --moves", "--moves" },
    { "solve --moves jump", "repaint, swap, both" },
    { "solve --pattern custom", "gingham, houndstooth" },
    { "solve --tile AB/A", "--tile" },
    { "solve --lock 0,1", "counted from 1" },
    { "solve --lock 1,2,3", "such as 2,5" },
    { "solve --window 3", "such as 8x10" },
    { "solve --moves both --swap-cost -1", "whole number" },
    { "solve --moves both --swap-cost 1.5", "whole number" },
    { "solve --time-limit nan", "seconds" },
    { "solve --time-limit -1", "seconds" },
    { "solve --time-limit 5s", "seconds" },
    { "solve --header maybe", "yes, no" },
    { "solve --cell-size 0", "from 1" },
    { "solve --colors A,,B", "--colors" },
    { "solve --colors '\"A,B'", "quotes" },
    { "solve --spare navy", "“navy” is not a color and a count" },
    { "solve --spare navy=-1", "“navy=-1”" },
    { "solve --spare navy=99999999999", "“navy=99999999999”" },
    { "solve --spare =3", "“=3”" },
    { "solve --area 1,1", "two corners" },
    { "solve --corners 1,2,3", "four corners" },
    { "solve --board 0", "from 1" },
    { "export board.txt -o - --board all", "whole number" },
    { "generate --size 4x4 --cost 5-2", "rising range" },
    { "solve - -", "only once" },
    { "export board.txt", "-o" },
    { "export -o out.txt", "one file" },
    { "export board.txt holed.csv -o out.txt", "one file" },
    { "export board.txt -o out.doc", "--format" },
    { "export board.txt -o ''", "empty" },
    { "generate --size 4x4", "--cost" },
    { "generate --size 9000x9000 --cost 1", "--size" },
    { "generate --size 8000x8000 --cost 1 --count 2", "limit" },
  };

  assert_refuses (refusals, G_N_ELEMENTS (refusals));
}

static void
test_nothing_ignored (void)
{
  static const Refusal refusals[] = {
    { "solve board.txt --moves swap --moves both", "more than once" },
    { "solve board.txt --case-sensitive=no", "takes no value" },
    { "solve board.txt --json --explain", "together" },
    { "solve board.txt --pattern rows --tile AB", "together" },
    { "solve board.txt --swap-cost 2", "--moves both" },
    { "solve board.txt --moves swap --swap-cost 2", "--moves both" },
    { "solve board.txt -o out.txt", "not an option of solve" },
    { "solve board.txt --cell-size 4", "pictures" },
    { "solve board.txt --size 3x3", "pictures" },
    { "solve board.txt --color-count 2", "pictures" },
    { "solve holed.csv --by fill", "workbooks" },
    { "solve board.txt --lock 4,1", "outside" },
    { "solve holed.csv --lock 2,2", "hole" },
    { "solve holed.csv --moves swap", "holes" },
    { "solve board.txt --moves both --lock 1,1", "locked" },
    { "solve board.txt --moves swap --colors A,B", "chequer-cli" },
    { "solve board.txt --moves swap --pattern rows", "chessboard" },
    { "solve board.txt --window 4x4", "larger" },
    { "solve board.txt --colors A,a", "2 colors" },
    { "export board.txt -o - --json", "not an option of export" },
    { "export board.txt -o - --pattern rows", "--pattern would have no effect" },
    { "export board.txt -o - --lock 1,1", "--lock would have no effect" },
    { "export board.txt -o - --show overlay", "PNG, SVG and PDF" },
    { "export board.txt -o - --show target --time-limit 1", "takes no search" },
    { "export board.txt -o out.chequer --window 4x4", "larger" },
    { "export board.txt -o out.pdf --cell-size 9", "pictures" },
    { "export board.txt -o out.png --paper a4", "PDF" },
    { "generate --size 4x4 --cost 1 board.txt", "no file" },
    { "generate --size 4x4 --cost 1 --moves both", "repaint, swap" },
    { "generate --size 4x4 --cost 1 --pattern rows", "not an option of generate" },
    { "generate --size 4x4 --cost 1 --cell-size 9", "PNG and SVG" },
    { "generate --size 4x4 --cost 1 --count 2 -o out.png", "one board" },
  };

  assert_refuses (refusals, G_N_ELEMENTS (refusals));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  command_add_test ("/usage/version", test_version);
  command_add_test ("/usage/help", test_help);
  command_add_test ("/usage/completion", test_completion);
  command_add_test ("/usage/documented", test_documented);
  command_add_test ("/usage/bad-words", test_bad_words);
  command_add_test ("/usage/nothing-ignored", test_nothing_ignored);
  return g_test_run ();
}
