/* libarchive unpacks a part a block at a time, and libxml2's SAX parser takes each block, so no
 * part is ever in memory whole. A part with a document type is refused: no workbook has one, and
 * without it there is no entity to expand or fetch. */

#include "config.h"

#include "formats/sheet/chequer-package.h"

#include "core/chequer-error.h"
#include "core/chequer-limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

#define BLOCK_SIZE 16384
#define MAX_DEPTH 128
#define MAX_GATHERED 4096
#define MAX_COUNT (4 * CHEQUER_SHEET_ROWS)

typedef struct archive Archive;

/* How SAX2 hands over an attribute. */
typedef struct
{
  const char *name;
  const char *prefix;
  const char *uri;
  const char *start;
  const char *end;
} Attribute;

struct _ChequerPackage
{
  GBytes *zip;
  ChequerSheetBuilder *builder;
  GHashTable *places; /* of the parts, from 1, by their names in lower case */
  Archive *archive;
  guint place; /* of the part that the archive is at */
  gint64 declared_size;
  gint64 n_unpacked;

  /* Of the part that is being parsed. */
  xmlParserCtxt *parser;
  const char *part;
  ChequerElementFunc on_open;
  ChequerElementFunc on_close;
  gpointer data;
  const char *open_elements[MAX_DEPTH + 1]; /* by depth, from 1 */
  int depth;
  int skipped_depth; /* of the element that is being skipped, or 0 */
  int gathered_depth;
  GString *gathered;
  const Attribute *attributes;
  int n_attributes;
  GString *value;
};

static Archive *
open_archive (GBytes *zip)
{
  Archive *archive = archive_read_new ();

  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip)) !=
      ARCHIVE_OK)
    g_clear_pointer (&archive, archive_read_free);
  return archive;
}

static void
check_unpacked_size (ChequerSheetBuilder *builder, gint64 size)
{
  if (size > CHEQUER_MAX_FILE_SIZE)
    chequer_builder_fail (builder, CHEQUER_ERROR_LIMIT,
                          _ ("The workbook unpacks to more than the limit of 1 GiB"));
}

ChequerPackage *
chequer_package_open (GBytes *zip, ChequerSheetBuilder *builder)
{
  g_autoptr (ChequerPackage) self = g_new (ChequerPackage, 1);
  struct archive_entry *entry;
  int status = ARCHIVE_FATAL;

  *self =
      (ChequerPackage){ zip, builder, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                        open_archive (zip), .value = g_string_new (NULL) };
  while (self->archive != NULL && chequer_builder_count_cell (builder) &&
         (status = archive_read_next_header (self->archive, &entry)) != ARCHIVE_EOF &&
         status != ARCHIVE_FATAL)
    {
      const char *name = archive_entry_pathname (entry);

      self->place++;
      if (name != NULL)
        g_hash_table_insert (self->places, g_ascii_strdown (name + (name[0] == '/'), -1),
                             GUINT_TO_POINTER (self->place));
      self->declared_size += CLAMP (archive_entry_size (entry), 0, CHEQUER_MAX_FILE_SIZE + 1);
      check_unpacked_size (builder, self->declared_size);
    }

  if (status == ARCHIVE_FATAL)
    chequer_builder_fail (builder, CHEQUER_ERROR_INVALID,
                          _ ("The workbook is damaged or cut off: it cannot be unpacked"));
  return builder->error == NULL ? g_steal_pointer (&self) : NULL;
}

void
chequer_package_free (ChequerPackage *self)
{
  g_clear_pointer (&self->archive, archive_read_free);
  g_hash_table_unref (self->places);
  g_string_free (self->value, TRUE);
  g_free (self);
}

guint
chequer_package_locate (ChequerPackage *self, const char *part)
{
  g_autofree char *name = g_ascii_strdown (part != NULL ? part : "/", -1);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->places, name));
}

void
chequer_package_fail_damaged (ChequerPackage *self, const char *part)
{
  chequer_builder_fail (self->builder, CHEQUER_ERROR_INVALID,
                        /* Translators: %s is a file inside the workbook */
                        _ ("The workbook is damaged, or has a password: “%s” in it cannot be read"),
                        part != NULL ? part : self->part);
}

static void
on_start_element (void *context,
                  const xmlChar *name,
                  const xmlChar *prefix,
                  const xmlChar *uri,
                  int n_namespaces,
                  const xmlChar **namespaces,
                  int n_attributes,
                  int n_defaulted,
                  const xmlChar **attributes)
{
  ChequerPackage *self = context;

  if (++self->depth > MAX_DEPTH)
    chequer_package_fail_damaged (self, NULL);
  if (self->skipped_depth > 0 || self->builder->error != NULL)
    return;

  self->open_elements[self->depth] = (const char *) name;
  self->attributes = (const Attribute *) attributes;
  self->n_attributes = n_attributes;

  /* mc:AlternateContent holds a Choice for newer programs and a Fallback for all others. The
   * children of the Fallback count as if they stood in its place. */
  if (prefix != NULL && (g_str_equal (name, "AlternateContent") || g_str_equal (name, "Fallback")))
    self->open_elements[self->depth] = self->open_elements[self->depth - 1];
  else if (prefix != NULL && g_str_equal (name, "Choice"))
    chequer_xml_skip (self);
  else
    self->on_open (self, (const char *) name, self->data);
}

