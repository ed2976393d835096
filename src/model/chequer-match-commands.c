#include "config.h"

#include "model/chequer-match-commands.h"

#include "core/solve/chequer-match.h"
#include "formats/picture/chequer-pattern-read.h"
#include "formats/picture/chequer-picture-photo.h"
#include "io/chequer-photo-file.h"

#include <glib/gi18n.h>
#include <string.h>

/* Gives the board the pattern and the goal of @edited, and leaves its cells alone. */
static void
apply_pattern (ChequerEditor *editor, const ChequerBoard *edited)
{
  chequer_editor_apply (editor, &(ChequerEdit){ .source = edited, .goal = &edited->goal });
  chequer_editor_reveal_marks (editor);
}

/* Reads the board's photo again, with the help of its pattern. A lossless picture whose grid starts
 * in its corner was read exactly the first time, so the job then ends without a reading. */
static gboolean
reread_run (ChequerJob *job, GError **error)
{
  const ChequerBoard *board = job->board;
  const ChequerPictureGrid grid = chequer_photo_get_grid (board->photo);
  g_autoptr (ChequerPicture) picture = chequer_photo_load (board->photo, &job->progress, error);
  g_autoptr (ChequerReading) reading = chequer_reading_new ();
  ChequerPictureOptions given = { .has_corners = TRUE };
  ChequerPhoto *photo;

  if (picture == NULL || (picture->is_lossless && grid.corners[0].x == 0 && grid.corners[0].y == 0))
    return picture != NULL;

  /* The grid that was found without the pattern may be too small or too large. */
  memcpy (given.corners, grid.corners, sizeof given.corners);
  if (!chequer_reading_match (reading, picture, board->pattern, &given, &job->progress, NULL) &&
      !chequer_reading_match (reading, picture, board->pattern, &(ChequerPictureOptions){ 0 },
                              &job->progress, error))
    return FALSE;

  photo = reading->board->photo;
  photo->name = g_steal_pointer (&board->photo->name);
  photo->folder = g_steal_pointer (&board->photo->folder);
  photo->bytes = g_steal_pointer (&board->photo->bytes);
  photo->n_bytes = board->photo->n_bytes;
  reading->board->goal.moves = board->goal.moves;
  job->reading = g_steal_pointer (&reading);
  return TRUE;
}

static void
reread_done (gpointer owner, ChequerJob *job)
{
  ChequerEditor *editor = owner;
  ChequerRevision now = chequer_document_get_revision (editor->document);

  if (!chequer_revision_equal (now, *(ChequerRevision *) job->data) ||
      chequer_error_is_cancellation (job->error))
    return;

  if (job->error != NULL)
    {
      chequer_editor_notice (editor, job->error->message);
      chequer_editor_notice (editor, _ ("The cells are compared as they were read before"));
    }
  else if (job->reading != NULL)
    {
      chequer_editor_apply (
          editor, &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = job->reading->board });
      chequer_editor_tell_notices (editor, job->reading);
    }
}

void
chequer_command_match (ChequerEditor *editor, const ChequerBoard *pattern)
{
  ChequerDocument *document = editor->document;
  g_autoptr (ChequerBoard) board = chequer_board_copy (editor->board);
  ChequerRevision revision;
  ChequerJob *job;

  chequer_board_set_pattern (board, pattern);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MATCH);
  if (!chequer_goal_is_match (&board->goal))
    board->goal.moves = CHEQUER_MOVES_REPAINT;
  if (!chequer_editor_permits (editor, &(ChequerEdit){ .goal = &board->goal }))
    return;

  apply_pattern (editor, board);
  if (board->photo == NULL)
    return;

  revision = chequer_document_get_revision (document);
  job = chequer_job_new (board, NULL);
  chequer_job_set_data (job, g_memdup2 (&revision, sizeof revision), g_free);
  chequer_document_add_job (
      document, chequer_job_start (job, _ ("Reading the photo…"), reread_run, reread_done, editor));
}

void
chequer_command_place_pattern (ChequerEditor *editor, ChequerPlacement placement)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (editor->board);

  board->pattern_placement = placement;
  apply_pattern (editor, board);
}

void
chequer_command_pair (ChequerEditor *editor, ChequerMatch match, int color, guint8 partner)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (editor->board);

  for (int other = 0; other < board->pattern->palette.n_colors; other++)
    if (other != color && partner != CHEQUER_HOLE && match.partners[other] == partner)
      match.partners[other] = match.partners[color];
  match.partners[color] = partner;
  chequer_board_pair_colors (board, match.partners);
  apply_pattern (editor, board);
}

void
chequer_command_edit_colors (ChequerEditor *editor, const ChequerPalette *palette)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (editor->board);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);

  board->palette = *palette;
  if (plan != NULL && chequer_goal_is_match (&plan->goal) && plan->match.is_by_label)
    chequer_board_pair_colors (board, plan->match.partners);
  chequer_editor_apply (editor, &(ChequerEdit){ .source = board, .palette = palette });
}

int
chequer_editor_find_doubted_color (ChequerEditor *editor, ChequerCell cell)
{
  const ChequerBoard *board = editor->board;
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  guint8 present, wanted;

  if (!chequer_photo_is_in_doubt (board->photo, cell) || plan == NULL ||
      !chequer_plan_is_feasible (plan) || plan->method->swaps_lines ||
      !chequer_rect_contains (plan->area, cell))
    return -1;

  present = chequer_board_get (board, cell.row, cell.column);
  wanted = chequer_plan_get_wanted (plan, cell.row, cell.column);
  return present != CHEQUER_HOLE && present != wanted ? wanted : -1;
}
