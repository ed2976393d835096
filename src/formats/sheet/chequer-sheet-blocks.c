/* Finds the blocks of a sheet that could be a board. It is looked at in several layers, such as its
 * fills and its texts. Each layer is cut into parts at its empty lines. A part loses its margins,
 * and parts that are no board by themselves are joined with their neighbors. What comes of that is
 * ranked, and where a block could be delimited in another way too, both ways are offered. */

#include "config.h"

#include "formats/sheet/chequer-sheet-blocks.h"

#include "formats/sheet/chequer-cut.h"
#include "formats/sheet/chequer-survey.h"

/* A title may join several blocks, which have margins of their own. */
#define MAX_NESTING 4

/* The most empty lines that lie within one drawing. */
#define MAX_GAP 2

/* A piece of a block is offered only if it has at least this many cells a side. */
#define SMALL_SIDE 3

/* Two parts with at least this many cells a side are two drawings, however close. */
#define LARGE_SIDE 6

/* Cells with more different texts than this are data. */
#define MAX_SYMBOLS 32

/* A smaller patch of color at A1 is the background of a sprite, and no ground of the sheet. */
#define SMALLEST_GROUND 300

/* A larger block is taken as it is, since every layer costs a pass. */
#define LARGEST_SEARCHED 16777216

/* A sheet is searched in one piece if it is small, or if it has at most so many cells for each that
 * is in use. A stray cell far away must not cost a pass over all that lies between. */
#define SMALL_SHEET 65536
#define MAX_SPARSENESS 16

/* A drawing in single characters may have one longer text among so many. */
#define SYMBOLS_TO_A_WORD 50

/* The state of a search. It is passed by value, so that a nested search can change its layer, rank
 * and depth. */
typedef struct
{
  const ChequerReadOptions *options;
  ChequerProgress *progress;
  GArray *candidates;
  const ChequerSheet *sheet;

  ChequerLayer layer;
  ChequerRank rank; /* the best that anything found can have */
  int depth;
} Search;

static void search_area (Search search, ChequerRect area);

static gint64
get_area (ChequerRect rect)
{
  return (gint64) rect.rows * rect.columns;
}

static gboolean
overlap (ChequerRect a, ChequerRect b)
{
  return !chequer_rect_is_empty (chequer_rect_intersect (a, b));
}

static int
get_short_side (ChequerRect rect)
{
  return MIN (rect.rows, rect.columns);
}

static gboolean
is_of_texts (Search search)
{
  return search.layer.kind == CHEQUER_LAYER_TEXTS || search.layer.kind == CHEQUER_LAYER_SYMBOLS;
}

static ChequerSurvey
survey_block (Search search, ChequerRect block)
{
  return chequer_survey (search.layer.view, block, search.layer.ground);
}

static void
add_candidate (Search search, ChequerRect rect, ChequerRank rank)
{
  ChequerSheetRange candidate = { search.sheet, rect, MAX (search.rank, rank),
                                  is_of_texts (search) };

  g_array_append_val (search.candidates, candidate);
}

static gboolean
is_varied (const ChequerSurvey *survey)
{
  return survey->fills_differ || survey->inks_differ || survey->n_distinct > 1 ||
         (survey->n_texts > 0 && survey->n_texts < survey->area);
}

/* Whether the texts are mostly long and mostly different, as in prose or a table of data. */
static gboolean
is_wordy (const ChequerSurvey *survey)
{
  return 2 * survey->n_long >= survey->n_texts && 2 * survey->n_distinct_long > survey->n_long;
}

