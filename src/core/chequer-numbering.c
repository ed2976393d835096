#include "config.h"

#include "core/chequer-numbering.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
} corners[CHEQUER_N_CORNERS] = {
  [CHEQUER_CORNER_TOP_LEFT] = { "top-left", N_ ("Top Left") },
  [CHEQUER_CORNER_TOP_RIGHT] = { "top-right", N_ ("Top Right") },
  [CHEQUER_CORNER_BOTTOM_LEFT] = { "bottom-left", N_ ("Bottom Left") },
  [CHEQUER_CORNER_BOTTOM_RIGHT] = { "bottom-right", N_ ("Bottom Right") },
};

const char *
chequer_corner_get_name (ChequerCorner corner)
{
  return corners[corner].name;
}

const char *
chequer_corner_get_title (ChequerCorner corner)
{
  return _ (corners[corner].title);
}

gboolean
chequer_corner_parse (const char *name, ChequerCorner *corner)
{
  for (int i = 0; i < CHEQUER_N_CORNERS; i++)
    if (g_str_equal (name, corners[i].name))
      {
        *corner = i;
        return TRUE;
      }
  return FALSE;
}
