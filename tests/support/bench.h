#pragma once

#include <glib.h>

typedef void (*BenchFunc) (gpointer data);

/* The shortest of @n_runs calls, in seconds. */
double bench_measure (BenchFunc func, gpointer data, int n_runs);

/* The peak memory of @program, run anew with a file of @bytes as its argument. Its main() passes
 * that to bench_run_on_file(), which calls @func with the bytes. */
double bench_measure_mebibytes (char *program, GBytes *bytes);
int bench_run_on_file (BenchFunc func, const char *path);

/* Sorts @values, of which there is an odd number. */
double bench_median (double *values, int n_values);

/* Prints a figure beside the most that it should be, and marks it when it falls short. */
void bench_report (const char *what, double value, double goal);

/* For main() to return: a failure if any figure has fallen short. */
int bench_get_status (void);