static ChequerRank
rank_block (Search search, ChequerRect block, const ChequerSurvey *survey)
{
  ChequerSheetBy by = search.options->sheet.by;
  gboolean by_text =
      by == CHEQUER_SHEET_BY_GUESS ? survey->is_read_by_text : by == CHEQUER_SHEET_BY_TEXT;
  int side = get_short_side (block);

  if (is_wordy (survey) &&
      (by_text || (survey->n_texts >= survey->n_filled && survey->n_filled < survey->area)))
    return side > SMALL_SIDE ? CHEQUER_RANK_ALTERNATIVE : CHEQUER_RANK_CAPTION;
  if (side == 1)
    return CHEQUER_RANK_STRIP;

  /* A block of texts that holds a drawing in fills or borders is that drawing with its labels.
   * It is larger, but must not win. With few texts it is not even worth offering. */
  if (is_of_texts (search) && survey->n_texts > 0 &&
      (!by_text || 2 * survey->n_bordered > survey->area))
    return side >= SMALL_SIDE && 2 * survey->n_texts > survey->area ? CHEQUER_RANK_ALTERNATIVE
                                                                    : CHEQUER_RANK_CAPTION;
  if (!is_varied (survey) || (by_text && survey->n_distinct > MAX_SYMBOLS))
    return side >= SMALL_SIDE ? CHEQUER_RANK_ALTERNATIVE : CHEQUER_RANK_STRIP;
  return CHEQUER_RANK_BOARD;
}

static void
offer_surveyed (Search search, ChequerRect block, ChequerSurvey survey)
{
  gboolean has_fills = survey.n_filled > 0 && search.options->sheet.by != CHEQUER_SHEET_BY_TEXT;
  gboolean has_texts = survey.n_texts > 0 && search.options->sheet.by != CHEQUER_SHEET_BY_FILL;
  gboolean is_piece =
      search.rank > CHEQUER_RANK_BOARD || search.layer.kind == CHEQUER_LAYER_SYMBOLS;

  if ((!has_fills && !has_texts) || (is_piece && get_short_side (block) < SMALL_SIDE))
    return;
  /* Long texts inside show that the block is not drawn in single characters after all. */
  if (search.layer.kind == CHEQUER_LAYER_SYMBOLS &&
      SYMBOLS_TO_A_WORD * survey.n_long > survey.n_texts)
    return;
  add_candidate (search, block, rank_block (search, block, &survey));
}

static void
offer (Search search, ChequerRect block)
{
  offer_surveyed (search, block, survey_block (search, block));
}

static Search
as_alternative (Search search)
{
  search.rank = CHEQUER_RANK_ALTERNATIVE;
  return search;
}

static Search
in_layer (Search search, ChequerLayerKind kind)
{
  search.layer.kind = kind;
  return search;
}

/* The search within a block that was found, for which the fill @ground counts as none. */
static Search
go_deeper (Search search, guint32 ground)
{
  search.layer.ground = ground;
  search.depth++;
  return search;
}

/* Drawings that touch, such as the glyphs of a font, often have one label each along a side. If
 * @block has such labels before its rows, or else its columns, offers the equal slices. */
static void
offer_labeled_slices (Search search, ChequerRect block, gboolean by_rows)
{
  ChequerRect side = chequer_rect_get_lines (block, !by_rows, -1, 1);
  int length = side.rows * side.columns;
  const char *last = NULL;
  int n_labels = 0;

  if (!chequer_rect_contains (search.layer.view->rect, (ChequerCell){ side.row, side.column }))
    return;
  for (int i = 0; i < length; i++)
    {
      const char *text = chequer_sheet_view_get_nth (search.layer.view, side, i)->patch->text;

      n_labels += text != NULL;
      last = text != NULL ? text : last;
    }

  /* Labels such as 5, 10, 15 or 15, 10, 5 only number the lines. */
  if (n_labels < 2 || length % n_labels != 0 || length / n_labels < SMALL_SIDE ||
      g_ascii_strtoll (last, NULL, 10) == length ||
      g_ascii_strtoll (last, NULL, 10) == length / n_labels)
    return;
  for (int first = 0; first < length; first += length / n_labels)
    offer (as_alternative (search),
           chequer_rect_get_lines (block, by_rows, first, length / n_labels));
}

/* Looks for drawings that lie within the fill of the top left cell of @block. That fill may be a
 * ground that was painted from A1 on, well past the drawings. They then replace the block, and this
 * returns TRUE. Or it may be a frame, or the lines between the glyphs of a font, and what it
 * encloses is offered as an alternative. */
