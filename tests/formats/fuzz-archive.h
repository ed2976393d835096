#pragma once

#include <glib.h>

/* A zip's compression and checksums would stop nearly every mutation before it reached the XML. So
 * the fuzzer works on unpacked workbooks: each member is a form feed, a line with its name, and
 * then its contents. */

/* The zip that @text stands for, or NULL if it is no unpacked one. */
GBytes *fuzz_archive_pack (const char *text, gsize length);

GBytes *fuzz_archive_unpack (GBytes *zip);
