/* Recognizing and judging code as students keep it. */

#include "config.h"

#include "core/chequer-error.h"
#include "judge/chequer-judge.h"
#include "solutions.h"

static ChequerSolution *
recognize (const char *code, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (code, strlen (code));

  return chequer_solution_new (bytes, name, error);
}

static ChequerVerdict *
judge (const char *code, const ChequerProblem *problem, GError **error)
{
  g_autoptr (ChequerSolution) source = recognize (code, NULL, error);

  g_assert_nonnull (source);
  return chequer_judge (&(ChequerJudgeOrder){ problem != NULL ? problem : source->problem, source,
                                              .seed = 1, .time_limit = 60 },
                        NULL, error);
}

static gboolean
has_compiler (const char *name)
{
  g_autofree char *path = g_find_program_in_path (name);

  if (path == NULL)
    g_test_skip_printf ("%s is not installed", name);
  return path != NULL;
}

static void
test_recognize (void)
{
  static const struct
  {
    const char *code, *language, *function, *class_name, *problem_class;
    gboolean is_program;
  } cases[] = {
    { "\uFEFFdef solve(b):\r\n\u00A0return help(b)\r\ndef help(b): pass", "Python", "solve" },
    { "# don't use input()\ndef f(b):\n  '''stdin'''", "Python", "f" },
    { "n, m = input().split()\nprint(0)", "Python", .is_program = TRUE },
    { "class Solution:\n def movesToChessboard(self, b): pass\nif __name__ == '__main__': input()",
      "Python", "movesToChessboard", NULL, "Solution" },
    { "def minimumFixes(b): pass\nprint(minimumFixes(sys.stdin))", "Python", "minimumFixes", NULL,
      "MulticolorChessboard", TRUE },
    { "struct P { int x; };\nint minimumFixes (vector<string> b) { return 0; }", "C++",
      "minimumFixes", NULL, "MulticolorChessboard" },
    { "class BrokenChessboard { public: int minimumFixes (vector<string>); };", "C++",
      "minimumFixes", "BrokenChessboard", "BrokenChessboard" },
    { "int f (char **b, int n) {} /* int main () { scanf (); } */", "C", "f" },
    { "int f (char **b, int n) {} int main () { f (0, 0); }", "C", "f" },
    { "int main () { scanf (\"%d\"); }", "C", "main", .is_program = TRUE },
    { "class A { } class B { public static void main (String[] a) { System.in.read (); } }", "Java",
      "main", "B", NULL, TRUE },
    { "var movesToChessboard = function (b) { if (b) { } };", "JavaScript", "movesToChessboard",
      NULL, "Solution" },
    { "const s = require ('fs').readFileSync ('/dev/stdin');", "JavaScript", .is_program = TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (ChequerSolution) source = recognize (cases[i].code, NULL, &error);

      g_test_message ("%s", cases[i].code);
      g_assert_no_error (error);
      g_assert_cmpstr (source->language->title, ==, cases[i].language);
      g_assert_cmpstr (source->function, ==, cases[i].function);
      g_assert_cmpstr (source->class_name, ==, cases[i].class_name);
      g_assert_cmpstr (source->problem != NULL ? source->problem->class_name : NULL, ==,
                       cases[i].problem_class);
      g_assert_cmpint (source->is_program, ==, cases[i].is_program);
    }
}

static void
test_unrecognized (void)
{
  static const char *const texts[] = { "", "AB\nBA\n", "\xff\xfe", "def a(b): 0\ndef c(b): 0" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (recognize (texts[i], NULL, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID);
    }
}

static void
test_solution (gconstpointer data)
{
  const Solution *solution = data;
  g_autofree char *spoiled = solution_spoil (solution);
  g_autofree char *broken = g_strconcat (solution->code, "\n) stray_word\n", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerVerdict) right = NULL;
  g_autoptr (ChequerVerdict) wrong = NULL;

  if (!has_compiler (solution->compiler))
    return;

  right = judge (solution->code, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (right->run != NULL ? right->run->err : NULL, ==, NULL);
  g_assert_cmpint (right->n_tried, ==, g_str_equal (solution->problem, "minimumFixes") ? 300 : 828);

  wrong = judge (spoiled, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (wrong->answer);
  g_assert_cmpint (g_ascii_strtoll (wrong->answer, NULL, 10), !=, wrong->plan->cost);
  g_assert_cmpint (wrong->board->rows * wrong->board->columns, <=, 16);

  g_assert_null (judge (broken, NULL, &error));
  g_assert_nonnull (strstr (error->message, "stray_word"));
}

/* It is wrong on one board alone, which random boards would seldom hit. */
static void
test_every_small_board (void)
{
  g_autoptr (GString) code = g_string_new (solutions[0].code);
  g_autoptr (ChequerVerdict) verdict = NULL;
  g_autofree char *board = NULL;

  if (!has_compiler ("python3"))
    return;
  g_string_replace (code, "costs = ", "assert board != [[1,1,1], [1,0,1], [0,1,1]]; costs = ", 1);
  verdict = judge (code->str, NULL, NULL);
  board = chequer_spell_board (verdict->board, CHEQUER_SPELLING_TXT, FALSE);
  g_assert_cmpstr (board, ==, "3 3\n111\n101\n011\n");
  g_assert_cmpstr (verdict->run->out, ==, "size 3");
  g_assert_nonnull (strstr (verdict->run->err, "line 4"));
}

static void
test_printing_is_no_answer (void)
{
  g_autoptr (ChequerVerdict) verdict = NULL;
  g_autofree char *fault = NULL;

  if (!has_compiler ("python3"))
    return;
  verdict = judge ("def f(board):\n  print(0)", &chequer_problems[0], NULL);
  fault = chequer_verdict_describe_fault (verdict);
  g_assert_cmpstr (fault, ==, "The function returned “None”");
}

/* Baekjoon takes whole programs. The wrong one never looks at the last column. */
static void
test_best_part (void)
{
  static const Solution program = {
    .code = "#include <stdio.h>\n"
            "int main () {\n"
            "  char b[50][51]; int n, m, best = 64;\n"
            "  scanf (\"%d %d\", &n, &m);\n"
            "  for (int i = 0; i < n; i++) scanf (\"%s\", b[i]);\n"
            "  for (int i = 0; i + 8 <= n; i++)\n"
            "    for (int j = 0; j + 8 <= m; j++) {\n"
            "      int off = 0;\n"
            "      for (int k = 0; k < 64; k++)\n"
            "        off += b[i + k / 8][j + k % 8] != \"BW\"[(k / 8 + k) % 2];\n"
            "      if (off > 32) off = 64 - off;\n"
            "      if (off < best) best = off;\n"
            "    }\n"
            "  printf (\"%d\", best);\n"
            "}\n",
    .right = "j + 8 <= m",
    .wrong = "j == 0 || j + 8 < m",
  };
  g_autofree char *spoiled = solution_spoil (&program);
  g_autoptr (ChequerVerdict) right = NULL;
  g_autoptr (ChequerVerdict) wrong = NULL;

  if (!has_compiler ("gcc"))
    return;
  right = judge (program.code, &chequer_problems[3], NULL);
  wrong = judge (spoiled, &chequer_problems[3], NULL);
  g_assert_null (right->board);
  g_assert_cmpint (wrong->board->rows, ==, 8);
  g_assert_cmpint (wrong->board->columns, ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/source/recognize", test_recognize);
  g_test_add_func ("/source/unrecognized", test_unrecognized);
  for (const Solution *solution = solutions; solution->name != NULL; solution++)
    {
      g_autofree char *path = g_strconcat ("/source/", solution->name, NULL);

      g_test_add_data_func (path, solution, test_solution);
    }
  g_test_add_func ("/source/every-small-board", test_every_small_board);
  g_test_add_func ("/source/printing-is-no-answer", test_printing_is_no_answer);
  g_test_add_func ("/source/best-part", test_best_part);
  return g_test_run ();
}