static gboolean
search_inside_fill (Search search, ChequerRect block)
{
  guint32 fill = chequer_sheet_view_get (search.layer.view, block.row, block.column)->fill;
  Search framed = as_alternative (in_layer (go_deeper (search, fill), CHEQUER_LAYER_FRAMED));
  g_autoptr (GArray) pieces = NULL;
  ChequerRect all = { 0 };

  if (fill == CHEQUER_NO_FILL || fill == search.layer.ground)
    return FALSE;

  pieces = chequer_layer_cut (&framed.layer, block);
  for (guint i = 0; i < pieces->len; i++)
    all = chequer_rect_union (all, g_array_index (pieces, ChequerRect, i));
  if (block.row + block.column == 0 && 2 * get_area (all) <= get_area (block) &&
      MIN (block.rows - all.row - all.rows, block.columns - all.column - all.columns) > MAX_GAP &&
      (fill == CHEQUER_WHITE_FILL || get_area (block) >= SMALLEST_GROUND))
    {
      search_area (go_deeper (search, fill), block);
      return TRUE;
    }

  for (guint i = 0; i < pieces->len && all.row > block.row && all.column > block.column; i++)
    {
      ChequerRect piece = g_array_index (pieces, ChequerRect, i);

      /* The walls around a maze run through it too, and are no frame. */
      if (survey_block (framed, piece).n_filled ==
          chequer_survey (search.layer.view, piece, CHEQUER_NO_FILL).n_filled)
        offer (framed, piece);
    }
  return FALSE;
}

/* Looks for drawings in single characters among the labels and sums of @block. Returns whether they
 * make up most of it. */
static gboolean
search_among_labels (Search search, ChequerRect block, const ChequerSurvey *survey)
{
  guint first = search.candidates->len;
  gint64 area = 0;

  if (survey->n_distinct_long > 1)
    search_area (in_layer (go_deeper (search, search.layer.ground), CHEQUER_LAYER_SYMBOLS), block);
  for (guint i = first; i < search.candidates->len; i++)
    area += get_area (g_array_index (search.candidates, ChequerSheetRange, i).rect);
  return 2 * area > survey->n_texts;
}

/* @block without its size row, titles and numbering. The notices on those are dropped, since the
 * user is told which range was taken. */
static ChequerRect
skip_margins (Search search, ChequerRect block)
{
  g_autoptr (ChequerTokens) tokens = chequer_sheet_view_tokenize (search.layer.view, block, NULL);
  ChequerReader reader = { *search.options };
  ChequerRect inner;

  if (tokens == NULL)
    return block;
  /* Above two columns, two numbers could as well be cells. */
  if (search.depth == 0 && reader.options.header != CHEQUER_HEADER_NO &&
      (block.columns > 2 || reader.options.header == CHEQUER_HEADER_YES) &&
      chequer_layer_starts_with_size (&search.layer, block))
    return (ChequerRect){ block.row + 1, block.column, block.rows - 1, block.columns };
  if (search.depth > 0 && reader.options.header == CHEQUER_HEADER_YES)
    reader.options.header = CHEQUER_HEADER_GUESS;

  inner = chequer_tokens_skip_margins (tokens, &reader, chequer_tokens_get_bounds (tokens));
  inner.row += block.row;
  inner.column += block.column;
  return inner;
}

/* Whether @part is a word, or a swatch beside one. */
static gboolean
is_caption (Search search, ChequerRect part, const ChequerSurvey *survey)
{
  const ChequerSheetView *view = search.layer.view;
  ChequerCell next = { part.row, part.column + part.columns };

  return get_short_side (part) < SMALL_SIDE &&
         (is_wordy (survey) ||
          (part.columns == 1 && chequer_rect_contains (view->rect, next) &&
           chequer_text_is_long (
               chequer_sheet_view_get (view, next.row, next.column)->patch->text)));
}

/* Whether @part is a board by itself: bordered, or nearly full and of several colors. A flat band
 * is not, since white rows may part the bands of one chart. */
static gboolean
is_complete (Search search, ChequerRect part, const ChequerSurvey *survey)
{
  gint64 n_used = is_of_texts (search) ? survey->n_texts : survey->n_filled;
  int side = get_short_side (part);

  if (side > 1 && search.layer.kind == CHEQUER_LAYER_DRAWN &&
      survey->n_bordered >= part.rows + part.columns)
    return TRUE;
  if (side == 1 || (side < LARGE_SIDE && part.columns >= 3 * part.rows) ||
      (!survey->colors_differ && survey->n_distinct < 2))
    return FALSE;
  return side < SMALL_SIDE ? n_used == survey->area : 4 * n_used >= 3 * survey->area;
}

