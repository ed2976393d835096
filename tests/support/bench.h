#pragma once

#include <glib.h>

typedef void (*BenchFunc) (gpointer data);

/* The shortest of @n_runs calls, in seconds. */
double bench_measure (BenchFunc func, gpointer data, int n_runs);

/* How many times as long @func takes as @baseline. They take turns, so that a busy spell slows both
 * alike, and the result is the median of @n_turns, which is odd. */
double bench_measure_ratio (
    BenchFunc func, gpointer data, BenchFunc baseline, gpointer baseline_data, int n_turns);

/* The peak memory of @program, run anew with a file of @bytes as its argument. Its main() passes
 * that to bench_run_on_file(), which calls @func with the bytes. */
double bench_measure_mebibytes (char *program, GBytes *bytes);
int bench_run_on_file (BenchFunc func, const char *path);

/* Sorts @values, of which there is an odd number. */
double bench_median (double *values, int n_values);

/* For a figure that is of interest, but that no user would notice. */
#define BENCH_NO_GOAL G_MAXDOUBLE

/* Prints a figure beside the most that it should be, and marks it when it falls short. */
void bench_report (const char *what, double value, double goal);

/* For main() to return: a failure if any figure has fallen short. */
int bench_get_status (void);
