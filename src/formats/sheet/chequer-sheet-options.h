#pragma once

/* What tells a sheet's cells apart. */
typedef enum
{
  CHEQUER_SHEET_BY_GUESS,
  CHEQUER_SHEET_BY_FILL,
  CHEQUER_SHEET_BY_TEXT,
} ChequerSheetBy;

/* What a cell without a fill is. */
typedef enum
{
  CHEQUER_SHEET_BLANK_GUESS,
  CHEQUER_SHEET_BLANK_HOLE,
  CHEQUER_SHEET_BLANK_WHITE,
} ChequerSheetBlank;

typedef struct
{
  const char *range; /* "B2:K20" or "Floor!B2:K20"; NULL to find the board */
  ChequerSheetBy by;
  ChequerSheetBlank blank;
} ChequerSheetOptions;