/* Offers @part, or adds it to the @loose parts that are yet to be joined. */
static void
consider_part (Search search, ChequerRect part, GArray *loose)
{
  ChequerSurvey survey = survey_block (search, part);
  gboolean may_nest = search.depth < MAX_NESTING && get_short_side (part) > 1;
  ChequerRect inner = part;

  if (may_nest && survey.n_texts > 0)
    inner = skip_margins (search, part);
  /* Numbering along two sides marks the whole extent of the board, blank lines included, so the
   * inside is neither cut again nor joined to anything. */
  if (inner.columns < part.columns && inner.rows < part.rows)
    {
      search.depth++;
      survey = survey_block (search, part = inner);
      loose = NULL;
    }
  if (may_nest && search.layer.kind == CHEQUER_LAYER_DRAWN &&
      search.options->header != CHEQUER_HEADER_NO)
    inner = chequer_layer_trim_labels (&search.layer, inner);

  for (int by_rows = FALSE; by_rows <= TRUE && search.rank == CHEQUER_RANK_BOARD; by_rows++)
    offer_labeled_slices (search, inner, by_rows);

  if (get_area (inner) < get_area (part))
    search_area (go_deeper (search, search.layer.ground), inner);
  else if (may_nest &&
           ((search.layer.kind == CHEQUER_LAYER_DRAWN && search_inside_fill (search, part)) ||
            (search.layer.kind == CHEQUER_LAYER_TEXTS &&
             search_among_labels (search, part, &survey))))
    offer (as_alternative (search), part);
  else if (loose == NULL || is_caption (search, part, &survey) ||
           is_complete (search, part, &survey))
    offer_surveyed (search, part, survey);
  else
    g_array_append_val (loose, part);
}

/* The rectangles around those of @rects that lie at most MAX_GAP lines apart. */
static GArray *
join_close (const GArray *rects)
{
  g_autofree ChequerRect *grown = g_memdup2 (rects->data, rects->len * sizeof *grown);
  GArray *groups;

  for (guint i = 0; i < rects->len; i++)
    {
      grown[i].rows += MAX_GAP;
      grown[i].columns += MAX_GAP;
    }
  groups = chequer_find_blocks (grown, rects->len);
  for (guint i = 0; i < groups->len; i++)
    {
      g_array_index (groups, ChequerRect, i).rows -= MAX_GAP;
      g_array_index (groups, ChequerRect, i).columns -= MAX_GAP;
    }
  return groups;
}

/* Close parts are one drawing unless several of them are large. Both readings are offered, and so
 * are all the parts as one, for a drawing with wide gaps. */
static void
join_parts (Search search, const GArray *loose)
{
  g_autoptr (GArray) groups = join_close (loose);
  g_autoptr (GArray) large = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
  ChequerRect all = { 0 };

  for (guint i = 0; i < loose->len; i++)
    {
      ChequerRect part = g_array_index (loose, ChequerRect, i);

      if (get_short_side (part) >= LARGE_SIDE)
        g_array_append_val (large, part);
      if (loose->len > 1)
        offer (as_alternative (search), part);
      all = chequer_rect_union (all, part);
    }

  for (guint i = 0; i < groups->len; i++)
    {
      ChequerRect group = g_array_index (groups, ChequerRect, i);
      int n_large = 0;

      for (guint k = 0; k < large->len && get_short_side (group) >= LARGE_SIDE; k++)
        n_large += overlap (group, g_array_index (large, ChequerRect, k));
      for (guint k = 0; k < large->len && n_large > 1; k++)
        if (overlap (group, g_array_index (large, ChequerRect, k)))
          offer (search, g_array_index (large, ChequerRect, k));
      offer (n_large > 1 ? as_alternative (search) : search, group);
    }
  if (groups->len > MAX (large->len, 1))
    offer (as_alternative (search), all);
}

