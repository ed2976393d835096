#pragma once

#include "core/chequer-board.h"
#include "core/chequer-numbering.h"

#define CHEQUER_NO_BREAK_SPACE "\u00a0"

/* A board's rows in words, for whoever makes it. Rows are made from the corner that the numbering
 * starts in, and an index counts them in that order, from 0. With the board's
 * making.back_and_forth, every second row runs the other way. */
typedef struct
{
  const ChequerBoard *board;
  ChequerNumbering numbering;
  const char *space; /* after a count: a plain one, which text that wraps should replace */
  const char *titles[CHEQUER_MAX_COLORS]; /* looked up once, for all the rows */
} ChequerRows;

/* Borrows @board. */
void chequer_rows_init (ChequerRows *rows, const ChequerBoard *board, ChequerNumbering numbering);

/* Where a row lies on the board. */
ChequerRect chequer_rows_locate (const ChequerBoard *board, ChequerNumbering numbering, int index);

/* Translated, such as "Row 1: 3 Cream, 1 Navy". An arrow after the number shows which way the row
 * runs, unless they all run from left to right. The caller frees the result. */
char *chequer_rows_describe (const ChequerRows *rows, int index);

/* The same for a number of cells of one color: "3 Cream". */
void chequer_rows_append_run (const ChequerRows *rows, GString *text, guint32 length, guint8 color);
