#include "config.h"

#include "core/chequer-error.h"

GQuark
chequer_error_quark (void)
{
  return g_quark_from_static_string ("chequer-error-quark");
}