static void
search_area (Search search, ChequerRect area)
{
  g_autoptr (GArray) parts = chequer_layer_cut (&search.layer, area);
  g_autoptr (GArray) loose = g_array_new (FALSE, FALSE, sizeof (ChequerRect));

  for (guint i = 0; i < parts->len && !chequer_progress_is_cancelled (search.progress); i++)
    consider_part (search, g_array_index (parts, ChequerRect, i), loose);
  join_parts (search, loose);
}

/* A board that Chequer wrote is taken whole, with whatever fills have been added to it since. */
static void
add_export (Search search, ChequerRect region)
{
  g_autoptr (GArray) blocks = chequer_layer_cut (&search.layer, region);
  ChequerRect rect = search.sheet->exported;

  for (guint i = 0; i < blocks->len; i++)
    if (overlap (g_array_index (blocks, ChequerRect, i), search.sheet->exported))
      rect = chequer_rect_union (rect, g_array_index (blocks, ChequerRect, i));
  add_candidate (search, rect, CHEQUER_RANK_BOARD);
}

/* Searches each layer that @region has anything in. */
static void
search_layers (Search search, ChequerRect region)
{
  const ChequerSheetView *view = search.layer.view;
  ChequerSheetBy by = search.options->sheet.by;
  g_autoptr (GArray) boxes = chequer_layer_find_boxes (&search.layer, region);

  if (by != CHEQUER_SHEET_BY_TEXT || view->has_borders)
    search_area (search, region);
  if (by != CHEQUER_SHEET_BY_TEXT && (view->has_borders || view->has_white))
    search_area (as_alternative (in_layer (search, CHEQUER_LAYER_COLORED)), region);
  if (search.sheet->rules->len > 0)
    search_area (as_alternative (in_layer (search, CHEQUER_LAYER_RULED)), region);
  if (by != CHEQUER_SHEET_BY_FILL && view->has_texts)
    search_area (in_layer (search, CHEQUER_LAYER_TEXTS), region);

  /* Boxes may touch, as those around the glyphs of a font do. */
  for (guint i = 0; i < boxes->len; i++)
    offer (as_alternative (search), g_array_index (boxes, ChequerRect, i));
}

static void
search_region (Search search, ChequerRect region)
{
  g_autoptr (ChequerSheetView) view = get_area (region) <= LARGEST_SEARCHED
                                          ? chequer_sheet_view_new (search.sheet, region, NULL)
                                          : NULL;
  gboolean is_export = !chequer_rect_is_empty (search.sheet->exported);

  search.layer.view = view;
  if (view == NULL)
    add_candidate (search, is_export ? search.sheet->exported : region, CHEQUER_RANK_BOARD);
  else if (is_export)
    add_export (search, region);
  else
    search_layers (search, region);
}

/* The ChequerRects of the cells in use. */
static GArray *
list_used (const ChequerSheet *sheet)
{
  GArray *used = g_array_new (FALSE, FALSE, sizeof (ChequerRect));

  for (guint i = 0; i < sheet->patches->len; i++)
    {
      ChequerRect rect =
          chequer_sheet_get_used (sheet, &g_array_index (sheet->patches, ChequerPatch, i));

      if (!chequer_rect_is_empty (rect))
        g_array_append_val (used, rect);
    }
  return used;
}

void
chequer_sheet_find_candidates (const ChequerSheet *sheet,
                               const ChequerReadOptions *options,
                               ChequerProgress *progress,
                               GArray *candidates)
{
  Search search = {
    options, progress, candidates, sheet, { NULL, CHEQUER_LAYER_DRAWN, sheet->background.fill }
  };

  if (!chequer_rect_is_empty (sheet->exported))
    search_region (search, chequer_rect_union (sheet->bounds, sheet->exported));
  else if (sheet->is_hidden || chequer_rect_is_empty (sheet->bounds))
    return;
  else if (get_area (sheet->bounds) <= SMALL_SHEET + (gint64) sheet->patches->len * MAX_SPARSENESS)
    search_region (search, sheet->bounds);
  else
    {
      g_autoptr (GArray) used = list_used (sheet);
      g_autoptr (GArray) regions = join_close (used);

      for (guint i = 0; i < regions->len && !chequer_progress_is_cancelled (search.progress); i++)
        search_region (search, g_array_index (regions, ChequerRect, i));
    }
}