static void
on_end_element (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  ChequerPackage *self = context;

  if (self->depth == self->gathered_depth)
    self->gathered_depth = 0;
  if (self->skipped_depth == 0 && self->on_close != NULL && self->builder->error == NULL)
    self->on_close (self, (const char *) name, self->data);
  if (self->depth-- == self->skipped_depth)
    self->skipped_depth = 0;
}

static void
on_characters (void *context, const xmlChar *text, int length)
{
  ChequerPackage *self = context;

  if (self->gathered_depth > 0 && self->skipped_depth == 0 && self->gathered->len < MAX_GATHERED)
    g_string_append_len (self->gathered, (const char *) text, length);
}

static void
on_document_type (void *context, const xmlChar *name, const xmlChar *id, const xmlChar *address)
{
  chequer_package_fail_damaged (context, NULL);
  xmlStopParser (((ChequerPackage *) context)->parser);
}

static void
parse_entry (ChequerPackage *self)
{
  xmlSAXHandler sax = { .initialized = XML_SAX2_MAGIC,
                        .startElementNs = on_start_element,
                        .endElementNs = on_end_element,
                        .characters = on_characters,
                        .internalSubset = on_document_type };
  ChequerSheetBuilder *builder = self->builder;
  char block[BLOCK_SIZE];
  la_ssize_t length;

  xmlInitParser ();
  self->parser = xmlCreatePushParserCtxt (&sax, self, NULL, 0, NULL);
  xmlCtxtUseOptions (self->parser,
                     XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  do
    {
      length = archive_read_data (self->archive, block, sizeof block);
      if (length >= 0)
        xmlParseChunk (self->parser, block, (int) length, length == 0);
      if (length < 0 || !self->parser->wellFormed || (length == 0 && self->depth > 0))
        chequer_package_fail_damaged (self, NULL);

      self->n_unpacked += length;
      check_unpacked_size (builder, self->n_unpacked);
    }
  while (builder->error == NULL &&
         chequer_progress_report (builder->progress,
                                  MIN (1, self->n_unpacked / (self->declared_size + 1.0)),
                                  &builder->error) &&
         length > 0);
  g_clear_pointer (&self->parser, xmlFreeParserCtxt);
}

gboolean
chequer_package_parse (ChequerPackage *self,
                       const char *part,
                       ChequerElementFunc on_open,
                       ChequerElementFunc on_close,
                       gpointer data)
{
  guint place = chequer_package_locate (self, part);
  struct archive_entry *entry;

  if (place == 0 || self->builder->error != NULL)
    return FALSE;

  if (place <= self->place)
    {
      archive_read_free (self->archive);
      self->archive = open_archive (self->zip);
      self->place = 0;
    }
  for (; self->place < place; self->place++)
    archive_read_next_header (self->archive, &entry);

  self->part = part;
  self->on_open = on_open;
  self->on_close = on_close;
  self->data = data;
  parse_entry (self);
  return TRUE;
}

static const Attribute *
find_attribute (ChequerPackage *xml, const char *name)
{
  for (int i = 0; i < xml->n_attributes; i++)
    if (xml->attributes[i].name[0] == name[0] && g_str_equal (xml->attributes[i].name, name))
      return &xml->attributes[i];
  return NULL;
}

const char *
chequer_xml_get (ChequerPackage *xml, const char *attribute)
{
  const Attribute *found = find_attribute (xml, attribute);

  if (found == NULL)
    return "";
  g_string_truncate (xml->value, 0);
  return g_string_append_len (xml->value, found->start, found->end - found->start)->str;
}

const char *
chequer_xml_keep (ChequerPackage *xml, const char *attribute)
{
  return g_string_chunk_insert_const (xml->builder->texts, chequer_xml_get (xml, attribute));
}

gboolean
chequer_xml_has (ChequerPackage *xml, const char *attribute, const char *value)
{
  return g_str_equal (chequer_xml_get (xml, attribute), value);
}

gboolean
chequer_xml_is_true (ChequerPackage *xml, const char *attribute)
{
  return chequer_xml_has (xml, attribute, "1") || chequer_xml_has (xml, attribute, "true");
}

int
chequer_xml_get_count (ChequerPackage *xml, const char *attribute, int fallback)
{
  const Attribute *found = find_attribute (xml, attribute);
  int count = 0;

  if (found == NULL || found->start == found->end || !g_ascii_isdigit (*found->start))
    return fallback;
  for (const char *p = found->start; p < found->end && g_ascii_isdigit (*p); p++)
    count = MIN (count * 10 + *p - '0', MAX_COUNT);
  return count;
}

gboolean
chequer_xml_is_child_of (ChequerPackage *xml, const char *parent)
{
  return g_strcmp0 (xml->open_elements[xml->depth - 1], parent) == 0;
}

void
chequer_xml_gather (ChequerPackage *xml, GString *text)
{
  xml->gathered = text;
  xml->gathered_depth = xml->depth;
}

void
chequer_xml_skip (ChequerPackage *xml)
{
  xml->skipped_depth = xml->depth;
}
