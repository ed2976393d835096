#include "config.h"

#include "core/chequer-error.h"

#include "core/chequer-advice.h"

#include <glib/gi18n.h>

typedef struct
{
  ChequerAdvice advice;
} ChequerErrorPrivate;

static void
chequer_error_private_init (ChequerErrorPrivate *priv)
{
  priv->advice = CHEQUER_ADVICE_NONE;
}

static void
chequer_error_private_copy (const ChequerErrorPrivate *source, ChequerErrorPrivate *copy)
{
  *copy = *source;
}

static void
chequer_error_private_clear (ChequerErrorPrivate *priv)
{
}

G_DEFINE_EXTENDED_ERROR (ChequerError, chequer_error)

gboolean
chequer_error_advise (GError **error, ChequerAdvice advice)
{
  if (error != NULL && *error != NULL && (*error)->domain == CHEQUER_ERROR)
    chequer_error_get_private (*error)->advice = advice;
  return FALSE;
}

ChequerAdvice
chequer_error_get_advice (const GError *error)
{
  return error->domain == CHEQUER_ERROR ? chequer_error_get_private (error)->advice
                                        : CHEQUER_ADVICE_NONE;
}

gboolean
chequer_fail (GError **error, ChequerError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (CHEQUER_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
chequer_check_memory (gsize size, GError **error)
{
  g_autofree char *trial = g_try_malloc (size + 1);
  g_autofree char *amount = NULL;

  if (trial != NULL)
    return TRUE;

  amount = g_format_size (size);
  return chequer_fail (
      error, CHEQUER_ERROR_LIMIT,
      _ ("There is not enough memory for a plan of this size, which needs up to %s"), amount);
}

char *
chequer_error_describe (const GError *error, ChequerFrontEnd front_end)
{
  return chequer_advice_append (error->message, chequer_error_get_advice (error), front_end);
}
