#pragma once

#include "formats/chequer-reader.h"
#include "formats/list/chequer-list-finder.h"

typedef struct
{
  ChequerReader *reader;
  ChequerScanner scanner;
} ChequerListParser;

/* One pair of brackets, and how the items in it are separated. */
typedef struct
{
  ChequerToken opening;
  gboolean semicolon_ends_row;
  int n_items;
  gboolean has_commas;
  gboolean has_gaps; /* items with no comma between them */
} ChequerListLevel;

int chequer_list_find_line (const ChequerListParser *parser, const ChequerToken *token);

/* Says why @token, which was just scanned, cannot stand in @level. Returns FALSE. */
gboolean chequer_list_refuse_token (const ChequerListParser *parser,
                                    const ChequerListLevel *level,
                                    const ChequerToken *token,
                                    GError **error);

/* Passes the separator, and gives the next item, opening bracket, or what closes the level. */
gboolean chequer_list_next (ChequerListParser *parser,
                            ChequerListLevel *level,
                            ChequerToken *token,
                            GError **error);

/* Both leave the scanner after the list. The first is for items that are cells, the second for
 * items that are whole rows. */
ChequerBoard *
chequer_list_read_cells (ChequerListParser *parser, ChequerListShape shape, GError **error);
ChequerBoard *chequer_list_read_texts (ChequerListParser *parser, GError **error);
