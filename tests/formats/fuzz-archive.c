#include "fuzz-archive.h"

#include "formats/text/chequer-span.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t
append_bytes (struct archive *archive, void *zip, const void *data, size_t length)
{
  g_byte_array_append (zip, data, length);
  return (la_ssize_t) length;
}

GBytes *
fuzz_archive_pack (const char *text, gsize length)
{
  ChequerSpan rest = chequer_span_new (text, length);
  struct archive *archive;
  GByteArray *zip;

  if (!chequer_span_has_prefix (rest, "\f"))
    return NULL;

  zip = g_byte_array_new ();
  archive = archive_write_new ();
  archive_write_set_format_zip (archive);
  archive_write_zip_set_compression_store (archive);
  archive_write_set_bytes_per_block (archive, 0);
  archive_write_open (archive, zip, NULL, append_bytes, NULL);
  while (!chequer_span_is_empty (rest))
    {
      ChequerSpan line = chequer_span_take_line (&rest);
      g_autofree char *name = g_strndup (line.start + 1, chequer_span_length (line) - 1);
      const char *next = chequer_span_find (rest, '\f');
      ChequerSpan contents = { rest.start, next != NULL ? next : rest.end };
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, name);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) chequer_span_length (contents));
      if (*name != '\0' && archive_write_header (archive, entry) == ARCHIVE_OK)
        archive_write_data (archive, contents.start, chequer_span_length (contents));
      archive_entry_free (entry);
      rest.start = contents.end;
    }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (zip);
}

GBytes *
fuzz_archive_unpack (GBytes *zip)
{
  struct archive *archive = archive_read_new ();
  GString *text = g_string_new (NULL);
  struct archive_entry *entry;

  archive_read_support_format_zip (archive);
  archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
  while (archive_read_next_header (archive, &entry) == ARCHIVE_OK)
    {
      char buffer[4096];
      la_ssize_t length;

      g_string_append_printf (text, "\f%s\n", archive_entry_pathname (entry));
      while ((length = archive_read_data (archive, buffer, sizeof buffer)) > 0)
        g_string_append_len (text, buffer, length);
    }
  archive_read_free (archive);
  return g_string_free_to_bytes (text);
}
