#include "config.h"

#include "core/chequer-error.h"

/* clang-format off */
G_DEFINE_QUARK (chequer-error-quark, chequer_error)

gboolean
chequer_unsupported (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (CHEQUER_ERROR, CHEQUER_ERROR_UNSUPPORTED, format, arguments));
  va_end (arguments);
  return FALSE;
}
