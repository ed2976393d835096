#include "config.h"

#include "core/chequer-photo.h"

ChequerPhoto *
chequer_photo_copy (const ChequerPhoto *photo)
{
  ChequerPhoto *copy;

  if (photo == NULL)
    return NULL;

  copy = g_memdup2 (photo, sizeof *photo);
  copy->name = g_strdup (photo->name);
  copy->folder = g_strdup (photo->folder);
  if (photo->bytes != NULL)
    copy->bytes = g_bytes_ref (photo->bytes);
  if (photo->doubts != NULL)
    copy->doubts = chequer_grid_copy (photo->doubts);
  return copy;
}

void
chequer_photo_free (ChequerPhoto *photo)
{
  if (photo == NULL)
    return;

  g_free (photo->name);
  g_free (photo->folder);
  g_clear_pointer (&photo->bytes, g_bytes_unref);
  chequer_grid_free (photo->doubts);
  g_free (photo);
}

char *
chequer_photo_get_path (const ChequerPhoto *photo)
{
  if (photo == NULL || photo->name == NULL || photo->folder == NULL)
    return NULL;
  return g_canonicalize_filename (photo->name, photo->folder);
}

void
chequer_photo_rebase (ChequerPhoto *photo, const char *folder)
{
  g_autofree char *path = chequer_photo_get_path (photo);
  g_autofree char *tidy = g_canonicalize_filename (folder, "/");
  g_autofree char *base = g_strconcat (tidy, g_str_has_suffix (tidy, "/") ? "" : "/", NULL);
  GString *name;
  gsize shared = 0;

  if (path == NULL)
    return;

  for (gsize i = 0; base[i] != '\0' && base[i] == path[i]; i++)
    shared = base[i] == '/' ? i + 1 : shared;
  name = g_string_new (path + shared);
  for (const char *rest = base + shared; *rest != '\0'; rest++)
    if (*rest == '/')
      g_string_prepend (name, "../");

  g_free (photo->name);
  g_free (photo->folder);
  photo->name = g_string_free (name, FALSE);
  photo->folder = g_steal_pointer (&tidy);
}

gboolean
chequer_photo_equal (const ChequerPhoto *a, const ChequerPhoto *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  for (int i = 0; i < 4; i++)
    if (a->corners[i][0] != b->corners[i][0] || a->corners[i][1] != b->corners[i][1])
      return FALSE;
  return a->n_bytes == b->n_bytes && chequer_placement_equal (a->placement, b->placement);
}

gboolean
chequer_photo_is_in_doubt (const ChequerPhoto *photo, ChequerCell cell)
{
  if (photo == NULL || photo->doubts == NULL ||
      !chequer_rect_contains (photo->placement.rect, cell))
    return FALSE;

  cell = chequer_placement_find (photo->placement, cell);
  return chequer_grid_row (photo->doubts, cell.row)[cell.column];
}

void
chequer_photo_set_in_doubt (ChequerPhoto *photo, ChequerCell cell)
{
  ChequerRect rect = photo->placement.rect;
  gboolean is_transposed = (photo->placement.turn & CHEQUER_TURN_TRANSPOSE) != 0;

  g_return_if_fail (chequer_rect_contains (rect, cell));

  if (photo->doubts == NULL)
    photo->doubts = chequer_grid_new (is_transposed ? rect.columns : rect.rows,
                                      is_transposed ? rect.rows : rect.columns);
  cell = chequer_placement_find (photo->placement, cell);
  chequer_grid_edit_row (photo->doubts, cell.row)[cell.column] = TRUE;
}
