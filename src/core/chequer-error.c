#include "config.h"

#include "core/chequer-error.h"

/* clang-format off */
G_DEFINE_QUARK (chequer-error-quark, chequer_error)
