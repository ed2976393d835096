/* Recognizes a solution's language, problem and function, and compiles it.
 *
 * A bare function gets a harness, from the folder of that name. The harness reads a board from each
 * line of its input, with spaces between the rows, calls the function, and prints the answer after
 * a marker. Harnesses and command lines have these placeholders:
 *
 *   @FUNCTION@, @CLASS@  the names that were recognized
 *   @OBJECT@             the language's way to make an object of that class, if there is one
 *   @BOARD@              the harness's variable that suits the problem: "rows" or "numbers"
 *   @MAIN@               the file to begin with: "harness", or "solution" for a whole program
 *   @MAIN_CLASS@         the same for Java */

#include "config.h"

#include "judge/chequer-solution.h"

#include "core/chequer-error.h"

#include "chequer-harness.h"

#include <glib/gi18n.h>

#define COMPILE_SECONDS 120

/* Strings and comments, in any of the languages. C's #define and #include stay. */
#define PROSE                                                                                      \
  "(?s)\"\"\".*?\"\"\"|'''.*?'''|/\\*.*?(?:\\*/|\\z)|(?-s)([\"'])(?:\\\\.|.)*?\\1|//.*|"           \
  "#(?!define|include).*"
#define READS_INPUT                                                                                \
  "\\b(input\\s*\\(|open\\(0|stdin|cin\\s*>>|scanf|getchar|getline|System\\.in|readFileSync)"
#define BALANCED_BRACES "\\{(?:[^{}]++|(?R))*+\\}"
#define TYPED_DEFINITION "\\b(?:int|long|ll|auto|Integer|size_t)\\s+(\\w+)\\s*\\("

/* How likely a function is the one to call. */
typedef enum
{
  RANK_NONE,
  RANK_CALLED, /* by other code, as a helper is */
  RANK_UNCALLED,
  RANK_NAMED, /* as a problem asks */
  RANK_MAIN,  /* of a whole program */
} Rank;

/* Pasted code is of the first language whose mark it has. */
/* clang-format off */
static const ChequerLanguage languages[] = {
  { "Python", { ".py" },
    .mark = "^\\h*(def|for|if|while)\\b[^;{\\n]*:\\h*\\r?$|^\\h*def\\s|\\binput\\(\\)\\.",
    .definition = "\\bdef\\s+([^\\W_]\\w*)",
    .main = "__name__", .is_script = TRUE,
    .compile = "python3 -m py_compile solution.py",
    .run = "python3 -u @MAIN@.py" },
  { "C++", { ".cpp", ".cc", ".cxx" },
    .mark = "\\bvector\\s*<|std::|\\busing namespace|\\bpublic\\s*:|<iostream|<cstdio",
    .definition = TYPED_DEFINITION,
    .main = "\\bmain\\s*\\(",
    .compile = "g++ -std=gnu++20 -O1 -w -fmax-errors=3 -o program @MAIN@.cpp",
    .run = "./program",
    .object = "std::make_unique<@CLASS@>()->" },
  { "Java", { ".java" },
    .mark = "\\b(String|int)\\s*\\[\\]|\\bimport\\s+java",
    .definition = "\\b(?:int|long|Integer|void(?=\\s+main\\b))\\s+(\\w+)\\s*\\(",
    .main = "\\bmain\\s*\\(",
    .compile = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Xmx512m "
               "-encoding UTF-8 -nowarn -Xmaxerrs 3 solution.java @MAIN@.java",
    .run = "java -XX:-UsePerfData -XX:+UseSerialGC -Xmx512m -cp . @MAIN_CLASS@",
    .object = "new @CLASS@().",
    .imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
               "import java.io.*; import java.math.*; ",
    .obstacles = "^\\h*package\\s.*;|\\bprivate\\b|\\bpublic(?=\\s+(final\\s+)?class)",
    .needs_class = TRUE },
  { "C", { ".c" },
    .mark = TYPED_DEFINITION "|#include",
    .definition = TYPED_DEFINITION,
    .main = "\\bmain\\s*\\(",
    .compile = "gcc -std=gnu17 -O1 -w -fmax-errors=3 -o program @MAIN@.c -lm",
    .run = "./program" },
  { "JavaScript", { ".js", ".mjs", ".cjs" },
    .mark = "\\b(function|var|let|const)\\s",
    .definition = "(?|\\bfunction\\s+(\\w+)|\\b(\\w+)\\s*=\\s*(?:function\\b|\\(?\\w*\\)?\\s*=>)|"
                  "^\\h*(?!(?:if|for|while|switch|catch|constructor)\\b)(\\w+)\\s*\\(\\w*\\)\\s*\\{)",
    .main = "\\brequire\\.main\\b", .is_script = TRUE,
    .compile = "node --check solution.js",
    .run = "node @MAIN@.js",
    .object = "new @CLASS@().",
    .obstacles = "^export\\s+(default\\b)?" },
};
/* clang-format on */

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_MULTILINE, 0);
}

