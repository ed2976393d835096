#pragma once

#include "judge/chequer-runner.h"
#include "judge/chequer-trials.h"

/* In bytes. Longer code is no solution, and would be slow to recognize. */
#define CHEQUER_MAX_SOURCE_SIZE 131072

typedef struct
{
  const char *title;
  const char *extensions[4]; /* the first names the files that are compiled */
  const char *mark;          /* a regular expression that recognizes pasted code */
  const char *definition;    /* the same, whose first group is a function being defined */
  const char *main;          /* the same, for where a program begins */
  gboolean is_script;        /* it also runs the code that stands outside of any function */
  const char *compile;       /* command lines, with the placeholders of the harness */
  const char *run;
  const char *object;    /* what comes before a method's name to call it on a new object */
  const char *imports;   /* put before the code, where a harness cannot supply them */
  const char *obstacles; /* a regular expression for words to remove, such as "private" */
  gboolean needs_class;
} ChequerLanguage;

/* A solution as a student keeps it, and what was recognized in it. */
typedef struct
{
  char *code;
  const ChequerLanguage *language;
  const ChequerProblem *problem; /* NULL unless the names in the code tell it */
  gboolean is_program;           /* it reads a board by itself, and needs no harness */
  char *function;                /* the one to call */
  char *class_name;              /* the class around that function, or NULL */
} ChequerSolution;

/* Only reads @bytes, and runs nothing. @file_name may be NULL. Fails if the language or the
 * function to call cannot be told. */
ChequerSolution *chequer_solution_new (GBytes *bytes, const char *file_name, GError **error);
void chequer_solution_free (ChequerSolution *self);

/* Compiles the source in @runner's folder, and returns the command that runs it there. A failure's
 * message holds the compiler's. */
GStrv chequer_solution_build (const ChequerSolution *self,
                              const ChequerProblem *problem,
                              ChequerRunner *runner,
                              ChequerProgress *progress,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerSolution, chequer_solution_free)
