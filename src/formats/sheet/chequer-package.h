#pragma once

#include "formats/sheet/chequer-sheet-builder.h"

/* A zip archive of XML files, as .xlsx and .ods both are. Failures go to the builder. */
typedef struct _ChequerPackage ChequerPackage;

/* NULL if the archive is damaged or unpacks to too much. */
ChequerPackage *chequer_package_open (GBytes *zip, ChequerSheetBuilder *builder);
void chequer_package_free (ChequerPackage *self);

/* Names come without their namespace prefix. */
typedef void (*ChequerElementFunc) (ChequerPackage *xml, const char *name, gpointer data);

/* Streams the XML of one part through @on_open and @on_close, which may be NULL. Returns whether
 * the package has such a part. */
gboolean chequer_package_parse (ChequerPackage *self,
                                const char *part,
                                ChequerElementFunc on_open,
                                ChequerElementFunc on_close,
                                gpointer data);

/* Where @part lies in the archive, or 0 if nowhere. Parts that are parsed in this order take one
 * pass in all, and each step back starts the archive again. */
guint chequer_package_locate (ChequerPackage *self, const char *part);

/* A NULL @part is the one that is being parsed. */
void chequer_package_fail_damaged (ChequerPackage *self, const char *part);

/* The rest is for @on_open. */

/* An attribute, or "" if there is none. It is valid until the next is asked for. */
const char *chequer_xml_get (ChequerPackage *xml, const char *attribute);

/* The same, but it lasts as long as the workbook. */
const char *chequer_xml_keep (ChequerPackage *xml, const char *attribute);

gboolean chequer_xml_has (ChequerPackage *xml, const char *attribute, const char *value);
gboolean chequer_xml_is_true (ChequerPackage *xml, const char *attribute);

/* @fallback unless it is a number from 0 on. A huge number is cut down, so that sums are safe. */
int chequer_xml_get_count (ChequerPackage *xml, const char *attribute, int fallback);

gboolean chequer_xml_is_child_of (ChequerPackage *xml, const char *parent);

/* Appends the text inside this element to @text. */
void chequer_xml_gather (ChequerPackage *xml, GString *text);

/* Passes over the rest of this element, and its closing too. */
void chequer_xml_skip (ChequerPackage *xml);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPackage, chequer_package_free)