static char *
replace (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

static const ChequerLanguage *
find_language (const char *code, const char *file_name)
{
  const char *extension = file_name != NULL ? strrchr (file_name, '.') : NULL;

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (languages); i++)
    if (g_strv_contains (languages[i].extensions, extension))
      return &languages[i];
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (matches (languages[i].mark, code))
      return &languages[i];
  return NULL;
}

static gboolean
has_class (const char *code, const char *name)
{
  g_autofree char *pattern = g_strdup_printf ("\\b(class|struct)\\s+%s\\b", name);

  return matches (pattern, code);
}

/* Two problems share a function's name, and then the class decides. */
static const ChequerProblem *
find_problem (const char *code, const char *function)
{
  const ChequerProblem *found = NULL;

  for (const ChequerProblem *problem = chequer_problems; problem->labels != NULL; problem++)
    if (g_strcmp0 (function, problem->function) == 0 &&
        (found == NULL || has_class (code, problem->class_name)))
      found = problem;
  return found;
}

/* The class whose brace is still open at the end of @code, or NULL. */
static char *
find_open_class (const char *code)
{
  g_autofree char *open = replace (BALANCED_BRACES, code, ";");
  g_autoptr (GRegex) regex = g_regex_new ("\\b(?:class|struct)\\s+(\\w+)[^;{(]*\\{", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, open, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static Rank
rank_function (const ChequerSolution *self, const char *code, const char *name)
{
  g_autofree char *twice = g_strdup_printf ("(?s)\\b%s\\b.*?\\b%s\\b", name, name);

  if (g_str_equal (name, "main"))
    return self->is_program ? RANK_MAIN : RANK_NONE;
  if (find_problem (code, name) != NULL)
    return RANK_NAMED;
  return matches (twice, code) ? RANK_CALLED : RANK_UNCALLED;
}

/* Takes the function of the highest rank, and its class. FALSE if there is none, or a tie. */
static gboolean
find_function (ChequerSolution *self, const char *code)
{
  g_autoptr (GRegex) regex = g_regex_new (self->language->definition, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *before = NULL;
  gboolean is_tied = FALSE;
  Rank best = RANK_NONE;
  int start = 0;

  for (g_regex_match (regex, code, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);
      Rank rank = rank_function (self, code, name);

      if (rank == RANK_NAMED)
        self->problem = find_problem (code, name);
      if (rank == best && g_strcmp0 (name, self->function) != 0)
        is_tied = TRUE;
      if (rank <= best)
        continue;
      best = rank;
      is_tied = FALSE;
      g_free (self->function);
      self->function = g_steal_pointer (&name);
      g_match_info_fetch_pos (match, 1, &start, NULL);
    }

  before = g_strndup (code, start);
  self->class_name = find_open_class (before);
  return best != RANK_NONE && !is_tied;
}

/* Code that reads its input is a whole program. The exception is a contest's class with a main of
 * the student's own, which serves only to try the class out. */
static gboolean
is_whole_program (const ChequerLanguage *language, const char *code)
{
  gboolean has_main = matches (language->main, code);

  for (const ChequerProblem *problem = chequer_problems; problem->function != NULL; problem++)
    if (has_main && has_class (code, problem->class_name) &&
        strstr (code, problem->function) != NULL)
      return FALSE;
  return (has_main || language->is_script) && matches (READS_INPUT, code);
}

ChequerSolution *
chequer_solution_new (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (ChequerSolution) self = g_new0 (ChequerSolution, 1);
  gsize size = g_bytes_get_size (bytes);
  g_autofree char *valid =
      g_utf8_make_valid (size > 0 ? g_bytes_get_data (bytes, NULL) : "", (gssize) size);
  g_autofree char *code = NULL;

  if (size > CHEQUER_MAX_SOURCE_SIZE)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                           _ ("This is too long to be a solution"));
      return NULL;
    }

  /* Editors put a byte order mark first, and web pages indent with no-break spaces. */
  self->code = replace ("\\x{A0}", valid + (g_str_has_prefix (valid, "\uFEFF") ? 3 : 0), " ");
  code = replace (PROSE, self->code, " ");
  self->language = find_language (code, file_name);
  if (self->language == NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                           _ ("This does not look like Python, C, C++, Java or JavaScript"));
      return NULL;
    }

  self->is_program = is_whole_program (self->language, code);
  if (find_function (self, code) || self->is_program)
    return g_steal_pointer (&self);
  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                       _ ("It is not clear which function takes the board: call it minimumFixes "
                          "for repaints, or movesToChessboard for swaps"));
  return NULL;
}

void
chequer_solution_free (ChequerSolution *self)
{
  g_free (self->code);
  g_free (self->function);
  g_free (self->class_name);
  g_free (self);
}

static char *
fill_in (const char *template, const ChequerSolution *self, const ChequerProblem *problem)
{
  const ChequerLanguage *language = self->language;
  gboolean has_object =
      language->needs_class || (self->class_name != NULL && language->object != NULL);
  GString *text = g_string_new (template);

  g_string_replace (text, "@OBJECT@", has_object ? language->object : "", 0);
  g_string_replace (text, "@MAIN_CLASS@", self->is_program ? "@CLASS@" : "ChequerHarness", 0);
  g_string_replace (text, "@MAIN@", self->is_program ? "solution" : "harness", 0);
  g_string_replace (text, "@CLASS@", self->class_name != NULL ? self->class_name : "Solution", 0);
  g_string_replace (text, "@FUNCTION@", self->function != NULL ? self->function : "", 0);
  g_string_replace (text, "@BOARD@", g_ascii_isdigit (*problem->labels) ? "numbers" : "rows", 0);
  g_string_replace (text, "@MARKER@", CHEQUER_ANSWER_MARKER, 0);
  return g_string_free (text, FALSE);
}

/* What is added goes on the first line, so that the compiler's line numbers stay the student's. */
static char *
prepare_code (const ChequerSolution *self)
{
  const ChequerLanguage *language = self->language;
  gboolean wraps = language->needs_class && self->class_name == NULL;
  g_autofree char *code = language->obstacles != NULL
                              ? replace (language->obstacles, self->code, "")
                              : g_strdup (self->code);

  return g_strconcat (language->imports != NULL ? language->imports : "",
                      wraps ? "class Solution { " : "", code, wraps ? "\n}\n" : "\n", NULL);
}

static gboolean
write_files (const ChequerSolution *self,
             const ChequerProblem *problem,
             ChequerRunner *runner,
             GError **error)
{
  const char *extension = self->language->extensions[0];
  g_autofree char *path = g_strdup_printf ("/org/chequer/Chequer/harness/%s.in", extension + 1);
  g_autoptr (GBytes) template =
      g_resource_lookup_data (chequer_harness_get_resource (), path, 0, NULL);
  g_autofree char *harness = fill_in (g_bytes_get_data (template, NULL), self, problem);
  g_autofree char *harness_name = g_strconcat ("harness", extension, NULL);
  g_autofree char *code = prepare_code (self);
  g_autofree char *code_name = g_strconcat ("solution", extension, NULL);

  return chequer_runner_write (runner, harness_name, harness, error) &&
         chequer_runner_write (runner, code_name, code, error);
}

GStrv
chequer_solution_build (const ChequerSolution *self,
                        const ChequerProblem *problem,
                        ChequerRunner *runner,
                        ChequerProgress *progress,
                        GError **error)
{
  g_autofree char *compile_line = fill_in (self->language->compile, self, problem);
  g_autofree char *run_line = fill_in (self->language->run, self, problem);
  g_auto (GStrv) compile = g_strsplit (compile_line, " ", -1);
  g_autofree char *compiler = g_find_program_in_path (compile[0]);
  g_autoptr (ChequerRun) run = NULL;

  if (compiler == NULL)
    /* Translators: such as “Java needs javac, which is not installed”. */
    g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                 _ ("%s needs %s, which is not installed"), self->language->title, compile[0]);
  else if (write_files (self, problem, runner, error))
    run = chequer_runner_run (runner, CHEQUER_RUN_COMPILER, compile, "", COMPILE_SECONDS, progress,
                              error);
  if (run == NULL)
    return NULL;

  if (run->status == 0 && run->signal == 0)
    return g_strsplit (run_line, " ", -1);
  g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID, "%s\n%s",
               _ ("The code does not compile"), run->err);
  return NULL;
}
